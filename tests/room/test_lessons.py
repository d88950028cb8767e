"""The guided deals: every way through each of them, and what their words promise."""

import copy

import pytest

from facedown import IllegalMove
from facedown.games import LISTED, find
from facedown.room.study.lessons import GuidedDeal, follow

WITH_LESSONS = [game for game, definition in LISTED.items() if definition.load_lesson]


def begin(game, pace=0):
    return GuidedDeal(find(game), find(game).load_lesson(), pace)


def accepted(deal):
    return list(filter(deal.step.accepts, deal.game.legal(0)))


def every_ending(deal):
    if not deal.step:
        yield deal.game
        return
    assert accepted(deal), deal.step.title
    for move in accepted(deal):
        branch = copy.copy(deal)
        branch.game = deal.game.copy()
        branch.play(move)
        yield from every_ending(branch)


def story(game):
    """For each step's title, the table before it and all that was told after its first move."""
    deal, told = begin(game), {}
    while step := deal.step:
        view, frames = deal.game.view(0), deal.play(accepted(deal)[0])
        told[step.title] = view, " ".join(e["text"] for frame in frames for e in frame.events)
    return told


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_every_choice_that_a_lesson_allows_leads_to_its_end(game):
    endings = list(every_ending(begin(game)))
    assert endings
    if game in ("pickle", "water-sharks", "guess-that-card"):
        assert {ending.winners for ending in endings} == {(0,)}


@pytest.mark.parametrize("game", WITH_LESSONS)
def test_any_other_move_is_explained_and_changes_nothing(game):
    deal = begin(game)
    while step := deal.step:
        before = deal.game.record()
        for move in set(deal.game.legal(0)) - set(accepted(deal)):
            with pytest.raises(IllegalMove) as refusal:
                deal.play(move)
            assert str(refusal.value) == step.otherwise
        assert (deal.step, deal.game.record()) == (step, before)
        deal.play(accepted(deal)[-1])
    with pytest.raises(IllegalMove, match="The lesson is over"):
        deal.play("draw")


def test_the_rules_explain_a_card_that_cannot_go():
    with pytest.raises(IllegalMove, match="A 5 can't go on an 8"):
        follow(begin("pickle"), ["up 8H 8S AS", "play 3C"], ["play 5C"])


@pytest.mark.parametrize(
    ("game", "title", "told"),
    [
        ("pickle", "Match it or beat it", "Dill picked up"),
        ("pickle", "Stuck? Pick up", "You picked up 2 cards."),
        ("pickle", "A 10 clears the pile", "The 10 cleared the pile."),
        ("pickle", "A joker turns play round", "reversed. Caper played 2♦ and 2♥. Dill played 9♠."),
        ("pickle", "Four of a kind clear too", "Four 9s cleared the pile."),
        ("pickle", "Hold your breath", "Caper turned over 4♠, which didn't fit."),
        ("guess-that-card", "The closest card wins", "9♥: you had 8♣, Dill had 10♠"),
        ("guess-that-card", "Know when to fold", "Caper had Q♥. Caper won"),
        ("guess-that-card", "Call to stay in", "6♦: you had 7♥, Dill had 7♠"),
        ("color-game", "Red or black?", "Dill said red and kept Q♦. Caper said black, but"),
        ("color-game", "Count what has gone", "You said black and kept"),
        ("lucky-o", "Call a suit", "but it was 9♠"),
        ("lucky-o", "Dare a rank", "won Q♦, with 9♠ as a bonus"),
        ("lucky-o", "Two for one", "turned a joker"),
        ("right-or-wrong", "Above means higher", "J♥ above 3♣. Right"),
        ("right-or-wrong", "Below means lower", "5♠ below K♥. Right"),
        ("blackwidowstar", "The last card", "Q♥ and Q♠ tied for highest"),
    ],
)
def test_a_step_brings_about_what_the_lesson_says(game, title, told):
    assert told in story(game)[title][1]


def test_the_figures_in_the_lessons_are_those_on_the_table():
    pickle = {title: view for title, (view, _) in story("pickle").items()}
    assert len(pickle["A 10 clears the pile"].pile) == 17
    assert (pickle["Now the face-up cards"].hand, pickle["Now the face-up cards"].stock) == ((), 0)
    assert pickle["Hold your breath"].seats[2].down == (3,)
    assert pickle["One card to win"].to_beat == "J"
    colors = story("color-game")["Count what has gone"][0]
    seen = [card for cards in (*colors.kept, colors.missed) for card in cards]
    assert [card.color for card in seen] == ["red"] * 6
    assert {game.scores for game in every_ending(begin("right-or-wrong"))} == {(2,)}


def test_rivals_pause_as_at_a_table_and_a_reload_shows_the_table_as_it_is():
    made = ["up 8H 8S AS", "play 3C", "play JH"]
    played = follow(begin("pickle", pace=2), made[:2], made[2:])
    assert [frame.seconds for frame in played.frames] == [0, 2, 2 * find("pickle").pauses["pickup"]]
    (again,) = follow(begin("pickle"), made, []).frames
    assert (again.view, again.events) == (played.frames[-1].view, [])
