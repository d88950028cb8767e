"""A position in Pickle."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from facedown.core.cards import Card, Cards
from facedown.core.options import Options

STALEMATE = 200
TURNS_NOTED = 8

Places = tuple[Card | None, ...]


@dataclass(frozen=True)
class Turn:
    """What everybody saw of a turn that a seat played from its hand."""

    on: str | None  # The pile's value.
    rank: str | None  # None for a pickup.
    kept: int  # The unseen cards that stayed in the hand.
    drew: int


_turn = cache(Turn)


class Seat(NamedTuple):
    hand: Cards
    up: Places
    down: Places
    known: Cards = ()  # The part of the hand that everybody has seen.
    turns: tuple[Turn, ...] = ()  # The latest that bear on the rest of the hand.

    @property
    def playable(self) -> Cards:
        """The hand or, once that is gone, the face-up cards."""
        return self.hand or present(self.up)

    def noting(self, on: str | None, rank: str | None, drew: int) -> "Seat":
        """The seat with the turn that has just left it this hand."""
        kept = len(self.hand) - len(self.known) - drew
        turns = (*self.turns[1 - TURNS_NOTED :], _turn(on, rank, kept, drew)) if kept else ()
        return Seat(self.hand, self.up, self.down, self.known, turns)

    @property
    def cards_left(self) -> int:
        return len(self.hand) + len(present(self.up + self.down))


class State(NamedTuple):
    options: Options
    seats: tuple[Seat, ...]
    stock: Cards
    pile: Cards
    cleared: Cards
    turn: int | None  # None during the set-up and after the end.
    direction: int
    idle: int  # Moves in a row without progress.
    sealed: tuple[Cards, ...]  # Each seat's choice of face-up cards, until all have chosen.
    out: tuple[int, ...] = ()  # The seats that have no cards left, first out first.

    @property
    def stalemate(self) -> bool:
        return self.idle >= STALEMATE


def present(places: Places) -> Cards:
    return tuple(filter(None, places))


def vacate(places: Places, cards: Cards) -> Places:
    """The places with one copy of each card taken away."""
    rest = list(places)
    for card in cards:
        rest[rest.index(card)] = None
    return tuple(rest)
