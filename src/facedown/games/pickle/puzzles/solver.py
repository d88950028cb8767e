"""Who can force a win, by trying every line of an endgame through the rules.

It never looks at where a face-down card lies. A win counts only if it comes whichever of them is
turned, so it rests on what both seats know.
"""

from typing import NamedTuple

from facedown.core.cards import Card, Cards

from ..pile import value
from ..state import Seat, State, present
from .positions import PLAYER, RIVAL, apply, legal

HORIZON = 7


class Forced(NamedTuple):
    winner: int
    moves: int  # The most that the winner needs, of its own.


class _Node:
    """By seat, it can't force a win in fewer moves than `least`, and can in `enough`."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.children: list[_Node] | None = None
        self.least = [_fewest_moves(seat) for seat in state.seats]
        self.enough = [HORIZON + 1] * 2
        if state.out:
            self.enough[state.out[0]], self.least[1 - state.out[0]] = 0, HORIZON + 1
        self.chance = state.turn is not None and not state.seats[state.turn].playable


class TooLarge(Exception):
    """The search has met more positions than it was allowed."""


class Solver:
    """It remembers what it has proved, so ask one solver about all of a game's positions."""

    def __init__(self, most_positions: float = float("inf")) -> None:
        self._nodes: dict[object, _Node] = {}
        self._most = most_positions

    @property
    def positions(self) -> int:
        return len(self._nodes)

    def forced(self, state: State) -> Forced | None:
        """None if luck decides, or if neither seat can win within the horizon."""
        node = self._node(state)
        for moves in range(HORIZON + 1):
            for seat in (PLAYER, RIVAL):
                if self._wins(node, seat, moves):
                    return Forced(seat, moves)
        return None

    def _wins(self, node: _Node, seat: int, moves: int) -> bool:
        if moves >= node.enough[seat]:
            return True
        if moves < node.least[seat] or node.enough[1 - seat] <= HORIZON:
            return False
        if node.children is None:
            node.children = [self._node(state) for state in _next_states(node.state)]
        own = node.state.turn == seat
        results = (self._wins(child, seat, moves - own) for child in node.children)
        if won := any(results) if own and not node.chance else all(results):
            node.enough[seat] = moves
        else:
            node.least[seat] = moves + 1
        return won

    def _node(self, state: State) -> _Node:
        key = (
            state.turn,
            value(state.pile, state.options),
            _ranks(state.pile),
            _ranks(face_down(state)),
            *((_ranks(s.hand), _ranks(present(s.up)), s.down.count(None)) for s in state.seats),
        )
        if key not in self._nodes:
            if len(self._nodes) >= self._most:
                raise TooLarge
            self._nodes[key] = _Node(state)
        return self._nodes[key]


def face_down(state: State) -> Cards:
    """With the stock gone and both hands known, these are all the cards that nobody has seen."""
    return present(state.seats[PLAYER].down + state.seats[RIVAL].down)


def _ranks(cards: Cards) -> str:
    return "".join(sorted([card.rank for card in cards]))


def _fewest_moves(seat: Seat) -> int:
    ranks = (len({card.rank for card in cards}) for cards in (seat.hand, present(seat.up)))
    return sum(ranks) + len(present(seat.down))


def _next_states(state: State) -> list[State]:
    """One for each move or, where a card must be turned, one for each rank that it could have."""
    moves = legal(state)
    if moves[0].verb != "flip":
        return [apply(state, move)[0] for move in moves]
    assert state.turn is not None
    there = state.seats[state.turn].down[moves[0].number - 1]
    candidates = {card.rank: card for card in face_down(state)}.values()
    return [apply(_swapped(state, there, card), moves[0])[0] for card in candidates]


def _swapped(state: State, one: Card | None, other: Card) -> State:
    swap = {one: other, other: one}
    seats = (s._replace(down=tuple(swap.get(card, card) for card in s.down)) for s in state.seats)
    return state._replace(seats=tuple(seats))
