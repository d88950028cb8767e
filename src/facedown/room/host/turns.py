"""What a table does by itself: bots' moves, timeouts, and handing on the host's role."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Literal

from facedown.games import find
from facedown.room.table.commands import GUESSER, STAND_IN, Command
from facedown.room.table.daily import seed_of
from facedown.room.table.entries import Entry, GoOn, Move
from facedown.room.table.model import Table
from facedown.room.table.refusal import Refusal

from .clock import Alarm
from .handover import Planned, next_handover
from .live import GRACE_SECONDS, LiveTable
from .pacing import USUAL_PACE, next_bot, owed, pause
from .workers import Workers

log = logging.getLogger(__name__)

UNWATCHED_HASTE = 0.05  # With no socket open, nobody is following the play.
RETRY_SECONDS = 2
TAKEOVER_SECONDS = 1.5  # How long a server has to make a move that it owes, before another does.


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    bot_pace: float = USUAL_PACE
    host_absence: float = 120
    idle: float = 120
    expiry: float = 30 * 24 * 3600
    bots_need_audience: bool = False  # On one device there is nobody else to keep waiting.


class Turns:
    def __init__(
        self,
        change: Callable[[LiveTable, Command], Awaitable[Table]],
        timing: Timing,
        workers: Workers,
    ) -> None:
        self._change, self._timing, self._workers = change, timing, workers
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def plan(self, live: LiveTable, at_least: float = 0) -> None:
        """Set the table's alarm for the next move that no person will make."""
        if live.turn:
            live.turn.cancel()
            live.turn = None
        table, match, clock = live.table, live.table.match, live.clock
        if match is None or not find(table.game).bots:
            return
        by: Literal["bot", "timer"]
        if owed(table):
            seat = next_bot(table)
            if self._timing.bots_need_audience and not live.watched:
                return
            haste = 1 if live.watched else UNWATCHED_HASTE
            by, delay = "bot", self._timing.bot_pace * pause(table) * haste
        elif table.deadline is not None and not live.timer_waits:
            seat, by, delay = match.game.to_act[0], "timer", live.turn_ends - clock.monotonic()
        else:
            return
        delay = max(delay, at_least, 0) + TAKEOVER_SECONDS * live.following
        if seat is None:
            live.turn = self._later(live, delay, lambda: self._turn_card(live, table))
            return
        due, entry = clock.monotonic() + delay, Move(kind="move", seat=seat, move="", by=by)
        live.turn = self._later(live, delay, lambda: self._move(live, table, entry, due))

    async def _turn_card(self, live: LiveTable, table: Table) -> None:
        entry = GoOn(kind="go-on", moves=[])
        try:
            await self._change(live, lambda now: entry if now.version == table.version else None)
        except Refusal:
            self.plan(live, at_least=RETRY_SECONDS)

    async def _move(self, live: LiveTable, table: Table, entry: Move, due: float) -> None:
        timeout, late = entry["by"] == "timer", live.clock.monotonic() - due
        # An alarm is this late when the machine has slept, and nobody could move meanwhile.
        if timeout and (late > GRACE_SECONDS or not live.attended):
            return self._hold_timer(live, table)
        person, view = table.seats[entry["seat"]], table.started().game.view(entry["seat"])
        assert person
        try:
            move = live.drafted_move(person)
            if move is None or move not in view.legal:
                seed = seed_of(table.game, table.day) if table.day else None
                guessing = person.human and table.mode != "turns"
                level = GUESSER if guessing else person.bot or STAND_IN
                move = await self._workers.choose(level, view, late, seed)
            entry["move"] = move
            await self._change(live, lambda now: entry if now.version == table.version else None)
        except Refusal:
            if timeout:  # Nothing can be stored, so the person's own move could not be either.
                return self._hold_timer(live, table)
            self.plan(live, at_least=RETRY_SECONDS)
        except Exception:
            log.exception("A bot failed to move in %s.", table.game)
            self.plan(live, at_least=10 * RETRY_SECONDS)

    def _hold_timer(self, live: LiveTable, table: Table) -> None:
        """The turn begins again as soon as it can be played."""
        live.missed_deadline = table.deadline
        self.plan(live)
        self.attend(live)

    def attend(self, live: LiveTable, at_least: float = 0) -> None:
        """Set the table's other alarm, when somebody has come or gone or the seats have changed."""
        if live.seat_watch:
            live.seat_watch.cancel()
            live.seat_watch = None
        if found := self._next_change(live):
            delay = max(found.seconds_left, at_least)
            live.seat_watch = self._later(live, delay, lambda: self._make_change(live))

    def _next_change(self, live: LiveTable) -> Planned | None:
        """A timer that waited for somebody to come back gives a whole turn when they do."""
        if live.timer_waits and live.attended:
            return Planned(0, {"kind": "timer", "seconds": live.table.timer})
        return next_handover(live, self._timing.host_absence)

    async def _make_change(self, live: LiveTable) -> None:
        def if_due(_: Table) -> Entry | None:
            found = self._next_change(live)
            return found.entry if found and found.seconds_left <= 0 else None

        try:
            await self._change(live, if_due)
            self.attend(live)
        except Refusal:
            self.attend(live, at_least=RETRY_SECONDS)

    def _later(
        self, live: LiveTable, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]
    ) -> Alarm:
        def begin() -> None:
            if not (self._closed or live.forgotten):
                task = asyncio.create_task(work())
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

        return live.clock.call_later(seconds, begin)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._tasks)
