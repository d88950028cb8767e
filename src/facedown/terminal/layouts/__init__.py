"""Each game's table, laid out as on the page. A game without a layout is drawn from its scene."""

from collections.abc import Callable, Sequence
from typing import Any

from facedown.core.drawing import draw
from facedown.core.view import View
from facedown.games import find

from ..ink import Ink
from ..pen import LARGE, SMALL, TINY, Block, Pen, width_of
from . import guessing, pickle, solitaires

_LAYOUTS: dict[str, Callable[[Any, Pen], Block]] = {
    "pickle": pickle.layout,
    "water-sharks": guessing.water_sharks,
    "guess-that-card": guessing.guess_that_card,
    "color-game": guessing.color_game,
    "lucky-o": solitaires.lucky_o,
    "blackwidowstar": solitaires.blackwidowstar,
    "right-or-wrong": solitaires.right_or_wrong,
}
_SIZES = ((LARGE, SMALL, SMALL), (SMALL, SMALL, SMALL), (SMALL, SMALL, TINY), (TINY, TINY, TINY))


def table(view: View, names: Sequence[str], ink: Ink, width: int, rows: int) -> Block:
    """With the largest cards that fit, or else the smallest that there are."""
    for sizes in _SIZES:
        pen = Pen(ink, view, names, width, *sizes)
        block = _LAYOUTS.get(view.game, _from_scene)(view, pen)
        if len(block) <= rows and width_of(block) <= width:
            break
    return block


def _from_scene(view: View, pen: Pen) -> Block:
    lines = draw(find(view.game).sight.scene(view), pen.names, pen.me)
    return [pen.text(line.ljust(max(map(len, lines))))[0] for line in lines]
