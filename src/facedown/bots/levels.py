"""The bots that come with Facedown. Each plays every game, from a view alone."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from facedown.core.contract.bot_random import BotRandom
from facedown.core.errors import UserError, listed, quote
from facedown.core.moves import Move
from facedown.core.shuffles import check_seed
from facedown.core.view import View
from facedown.games import LISTED, find

from .ladder import LADDERS, level_named

LEVELS = ("random", "easy", "medium", "expert")

NAMES = tuple(
    "Dill Caper Clove Fennel Pepper Sage Basil Ginger Juniper Nutmeg Saffron Sorrel Thyme "
    "Anise Bay Chive Cumin Lovage Mace Mint Mustard Paprika Parsley Sesame Sumac Tansy".split()
)


def find_level(level: object, known: Sequence[str] = LEVELS, also: str = "") -> str:
    if isinstance(level, str) and level.strip().lower() in known:
        return level_named(level.strip().lower())
    raise UserError(f"There is no bot {quote(level)}. The bots are {listed(known)}{also}.")


def levels_for(game: str) -> tuple[str, ...]:
    """The levels, and any bot that only this game has."""
    definition = find(game)
    rivals = (name.lower() for name in LADDERS.get(definition.info.id, {}).values())
    return tuple(dict.fromkeys((*LEVELS, *definition.bots, *rivals)))


def names_for(game: str, level: str) -> tuple[str, ...]:
    """What bots of this level are called at a table. A rival's own name comes first."""
    rival = LADDERS.get(game, {}).get(level)
    return (rival, *NAMES) if rival else NAMES


def seat_names(game: str, levels: Sequence[str]) -> list[str]:
    """A different name for each of these bots."""
    names: list[str] = []
    for level in levels:
        names.append(next(name for name in names_for(game, level) if name not in names))
    return names


EVERY_BOT = tuple(dict.fromkeys(level for game in LISTED for level in levels_for(game)))


@dataclass(frozen=True)
class Bot:
    """It keeps no memory: the same seed and view always give the same move."""

    level: str
    seed: int | str

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise UserError("A bot chooses from a view, such as game.view(seat).")
        if not view.legal:
            raise UserError("This view has no move to choose: its seat is not due to move.")
        definition = find(view.game)
        policies = definition.bots
        if not policies:
            raise UserError(f"{definition.info.name} has no bots.")
        if self.level not in LEVELS and self.level not in policies:
            raise UserError(f"The {self.level} bot doesn't play {definition.info.name}.")
        random = BotRandom(self.seed, view)
        if self.level == "random" or len(view.legal) == 1:
            return random.pick(view.legal)
        if self.level == "expert" and (adviser := definition.parts.adviser):
            return random.weighted(adviser.weights(view))
        return policies["medium" if self.level == "expert" else self.level](view, random)


def settle_seed(seed: int | str | None) -> int | str:
    return os.urandom(16).hex() if seed is None else check_seed(seed)


def bot(level: str = "medium", seed: int | str | None = None) -> Bot:
    """A bot: "random", "easy", "medium", "expert", or a level of one game's own."""
    return Bot(find_level(level, EVERY_BOT), settle_seed(seed))
