"""Playing a puzzle. Nothing is kept: each answer follows from the day and the moves so far."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, TypedDict

from facedown.core.cards import Cards
from facedown.core.errors import IllegalMove
from facedown.core.events import Events
from facedown.core.moves import Move
from facedown.core.shuffles import Dealer
from facedown.core.text.words import Audience
from facedown.core.view import View
from facedown.core.world import World

from .. import GAME, rules, story
from ..pile import in_order
from ..state import State
from . import reasons
from .lines import Step, best, choices, line, outcome, step
from .positions import OPTIONS, PLAYER, RIVAL, of_day, read
from .solver import Solver, face_down

NAMES = ("You", "Rival")


class Frame(TypedDict):
    """A position as the player knows it, and the events that led to it."""

    view: View
    rival_hand: Cards
    face_down: Cards  # Of both seats together, sorted, so as not to say which lies where.
    events: list[dict[str, object]]


class Solution(TypedDict):
    idea: str
    hint: str
    move: str
    why: str
    others: list[tuple[str, str]]  # Each other first move, and how it loses.


class Attempt(TypedDict):
    standing: Literal["winning", "lost", "won"]
    frames: list[Frame]  # From just before the last move, through the rival's answer.
    refutation: str | None  # How the last move loses. The frames then go on to the end.
    best: Move | None
    names: Sequence[str]
    solution: Solution


def attempt(day: date, moves: Sequence[str]) -> Attempt:
    """The player's moves, each answered by the rival's best defense."""
    solver, start = Solver(), read(of_day(day))
    state, before, latest = start, start, list[Step]()
    for move in moves:
        if state.turn is None:
            raise IllegalMove("This try at the puzzle is over.")
        before, latest = state, _with_answer(solver, step(state, GAME.grammar.read(move)))
        state = latest[-1].after
    lost = RIVAL in state.out
    return {
        "standing": "lost" if lost else "won" if state.out else "winning",
        "frames": [_frame(before, ()), *(_frame(each.after, each.events) for each in latest)],
        "refutation": reasons.refutation(latest[1:]) if lost else None,
        "best": None if state.out else best(solver, state).move,
        "names": NAMES,
        "solution": _solution(solver, start),
    }


def _with_answer(solver: Solver, made: Step) -> list[Step]:
    if outcome(solver, made.after).winner == RIVAL:
        return [made, *line(solver, made.after)]
    steps = [made]
    while steps[-1].after.turn == RIVAL:
        steps.append(best(solver, steps[-1].after))
    return steps


def _solution(solver: Solver, start: State) -> Solution:
    steps = list(line(solver, start))
    idea = reasons.idea(steps)
    others = [
        (reasons.name(each), reasons.refutation(list(line(solver, each.after))))
        for each in choices(start)
        if each.move != steps[0].move
    ]
    return {
        "idea": idea.title,
        "hint": idea.hint,
        "move": reasons.name(steps[0]),
        "why": reasons.why(steps),
        "others": others,
    }


def world(state: State) -> World:
    return World(GAME, rules, 2, OPTIONS, state, Dealer((), b"", ()))  # type: ignore[arg-type]


def _frame(state: State, events: Events) -> Frame:
    audience = Audience(PLAYER, NAMES)
    told: list[dict[str, object]] = [
        {
            "kind": e.kind,
            "seat": e.seat,
            "cards": e.cards,
            **e.facts,
            "text": story.tell(e, audience),
        }
        for e in events
    ]
    return {
        "view": world(state).view(PLAYER),
        "rival_hand": state.seats[RIVAL].known,
        "face_down": in_order(face_down(state)),
        "events": told,
    }
