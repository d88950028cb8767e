"""The Color Game with a group, rule by rule."""

from random import Random

import pytest

import facedown
from tests.games.any_game import positions
from tests.games.stacking import log, play, refused, stacked


def group(people, top="KH 3S 4D 5C", **options):
    return stacked("color-group", top, people=people, **options)


def kept(game):
    return [person.kept for person in game.view(0).people]


def test_it_is_not_listed_and_has_no_bots():
    assert "color-group" not in facedown.GAMES
    with pytest.raises(ValueError, match="no bots"):
        facedown.bot("medium").choose(group(2).view(0))


@pytest.mark.parametrize("people", [1, 4, 5, 26])
def test_with_red_and_black_alone_it_is_the_color_game(people):
    *_, plain = positions(facedown.new("color-game", people, seed=people), Random(1))
    game = facedown.new("color-group", options={"people": people}, seed=people)
    play(game, "; ".join(move for _, move in plain.record().moves))
    assert (tuple(kept(game)), game.view(0).best) == (plain.scores, plain.winners)
    assert game.legal(0) == ("correct", "finish", "undo")
    refused(game, "join", "No more rounds")
    assert play(game, "finish").scores == (sum(plain.scores),)


def test_a_pass_leaves_the_card_for_the_next_person():
    game = play(group(2), "pass; red")
    assert (kept(game), game.view(0).last.card, game.view(0).round) == ([0, 1], "KH", 2)


def test_a_correction_changes_the_last_guess_against_the_same_card_and_is_recorded():
    refused(group(2), "correct", "nothing to correct")
    game = play(group(3), "black; pass; correct")
    assert (kept(game), game.view(0).asking, game.view(0).stock) == ([1, 0, 0], 2, 51)
    assert log(game)[-1] == "Correction: Person 0 said red and kept K♥."
    assert kept(play(game, "correct")) == [0, 0, 0]
    assert [move for _, move in game.record().moves].count("correct") == 2


def test_a_latecomer_guesses_from_the_next_round():
    game = play(group(2), "red; join")
    assert [play(game, "red").view(0).asking for _ in range(4)] == [0, 1, 2, 0]


def test_someone_who_leaves_keeps_their_cards_and_is_not_asked_again():
    game = play(group(3), "red; leave 1; leave 0")
    assert (kept(game), game.view(0).asking) == ([1, 0, 0], 2)
    assert play(game, "black").view(0).asking == 2
    refused(game, "leave 0", "not playing")
    assert play(game, "leave 2").legal(0) == ("correct", "finish")


def test_a_round_begins_only_with_a_card_for_everyone_present():
    game = play(group(26), "join" + "; red" * 26)
    assert (game.view(0).stock, game.view(0).asking) == (26, None)


def test_the_dealer_can_finish_at_any_time():
    assert play(group(4), "finish").over


def test_forty_people_share_four_packs_and_no_more_can_join():
    game = group(40, packs=4)
    assert game.view(0).stock == 208
    refused(game, "join", "no room")


@pytest.mark.parametrize("seed", range(10))
def test_an_untidy_game_adds_up_and_replays(seed):
    game, luck = facedown.new("color-group", options={"people": 9}, seed=seed), Random(seed)
    while game.view(0).asking is not None:
        moves = [move for move in game.legal(0) if move != "finish"]
        game.play(0, luck.choice(moves[:3] * 12 + moves))
        view = game.view(0)
        assert sum(person.guesses for person in view.people) + view.stock == 52
        assert all(0 <= person.kept <= person.guesses for person in view.people)
        assert facedown.View.from_json(view.to_json()) == view
    assert facedown.loads(game.record().to_json()).events(0) == game.events(0)
