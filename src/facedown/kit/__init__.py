"""Invent a card game in one short file. `facedown new-game mine.py` writes one to start from.

Make one subclass of `Rules`. Declare its zones, counters and options, and write `deal`, `moves`
and `play`. docs/inventors/kit.md describes these names, which are all that is public here.
"""

from facedown.core.cards import JOKER, PACK, RANKS, SUITS, Card

from .declarations import Counter, Counters, Option, Scores, Zone, Zones
from .moves import Move
from .piles import Pile, Seen
from .rules import TOGETHER, Rules

NOBODY, OWNER, EVERYBODY = Seen.NOBODY, Seen.OWNER, Seen.EVERYBODY

__all__ = [
    "EVERYBODY",
    "JOKER",
    "NOBODY",
    "OWNER",
    "PACK",
    "RANKS",
    "SUITS",
    "TOGETHER",
    "Card",
    "Counter",
    "Counters",
    "Move",
    "Option",
    "Pile",
    "Rules",
    "Scores",
    "Zone",
    "Zones",
]
