"""A position in Pickle."""

from typing import NamedTuple

from facedown.core.cards import Card, Cards
from facedown.core.options import Options

Places = tuple[Card | None, ...]


class Seat(NamedTuple):
    hand: Cards
    up: Places
    down: Places
    known: Cards = ()  # The part of the hand that everybody has seen.

    @property
    def playable(self) -> Cards:
        """The hand or, once that is gone, the face-up cards."""
        return self.hand or present(self.up)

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


def present(places: Places) -> Cards:
    return tuple(filter(None, places))


def vacate(places: Places, cards: Cards) -> Places:
    """The places with one copy of each card taken away."""
    rest = list(places)
    for card in cards:
        rest[rest.index(card)] = None
    return tuple(rest)
