"""A bot's luck, which depends only on its seed and on the view in front of it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cached_property
from random import Random
from typing import TypeVar

from facedown.core.moves import Move
from facedown.core.view import LONG_LIST, View

T = TypeVar("T")


def seed_for(seed: int | str, view: View) -> bytes:
    """A field that follows from the rest is left out, so that to add one changes no bot's game."""
    parts = {
        each.name: _abridged(getattr(view, each.name)) for each in fields(view) if each.compare
    }
    text = json.dumps(parts, default=vars, separators=(",", ":"))
    return f"{seed} {text}".encode(errors="replace")


def _abridged(part: object) -> object:
    """A hand can have thousands of bets, and a move must not cost more for each of them."""
    return (len(part), part[-1]) if isinstance(part, tuple) and len(part) > LONG_LIST else part


class BotRandom:
    def __init__(self, seed: int | str, view: View) -> None:
        self._seed = seed
        self._view = view

    @cached_property
    def _random(self) -> Random:
        # Seeding costs more than most choices do, so it waits until luck is wanted.
        return Random(seed_for(self._seed, self._view))

    def pick(self, choices: Sequence[T]) -> T:
        if len(choices) == 1:
            return choices[0]
        return choices[int(self._random.random() * len(choices))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        choices = list(weights)
        if len(choices) == 1:
            return choices[0]
        return self._random.choices(choices, list(weights.values()))[0]

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability


def at_random(view: View, random: BotRandom) -> Move:
    return random.pick(view.legal)
