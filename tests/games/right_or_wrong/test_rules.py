"""Right or Wrong, rule by rule."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from facedown.core.cards import PACK
from facedown.games.right_or_wrong.chances import one_guess
from facedown.games.right_or_wrong.rules import gain
from tests.games.stacking import log, play, refused, stacked

DEAL = "3C 9C 7C AC  7D 7H 7S KD  JC 4C AD 2C"


@pytest.mark.parametrize(
    ("pick", "points"),
    [
        pytest.param("above 1", 1, id="a higher card above gains"),
        pytest.param("above 2", -1, id="ruling: a lower card above loses, even below zero"),
        pytest.param("below 1", 1, id="a lower card below gains"),
        pytest.param("below 2", -1, id="a higher card below loses"),
        pytest.param("below 3", 0, id="equal ranks change nothing"),
        pytest.param("above 3", 1, id="ruling: a hidden ace above is high"),
        pytest.param("below 4", 1, id="ruling: a hidden ace below is low"),
    ],
)
def test_a_pick(pick, points):
    assert play(stacked("right-or-wrong", DEAL), pick).scores == (points,)


@pytest.mark.parametrize("pick", ["above 1", "below 1", "above 2", "below 2"])
def test_ruling_a_face_up_ace_always_wins_even_against_an_ace(pick):
    assert play(stacked("right-or-wrong", "KC AC ? ? AH AS ? ? 2C AD"), pick).scores == (1,)


@pytest.mark.parametrize(
    ("deal", "pick", "told"),
    [
        (DEAL, "above 3", "Right (the ace counts high),"),
        (DEAL, "below 4", "Right (the ace counts low),"),
        ("KC ? ? ? AH ? ? ? 2C", "above 1", "Right (the ace counts low),"),
        ("KC ? ? ? AH ? ? ? 2C", "below 1", "Right (the ace counts high),"),
        ("AC ? ? ? AH", "below 1", "Right (one ace counts high and the other low),"),
        (DEAL, "above 1", "Right,"),
    ],
)
def test_the_log_says_how_an_ace_was_counted(deal, pick, told):
    assert told in log(play(stacked("right-or-wrong", deal), pick))[1]


def test_there_are_four_stacks():
    refused(stacked("right-or-wrong"), "above 5", "no stack 5")


def test_each_round_has_its_own_shuffle_and_the_target_wins():
    game = play(stacked("right-or-wrong", DEAL, "? ? ? ? AH 2H 3H 4H", target=2), "above 1")
    assert (game.over, game.view(0).face_up) == (False, ("AH", "2H", "3H", "4H"))
    assert (play(game, "above 1").winners, len(game.record().decks)) == ((0,), 2)


def test_ruling_a_game_not_won_in_2000_rounds_is_lost():
    game = play(stacked("right-or-wrong", *[DEAL] * 2000), "; ".join(["below 3"] * 1999))
    assert not game.over
    assert (play(game, "below 3").over, game.winners) == (True, ())


def test_the_chances_of_a_guess_are_those_of_every_pair_of_cards():
    gains = Counter(gain("above", *pair) for pair in permutations(PACK, 2))
    assert one_guess() == tuple(Fraction(gains[each], gains.total()) for each in (1, 0, -1))
