"""What `facedown.sample` refuses, and what a world is, whatever the game."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

import facedown
from facedown.core.options import Options
from tests.games.any_game import games_with

VIEW = facedown.new("pickle", seed=1).view(0)


def test_every_listed_game_has_a_sampler():
    assert games_with("sampler") == list(facedown.GAMES)


@pytest.mark.parametrize(
    ("view", "message"),
    [
        ("{}", "from a view"),
        (facedown.new("pickle"), "from a view"),
        (facedown.new("color-group").view(0), "can't be sampled"),
        (replace(VIEW, game="poker"), "no game 'poker'"),
        (replace(VIEW, game="lucky-o"), "lacks face_up"),
        (replace(VIEW, hand=None), "view.hand can't be None"),
        (replace(VIEW, seat=3), "a seat that isn't there"),
        (replace(VIEW, players=13), "2 to 12 players"),
        (replace(VIEW, options=Options()), "options are not all there"),
        (replace(VIEW, hand=VIEW.hand[:1] * 5), "don't add up to a game of Pickle"),
        (replace(facedown.new("lucky-o").view(0), misses=("JK",) * 3), "has JK more often"),
        (replace(VIEW, stock=10**30), "cards don't add up"),
        (replace(VIEW, to_beat="K"), "doesn't agree with its 'to_beat'"),
    ],
)
def test_a_view_that_cannot_be_sampled_is_told_why(view, message):
    with pytest.raises(facedown.UserError, match=message):
        facedown.sample(view, 1)


def test_a_bad_seed_is_refused():
    with pytest.raises(facedown.UserError, match="seed must be"):
        facedown.sample(VIEW, 1.5)


def test_a_view_that_was_edited_by_hand_may_have_lists_of_plain_text():
    edited = replace(VIEW, hand=[str(card).lower() for card in VIEW.hand])
    assert facedown.sample(edited, 1).state == facedown.sample(VIEW, 1).state


def test_equal_views_keep_their_own_order_of_options():
    for view in (VIEW, replace(VIEW, options=Options(sorted(VIEW.options.items())))):
        assert facedown.sample(view, 1).view(0).to_json() == view.to_json()


def test_a_world_prints_as_a_game_does_and_says_why_it_cannot_be_pickled():
    world = facedown.sample(VIEW, 1)
    assert repr(world) == "<World pickle, players: 3, to act: 0, 1 and 2>"
    assert str(world) == str(VIEW)
    with pytest.raises(TypeError, match="its view and its seed"):
        pickle.dumps(world)


def test_another_process_samples_the_same_world():
    game, bot = facedown.new("pickle", seed=1), facedown.bot("easy", 1)
    for _ in range(30):
        game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    script = "import facedown as f; print(f.sample(f.View.from_json(input()), 'a').state)"
    said = subprocess.check_output(
        [sys.executable, "-c", script], input=game.view(0).to_json(), text=True
    )
    assert said == f"{facedown.sample(game.view(0), 'a').state}\n"
