"""The library's names, which `facedown` loads when the first of them is wanted."""

from collections.abc import Mapping
from types import MappingProxyType

from .core.advice import Advice
from .core.cards import Card
from .core.definition import GameInfo
from .core.errors import IllegalMove
from .core.game import Game
from .core.moves import Move
from .core.record import Record
from .core.view import View
from .games import LISTED
from .games.advising import advise
from .games.bots import bot
from .games.library import load, loads, new
from .games.own_bots import BotError, load_bot

GAMES: Mapping[str, GameInfo] = MappingProxyType(
    {game: definition.info for game, definition in LISTED.items()}
)

__all__ = [
    "GAMES",
    "Advice",
    "BotError",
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
    "load_bot",
    "loads",
    "new",
]
