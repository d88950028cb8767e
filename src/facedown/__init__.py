"""Seven folk card games. What this module exports is the library; docs/library.md describes it."""

from collections.abc import Mapping as _Mapping
from types import MappingProxyType as _MappingProxyType

from .core.advice import Advice
from .core.cards import Card
from .core.definition import GameInfo
from .core.errors import IllegalMove
from .core.game import Game
from .core.moves import Move
from .core.record import Record
from .core.view import View
from .games import LISTED as _LISTED
from .games.advising import advise
from .games.bots import bot
from .games.library import load, loads, new

__version__ = "0.1.0"

GAMES: _Mapping[str, GameInfo] = _MappingProxyType(
    {game: definition.info for game, definition in _LISTED.items()}
)

__all__ = [
    "GAMES",
    "Advice",
    "Card",
    "Game",
    "GameInfo",
    "IllegalMove",
    "Move",
    "Record",
    "View",
    "advise",
    "bot",
    "load",
    "loads",
    "new",
]
