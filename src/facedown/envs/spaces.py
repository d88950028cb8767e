"""A game's features as arrays and spaces."""

import operator
from collections.abc import Callable, Mapping
from functools import cache
from struct import Struct
from types import MappingProxyType
from typing import Any

import numpy as np
from gymnasium import spaces

from facedown.core.errors import UserError, quote
from facedown.core.moves import Move
from facedown.core.view import View
from facedown.games import find

Observation = dict[str, np.ndarray[Any, Any]]

_NUMBER, _FLAG = np.dtype(np.float32), np.dtype(np.int8)


@cache
def _writer(length: int) -> Callable[..., None]:
    """It fills an array from a list much sooner than NumPy does."""
    return Struct(f"{length}f").pack_into


class Layout:
    """`fields` maps each name to its slice of an observation, and `actions` names each index."""

    def __init__(self, game: str) -> None:
        self.game = game
        if not (features := find(game).parts.features):
            raise UserError(f"{find(game).info.name} has no environment.")
        self.features, self.size, fields = features, 0, {}
        self.actions = tuple(map(str, features.ACTIONS))
        for field in features.FIELDS:
            fields[field.name] = slice(self.size, self.size + field.size)
            self.size += field.size
        self.fields: Mapping[str, slice] = MappingProxyType(fields)

    def __reduce__(self) -> tuple[Any, ...]:
        return layout, (self.game,)

    def __repr__(self) -> str:
        return f"<Layout of {self.game}: {self.size} numbers, {len(self.actions)} actions>"

    def moves(self, view: View) -> Mapping[int, Move]:
        """The legal actions, each with the move that it makes."""
        return self.features.choices(view)

    def observe(self, view: View, moves: Mapping[int, Move] | None = None) -> Observation:
        """`moves` saves working them out again, for a caller that has them."""
        mask = np.zeros(len(self.actions), _FLAG)
        for action in self.moves(view) if moves is None else moves:
            mask[action] = 1
        numbers, array = self.features.observe(view), np.zeros(self.size, _NUMBER)
        _writer(len(numbers))(array, 0, *numbers)
        if view.players > 5:  # Several decks can hold more of a rank than a field was made for.
            array.clip(max=1, out=array)
        return {"observation": array, "action_mask": mask}

    def new_spaces(self) -> tuple[spaces.Dict, spaces.Discrete[np.int64]]:
        """New ones, as each has luck of its own."""
        parts: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(0, 1, (self.size,), np.float32),
            "action_mask": spaces.Box(0, 1, (len(self.actions),), np.int8),
        }
        return spaces.Dict(parts), spaces.Discrete(len(self.actions))

    def action_index(self, action: Any) -> int:
        """Libraries give an action as an int, a NumPy integer, or an array or tensor of one."""
        try:
            index = operator.index(action)
        except TypeError:
            single = (
                isinstance(action, np.ndarray) and action.size == 1 and action.dtype.kind in "iu"
            )
            index = action.item() if single else -1
        if not 0 <= index < len(self.actions):
            last = len(self.actions) - 1
            raise UserError(f"An action is a whole number from 0 to {last}, not {quote(action)}.")
        return index


_made = cache(Layout)


def layout(game: str) -> Layout:
    """How a game's views become observations, and its actions moves."""
    return _made(find(game).info.id)
