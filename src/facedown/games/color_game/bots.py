"""The Color Game's easy and medium bots."""

from facedown.core.dice import Dice
from facedown.core.moves import Move

from .rules import BLACK, RED
from .view import ColorGameView


def easy(view: ColorGameView, dice: Dice) -> Move:
    """Remembers only the last card, and feels that the other color is due."""
    if view.last is None:
        return dice.pick(view.legal)
    return BLACK if view.last.card.color == "red" else RED


def medium(view: ColorGameView, dice: Dice) -> Move:
    """Counts the colors."""
    if view.red_left == view.black_left:
        return dice.pick(view.legal)
    return RED if view.red_left > view.black_left else BLACK
