"""The moment at which a game went the way that it ended, and a word on the seat's luck."""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import Literal, NamedTuple, TypedDict

from facedown.core.contract.advice import TIE
from facedown.core.events import ToldEvent
from facedown.core.game import Game
from facedown.games import find

from .costs import Decision
from .replay import positions
from .wording import Wording

STANDS_OUT = 2  # Times the game's average swing.


class TurningPoint(TypedDict):
    frame: int
    cause: Literal["move", "luck"]
    text: str


class Shift(NamedTuple):
    """A change in what the seat could expect, signed so that more is better."""

    frames: range  # Of the moves that brought it.
    before: float
    change: float
    mistake: Decision | None = None


def shifts(
    start: float, decisions: Sequence[Decision], luck: Sequence[float], by_hand: bool
) -> list[Shift]:
    """In order. Luck is by frame, and came since the seat's last move, or with a hand's last."""
    made = {each.frame: each for each in decisions}
    found, outlook, since = [], start, 0
    for frame, change in enumerate(luck):
        if abs(change) > TIE:
            found.append(
                Shift(range(max(frame - 1, 0) if by_hand else since, frame), outlook, change)
            )
        outlook += change
        if decision := made.get(frame):
            if decision.mark == "mistake" and decision.cost:
                found.append(Shift(range(frame, frame + 1), outlook, -decision.cost, decision))
            outlook, since = outlook - decision.cost, frame
    return found


def turning_point(
    game: Game, seat: int, names: Sequence[str], found: Sequence[Shift], wording: Wording, up: bool
) -> TurningPoint | None:
    """The greatest shift up or down. A game whose shifts were all much alike has none."""
    toward = [each for each in found if each.frames and (each.change > 0) == up]
    if not toward:
        return None
    shift = max(toward, key=lambda each: abs(each.change))
    others = [abs(each.change) for each in found if each is not shift]
    if others and abs(shift.change) < STANDS_OUT * fmean(others):
        return None
    effect = wording.shift(shift.before, shift.change, shift.frames.stop == len(game.moves))
    if slip := shift.mistake:
        told = f"You chose “{slip.played.name}”, and “{slip.best.name}” was better."
        text = f"Move {slip.frame + 1}: {told} {effect}"
        return {"frame": slip.frame, "cause": "move", "text": text}
    frame, told = _most_eventful(game, seat, names, shift.frames)
    return {"frame": frame, "cause": "luck", "text": f"Move {frame + 1}: {told} {effect}"}


def _most_eventful(game: Game, seat: int, names: Sequence[str], frames: range) -> tuple[int, str]:
    """Of these moves, the one that people need the longest to take in, and what it did."""
    definition, moves, told = find(game.id), [], 0
    steps = islice(positions(game), frames.start, frames.stop + 1)
    for frame, step in enumerate(steps, start=frames.start - 1):
        if frame in frames:
            events = step.game.events(seat, told, names)
            pause = definition.pause_after(event["kind"] for event in events)
            moves.append((pause, frame, _gist(events, seat)))
        told = step.game.event_count
    return max(moves)[1:]


def _gist(events: Sequence[ToldEvent], seat: int) -> str:
    """Without the next deal, or the rivals' share of something that befell every seat."""
    dull = {"deal"} | {event["kind"] for event in events if event["seat"] == seat}
    kept = [event for event in events if event["seat"] == seat or event["kind"] not in dull]
    return " ".join(event["text"] for event in kept[:3])
