"""A whole game as numbers, hidden cards and all, for a critic that may know more than an agent."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box

from facedown.core.cards import JOKER, PACK
from facedown.core.game import Game
from facedown.games import find

from .spaces import layout

_PLACES = {card: place for place, card in enumerate((*PACK, JOKER))}
_MOST_COPIES = 4  # Of the joker, in two decks.


def state_space(game: str, players: int) -> Box:
    size = players * (layout(game).size + 1) + (players + 1) * len(_PLACES)
    return Box(0, 1, (size,), np.float32)


def state(game: Game) -> np.ndarray[Any, Any]:
    seats = range(game.players)
    seen = [layout(game.id).observe(game.view(seat), {})["observation"] for seat in seats]
    due = [seat in game.to_act for seat in seats]
    hidden = np.zeros((game.players + 1, len(_PLACES)))
    for zone in find(game.id).views.reveal(game.state):
        for card in zone.cards:
            hidden[-1 if zone.seat is None else zone.seat, _PLACES[card]] += 1 / _MOST_COPIES
    return np.concatenate([*seen, due, hidden.ravel().clip(max=1)], dtype=np.float32)
