"""Each game's table, laid out as on the page.

A game's layout is the function `layout` in the module here that is named as the game's folder is.
A game without one is drawn from its scene.
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from facedown.core.text.drawing import draw
from facedown.core.view import View
from facedown.games import find
from facedown.terminal.render.blocks import LARGE, SMALL, TINY, Block, Painter, width_of
from facedown.terminal.render.output import Output

_SIZES = ((LARGE, SMALL, SMALL), (SMALL, SMALL, SMALL), (SMALL, SMALL, TINY), (TINY, TINY, TINY))


@cache
def _layout(game: str) -> Callable[[View, Painter], Block]:
    module = f"{__name__}.{game.replace('-', '_')}"
    ours = not find(game).origin and find_spec(module)
    return import_module(module).layout if ours else _from_scene


def table(view: View, names: Sequence[str], output: Output, width: int, rows: int) -> Block:
    """With the largest cards that fit, or else the smallest that there are."""
    for sizes in _SIZES:
        painter = Painter(output, view, names, width, *sizes)
        block = _layout(view.game)(view, painter)
        if len(block) <= rows and width_of(block) <= width:
            break
    return block


def _from_scene(view: View, painter: Painter) -> Block:
    lines = draw(find(view.game).views.scene(view), painter.names, painter.me)
    return [painter.text(line.ljust(max(map(len, lines))))[0] for line in lines]
