"""The Color Game as numbers."""

from facedown.core.contract.features import Field, all_legal

from .rules import BLACK, RED, pack
from .view import ColorGameView

FIELDS = (
    Field("red_left", 1, "Red cards in the deck, over those at the start."),
    Field("black_left", 1, "Black cards in the deck, over those at the start."),
)
ACTIONS = (RED, BLACK)
PAR_IS_EXACT = True
choices = all_legal


def observe(view: ColorGameView) -> list[float]:
    half = len(pack(view.players, view.options)) / 2
    return [view.red_left / half, view.black_left / half]
