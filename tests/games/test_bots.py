"""Each level plays better than the one below, in seeded games."""

from statistics import mean

import pytest

import facedown


def result(game_id, level, others, seed):
    """The level's result in one game against bots of the other level. More is better."""
    game = facedown.new(game_id, seed=seed)
    mine = seed % game.players
    while not game.over:
        seat = game.to_act[0]
        game.play(
            seat, facedown.bot(level if seat == mine else others, seed).choose(game.view(seat))
        )
    if game_id == "right-or-wrong":
        return -game.view(0).rounds
    return game.scores[mine]


@pytest.mark.parametrize(
    ("game_id", "games"),
    [
        ("pickle", 150),
        ("water-sharks", 200),
        ("guess-that-card", 150),
        ("color-game", 200),
        ("lucky-o", 40),
        ("right-or-wrong", 10),
    ],
)
def test_medium_beats_easy(game_id, games):
    easy, medium = (
        mean(result(game_id, level, "easy", seed) for seed in range(games))
        for level in ("easy", "medium")
    )
    assert medium > easy


def test_different_seeds_choose_differently():
    view = facedown.new("lucky-o", seed=1).view(0)
    assert len({facedown.bot("random", seed).choose(view) for seed in range(20)}) > 5


def test_a_bot_needs_a_known_level_and_a_view_with_a_move():
    with pytest.raises(ValueError, match="random, easy"):
        facedown.bot("genius")
    with pytest.raises(ValueError, match="not due to move"):
        facedown.bot("easy").choose(facedown.new("color-game").view(1))
