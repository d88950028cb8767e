"""Best play from a solved position: the winner hurries, and the loser holds out."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from facedown.core.events import Events
from facedown.core.moves import Move

from ..state import State
from .positions import PLAYER, apply, legal
from .solver import Forced, Solver


class Step(NamedTuple):
    before: State
    move: Move
    after: State
    events: Events

    @property
    def seat(self) -> int | None:
        return self.before.turn

    @property
    def rank(self) -> str | None:
        """Of the cards that were played or turned."""
        return None if self.move.verb == "pickup" else self.events[0].cards[0].rank

    def has(self, kind: str) -> bool:
        return any(event.kind == kind for event in self.events)


class Unsolved(Exception):
    """Neither seat can force a win. No position that a puzzle can reach is like this."""


def step(state: State, move: Move) -> Step:
    return Step(state, move, *apply(state, move))


def choices(state: State) -> list[Step]:
    """Face-down cards are all alike, so to turn one is a single choice."""
    moves = legal(state)
    return [step(state, move) for move in (moves[:1] if moves[0].verb == "flip" else moves)]


def outcome(solver: Solver, state: State) -> Forced:
    if (forced := solver.forced(state)) is None:
        raise Unsolved
    return forced


def winning(solver: Solver, state: State) -> Iterator[Step]:
    """The choices that win for the seat that is due."""
    return (each for each in choices(state) if outcome(solver, each.after).winner == state.turn)


def best(solver: Solver, state: State) -> Step:
    """Among defenses that last as long, one that the winner can go wrong against."""
    winner = outcome(solver, state).winner

    def moves_to_win(after: State) -> float:
        forced = solver.forced(after)
        return forced.moves if forced and forced.winner == winner else inf

    def resistance(choice: Step) -> tuple[float, bool, int]:
        replies = choices(choice.after) if choice.after.turn == winner == PLAYER else []
        trap = any(moves_to_win(reply.after) == inf for reply in replies)
        return moves_to_win(choice.after), trap, len(choice.move.cards)

    if state.turn == winner:
        return min(
            choices(state), key=lambda each: (moves_to_win(each.after), -len(each.move.cards))
        )
    return max(choices(state), key=resistance)


def line(solver: Solver, state: State) -> Iterator[Step]:
    """To the end of the game."""
    while state.turn is not None:
        yield (made := best(solver, state))
        state = made.after
