"""Advice for any game, from a view alone."""

from facedown.core.advice import Advice, ranked
from facedown.core.view import View

from . import find


def advise(view: View) -> list[Advice]:
    """Every legal move, best first. There are none unless the view's seat is due to move."""
    if not isinstance(view, View):
        raise ValueError("Advice is given on a view, such as game.view(seat).")
    adviser = find(view.game).adviser()
    return ranked(adviser.appraise(view), adviser.weights(view)) if view.legal else []
