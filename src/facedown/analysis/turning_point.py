"""The moment at which a game went the way that it ended, and a word on the seat's luck."""

from collections.abc import Sequence
from itertools import islice, takewhile
from statistics import fmean
from typing import Literal, NamedTuple, TypedDict

from facedown.core.contract.advice import TIE
from facedown.core.events import ToldEvent
from facedown.core.game import Game
from facedown.core.text.words import Audience
from facedown.games import find

from .costs import Decision
from .replay import positions
from .wording import Wording

STANDS_OUT = 2  # Times the game's average swing.

Cause = Literal["move", "luck"]


class TurningPoint(TypedDict):
    frame: int
    cause: Cause
    text: str
    named: str  # The same for onlookers, with the seat's name in place of "you".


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


def greatest(found: Sequence[Shift], up: bool) -> Shift | None:
    """The greatest shift up or down. A game whose shifts were all much alike has none."""
    toward = [each for each in found if each.frames and (each.change > 0) == up]
    if not toward:
        return None
    shift = max(toward, key=lambda each: abs(each.change))
    others = [abs(each.change) for each in found if each is not shift]
    return None if others and abs(shift.change) < STANDS_OUT * fmean(others) else shift


def told(
    game: Game, seat: int, names: Sequence[str], shift: Shift, wording: Wording
) -> TurningPoint:
    frame, then, events = _most_eventful(game, shift.frames)

    def text(viewer: int | None) -> str:
        audience = Audience(viewer, names)
        if slip := shift.mistake:
            what = f"{audience.who(seat)} chose “{slip.played.name}” over “{slip.best.name}”."
        else:
            what = _gist(then.events(viewer, events, names), seat)
        whose = "Your" if viewer == seat else f"{names[seat]}'s"
        last = shift.frames.stop == len(game.moves) and not slip
        return f"Move {frame + 1}: {what} {wording.shift(whose, shift.before, shift.change, last)}"

    cause: Cause = "move" if shift.mistake else "luck"
    return {"frame": frame, "cause": cause, "text": text(seat), "named": text(None)}


def _most_eventful(game: Game, frames: range) -> tuple[int, Game, int]:
    """The move that takes longest to take in, the game after it, and the events before it."""
    moves, before = [], 0
    steps = islice(positions(game), frames.start, frames.stop + 1)
    for frame, (now, _, _) in enumerate(steps, start=frames.start - 1):
        if frame in frames:
            pause = find(game.id).pause_after(event["kind"] for event in now.events(None, before))
            moves.append((pause, frame, now.copy(), before))
        before = now.event_count
    return max(moves)[1:]


def _gist(events: Sequence[ToldEvent], seat: int) -> str:
    """The last two things, apart from new cards and the rivals' share in what befell all."""
    events = list(takewhile(lambda event: event["kind"] != "deal", events))
    own = {event["kind"] for event in events if event["seat"] == seat}
    kept = [event for event in events if event["seat"] == seat or event["kind"] not in own]
    kept = [event for event in kept if event["kind"] != "draw"] or kept
    return " ".join(event["text"] for event in kept[-2:])
