"""What a table does by itself: bots' moves, timeouts, and replacing a host who has gone."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from facedown.games import find

from .commands import STAND_IN, Command
from .live import LiveTable
from .pacing import USUAL_PACE, beats, next_bot
from .refusal import Refusal
from .table import Entry, Table
from .thinking import Thinkers

log = logging.getLogger(__name__)

UNWATCHED_HASTE = 0.05  # With no socket open, nobody is following the play.
GRACE_SECONDS = 10  # After a restart, before a deadline that has passed is enforced.
RETRY_SECONDS = 2
TAKEOVER_SECONDS = 1.5  # How long a server has to make a move that it owes, before another does.


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    bot_pace: float = USUAL_PACE
    host_absence: float = 30
    idle: float = 120
    expiry: float = 30 * 24 * 3600


class Turns:
    def __init__(
        self,
        change: Callable[[LiveTable, Command], Awaitable[Table]],
        timing: Timing,
        counts: Counter[str],
    ) -> None:
        self._change = change
        self._timing = timing
        self._thinkers = Thinkers(counts)
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def plan(self, live: LiveTable, at_least: float = 0) -> None:
        """Set the table's alarm for the next move that no person will make."""
        if live.turn:
            live.turn.cancel()
            live.turn = None
        table, match = live.table, live.table.match
        if match is None or self._closed or live.forgotten or not find(table.game).bots:
            return
        if (seat := next_bot(table)) is not None:
            haste = 1 if live.watched else UNWATCHED_HASTE
            by, delay = "bot", self._timing.bot_pace * beats(table) * haste
        elif (deadline := table.deadline) is not None:
            grace = live.loaded + GRACE_SECONDS - time.monotonic() if live.restored else 0
            seat, by, delay = match.game.to_act[0], "timer", max(deadline - time.time(), grace)
        else:
            return
        delay = max(delay, at_least, 0) + TAKEOVER_SECONDS * live.following
        when = time.monotonic() + delay
        live.turn = asyncio.get_running_loop().call_later(
            delay, lambda: self._spawn(self._move(live, table, seat, by, time.monotonic() - when))
        )

    async def _move(self, live: LiveTable, table: Table, seat: int, by: str, late: float) -> None:
        person = table.seats[seat]
        assert person
        assert table.match
        view = table.match.game.view(seat)

        def unless_overtaken(now: Table) -> Entry | None:
            entry = {"kind": "move", "seat": seat, "move": move, "by": by}
            return entry if now.version == table.version else None

        try:
            move = await self._thinkers.choose(person.bot or STAND_IN, view, late)
            await self._change(live, unless_overtaken)
        except Refusal:
            self.plan(live, at_least=RETRY_SECONDS)
        except Exception:
            log.exception("A bot failed to move in %s.", table.game)
            self.plan(live, at_least=10 * RETRY_SECONDS)

    def watch_host(self, live: LiveTable) -> None:
        """If the host stays away while others are there, one of them takes over."""
        if live.host_watch:
            live.host_watch.cancel()
            live.host_watch = None
        if not (self._closed or live.forgotten) and self._heir(live) is not None:
            live.host_watch = asyncio.get_running_loop().call_later(
                max(self._patience_left(live), 0), lambda: self._spawn(self._replace_host(live))
            )

    def _heir(self, live: LiveTable) -> int | None:
        if live.table.host in live.connected:
            return None
        here = [p.id for p in live.table.people if p.id in live.connected and not p.gone]
        return min(here, default=None)

    def _patience_left(self, live: LiveTable) -> float:
        seen = live.last_seen.get(live.table.host, live.loaded)
        return seen + self._timing.host_absence - time.monotonic()

    async def _replace_host(self, live: LiveTable) -> None:
        def if_still_away(_: Table) -> Entry | None:
            heir = self._heir(live)
            overdue = heir is not None and self._patience_left(live) <= 0
            return {"kind": "host", "person": heir} if overdue else None

        try:
            await self._change(live, if_still_away)
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)
        self.watch_host(live)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._tasks)
        self._thinkers.close()
