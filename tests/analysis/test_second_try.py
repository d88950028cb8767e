import pytest

import facedown
from facedown.analysis.replay import positions
from facedown.analysis.second_try import second_try

from .playing import played


def test_the_best_move_costs_nothing_and_the_games_own_is_known_again():
    game, mistakes = played("color-game", "random", 1, 1), 0
    for frame, (then, seat, move) in zip(range(52), positions(game), strict=False):
        assert second_try(game, frame, move)["mark"] == "same"
        first, second = facedown.advise(then.view(seat))[:2]
        if first.move != move and first.value > second.value:
            assert second_try(game, frame, first.move)["mark"] == "best"
            mistakes += 1
    assert mistakes > 5


@pytest.mark.parametrize(
    ("frame", "move", "why"), [(999, "red", "moves are 0 to"), (0, "green", "green")]
)
def test_what_cannot_be_tried_is_refused(frame, move, why):
    with pytest.raises(ValueError, match=why):
        second_try(played("color-game", "random", 1, 1), frame, move)
