"""Taking turns round a room, in every game that a group plays."""

from random import Random

import pytest

import facedown
from tests.games.stacking import play, refused

GAMES = ["color", "lucky-o", "right-or-wrong", "blackwidowstar"]


def dealt(name, people=3, seed=1, **options):
    return facedown.new(f"{name}-group", options={"people": people, **options}, seed=seed)


def circle(game):
    return game.view(0).circle


def answer(game):
    return play(game, game.legal(0)[0])


@pytest.mark.parametrize("name", GAMES)
def test_a_pass_or_an_answer_can_be_taken_back_once(name):
    game, fresh = play(dealt(name), "pass; undo"), dealt(name)
    assert circle(game) == circle(fresh)
    refused(game, "undo", "no answer or pass")
    answer(play(answer(game), "undo"))
    assert (circle(game).people, circle(game).corrections) == (circle(answer(fresh)).people, 1)


@pytest.mark.parametrize("name", GAMES)
def test_a_leaver_comes_back_to_what_they_had_and_a_latecomer_is_asked(name):
    game = answer(dealt(name))
    before = circle(game).people[0]
    play(game, "leave 0; join; return 0")
    assert circle(game).people[0] == before
    refused(game, "return 0", "has not left")
    while not circle(game).people[3].guesses:
        answer(game)
    assert all(person.guesses for person in circle(game).people)


@pytest.mark.parametrize("name", GAMES)
def test_any_session_replays_and_its_score_is_the_peoples(name):
    for seed in range(15):
        game, luck = dealt(name, seed=seed), Random(seed)
        while len(game.record().moves) < 80 and (moves := set(game.legal(0)) - {"finish"}):
            play(game, luck.choice(sorted(moves)))
        again = facedown.loads(play(game, "finish").record().to_json())
        assert again.view(0) == game.view(0)
        assert game.scores == (sum(person.kept for person in circle(game).people),)


@pytest.mark.parametrize(("name", "alone"), [("lucky-o", "suit H"), ("right-or-wrong", "above 1")])
def test_the_room_scores_what_one_player_would(name, alone):
    one, room = facedown.new(name, 1, seed=4), dealt(name, seed=4)
    for _ in range(54):
        if not one.over:
            assert play(one, alone).scores == play(room, alone).scores
    assert bool(circle(room).waiting) != one.over


def test_whoever_picked_the_winning_suit_wins_blackwidowstar():
    one = play(facedown.new("blackwidowstar", 1, seed=2), "suit H" + "; draw" * 48)
    room = play(dealt("blackwidowstar", 4, seed=2), "suit C; suit D; suit H; suit S")
    play(room, "; ".join(["draw"] * 48))
    won = [suit for suit, person in zip("CDHS", circle(room).people, strict=True) if person.kept]
    assert won == [one.view(0).winning_suit]
