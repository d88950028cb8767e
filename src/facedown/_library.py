"""The library's names, which `facedown` loads when the first of them is wanted."""

from collections.abc import Mapping
from types import MappingProxyType

from .bots.advice import advise
from .bots.levels import bot
from .bots.user_bots import BotError, load_bot
from .core.cards import Card
from .core.contract.advice import Advice
from .core.contract.definition import GameInfo
from .core.errors import IllegalMove, UserError
from .core.game import Game
from .core.moves import Move
from .core.record import Record
from .core.view import View
from .core.world import World
from .games import INFOS
from .games.installed import add_installed
from .games.library import load, load_game, loads, new, sample

GAMES: Mapping[str, GameInfo] = MappingProxyType(INFOS)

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
    "UserError",
    "View",
    "World",
    "advise",
    "bot",
    "load",
    "load_bot",
    "load_game",
    "loads",
    "new",
    "sample",
]

add_installed()  # Last, as a game's file may import these names.
