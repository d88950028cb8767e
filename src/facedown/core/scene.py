"""The one vocabulary in which any view can be drawn, by a front end that knows no game."""

from dataclasses import dataclass

from .cards import Cards


@dataclass(frozen=True)
class Zone:
    """Cards that lie together, in front of a seat or else in the middle.

    Face-down cards are either counted in `hidden` or, where a move can name them, listed in
    `places`.
    """

    label: str
    seat: int | None = None
    cards: Cards = ()
    hidden: int = 0
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Counter:
    """A number or a word on the table: chips, points, the direction of play."""

    label: str
    value: int | str
    seat: int | None = None


Scene = list[Zone | Counter]
