"""The puzzles' positions: how one is written, and which day has which.

A position is three words: the player's cards, the rival's, and the pile from the bottom up. A seat
is `hand/face up/face down`, an empty pile is `-`, and a card is its rank, with T for the 10.
"""

from collections import Counter
from datetime import date
from functools import cache
from importlib.resources import files

from facedown.core.cards import PACK, SUITS, Card, Cards, without
from facedown.core.events import Events
from facedown.core.moves import Move

from .. import GAME, rules
from ..pile import HEIGHT, in_order
from ..state import Places, Seat, State

PLAYER, RIVAL = 0, 1
_, OPTIONS = GAME.settle(2, None)


@cache
def supply() -> tuple[str, ...]:
    """Whole weeks, each from an easy Monday to a hard Sunday."""
    return tuple(files(__package__).joinpath("supply.txt").read_text("ascii").splitlines())


def of_day(day: date) -> str:
    """The supply goes round, so every day has one. The calendar's first day was a Monday."""
    return supply()[(day.toordinal() - 1) % len(supply())]


def read(position: str) -> State:
    """Both hands were picked up, so both are known. Every card that isn't named is out."""
    used: Counter[str] = Counter()

    def card(letter: str) -> Card:
        rank = letter.replace("T", "10")
        used[rank] += 1
        return Card(rank + SUITS[(used[rank] + HEIGHT[rank] + len(position)) % 4])

    *words, pile_word = position.split()
    seats, named = [], list[Card]()
    for word in words:
        hand, up, down = (tuple(map(card, letters)) for letters in word.split("/"))
        seats.append(Seat(in_order(hand), _places(up), _places(down), in_order(hand)))
        named += hand + up + down
    pile = tuple(map(card, pile_word.strip("-")))
    return State(OPTIONS, tuple(seats), (), pile, without(PACK, (*named, *pile)), PLAYER, 1, 0, ())


def _places(cards: Cards) -> Places:
    return (None, *cards, None) if len(cards) == 1 else (*cards, *[None] * (3 - len(cards)))


def legal(state: State) -> tuple[Move, ...]:
    return () if state.turn is None else rules.legal(state, state.turn)


def apply(state: State, move: Move) -> tuple[State, Events]:
    """With the stock gone, nothing is shuffled."""
    assert state.turn is not None
    return rules.apply(state, state.turn, move, lambda number: ())
