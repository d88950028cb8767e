"""The bots that come with Facedown. Each plays every game, from a view alone."""

import os
from dataclasses import dataclass

from facedown.core.dice import Dice
from facedown.core.errors import listed, quote
from facedown.core.moves import Move
from facedown.core.options import is_whole
from facedown.core.view import View

from . import find

LEVELS = ("random", "easy", "medium", "expert")

NAMES = tuple(
    "Dill Caper Clove Fennel Pepper Sage Basil Ginger Juniper Nutmeg Saffron Sorrel Thyme "
    "Anise Bay Chive Cumin Lovage Mace Mint Mustard Paprika Parsley Sesame Sumac Tansy".split()
)


def find_level(level: object) -> str:
    if isinstance(level, str) and level.strip().lower() in LEVELS:
        return level.strip().lower()
    raise ValueError(f"There is no bot {quote(level)}. The bots are {listed(LEVELS)}.")


@dataclass(frozen=True)
class Bot:
    """It keeps no memory: the same seed and view always give the same move."""

    level: str
    seed: int | str

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise ValueError("A bot chooses from a view, such as game.view(seat).")
        if not view.legal:
            raise ValueError("This view has no move to choose: its seat is not due to move.")
        definition = find(view.game)
        policies = definition.bots
        if not policies:
            raise ValueError(f"{definition.info.name} has no bots.")
        dice = Dice(self.seed, view)
        if self.level == "random" or len(view.legal) == 1:
            return dice.pick(view.legal)
        if self.level == "expert" and (adviser := definition.part("advice")):
            move: Move = dice.weighted(adviser.weights(view))
            return move
        return policies.get(self.level, policies["medium"])(view, dice)


def bot(level: str = "medium", seed: int | str | None = None) -> Bot:
    """A bot for any game: "random", "easy", "medium" or "expert"."""
    if not (seed is None or is_whole(seed) or isinstance(seed, str)):
        raise ValueError(f"A seed must be a whole number or text, not {quote(seed)}.")
    return Bot(find_level(level), os.urandom(16).hex() if seed is None else seed)
