"""Blackwidowstar's bot. No suit is better than another, so every level plays alike."""

from facedown.core.dice import Dice
from facedown.core.moves import Move

from .view import BlackwidowstarView


def any_suit(view: BlackwidowstarView, dice: Dice) -> Move:
    return dice.pick(view.legal)
