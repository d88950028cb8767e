"""The room: every table, and the one path by which any of them changes.

It is the same on one server, on several and in a browser. What differs is handed in.
"""

import asyncio
import logging
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field

from facedown.core.game import Game
from facedown.room.table.commands import Command, attempt
from facedown.room.table.entries import Entry, Open
from facedown.room.table.fold import first, fold_all
from facedown.room.table.model import Match, Table
from facedown.room.table.names import CODE_LENGTH, new_code, read_code
from facedown.room.table.records import finished_record
from facedown.room.table.refusal import Refusal
from facedown.room.table.snapshot import to_json

from .clock import Clock
from .encoding import Encode
from .live import LiveTable, Watcher
from .log import Diverged, Finished, Log, Write
from .pacing import owed
from .turns import Timing, Turns
from .workers import Workers

log = logging.getLogger(__name__)

TABLES_AT_A_TIME = 8  # Being read back, as after a restart.
ENTRIES_AT_A_TIME = 25  # About a millisecond's worth.


@dataclass(eq=False)
class Room:
    log: Log
    timing: Timing = field(default_factory=Timing)
    workers: Workers = field(default_factory=Workers)
    clock: Clock = field(default_factory=Clock)
    encode: Encode = to_json
    counts: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.tables: dict[str, LiveTable] = {}  # Those in memory, which is only a cache.
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._readers = asyncio.Semaphore(TABLES_AT_A_TIME)
        self._turns = Turns(self.change, self.timing, self.workers)

    def tell_peers(self, *note: object) -> None:
        """A room on one server has none."""

    async def open(self, entry: Open) -> Table:
        entry["at"] = self.clock.now()
        while True:
            table = first(new_code(), entry)
            if await self.log.append(Write(table.code, table.version, entry, None, None)):
                return self._cache(table).table

    def _cache(self, table: Table) -> LiveTable:
        live = LiveTable(table, self.clock, self.encode, self.tell_peers)
        return self.tables.setdefault(table.code, live)

    async def table(self, typed_code: str, to_change: bool = False) -> LiveTable:
        """The table as it is stored now. `change` finds out by itself if it is behind."""
        code = read_code(typed_code)
        if not (live := self.tables.get(code)):
            if code in self._loading:  # It may have been read before this request's own change.
                await asyncio.shield(self._loading[code])
                return await self.table(code, to_change)
            loading = self._loading[code] = asyncio.create_task(self._load(code))
            loading.add_done_callback(lambda _: self._loading.pop(code))
            return await asyncio.shield(loading)
        live.used = self.clock.monotonic()
        if live.doubtful or (self.log.shared and not to_change):
            async with live.lock:
                await self._catch_up(live)
        return live

    async def _load(self, code: str) -> LiveTable:
        plausible = len(code) == CODE_LENGTH and code.isascii()
        if not (plausible and (table := await self._read(code))):
            raise Refusal("no_such_table", "No table has that code. It may have expired.")
        live = self._cache(table)
        self._turns.plan(live, at_least=self.timing.bot_pace)
        self.tell_peers("who", code)
        return live

    async def _read(self, code: str) -> Table | None:
        async with self._readers:
            # SQLite waits for the GIL at every row, so beside a chore it would crawl.
            async with nullcontext() if self.log.shared else self.workers.chore:
                entries = await self.log.read(code, 0)
            if not entries or entries[0]["kind"] != "open":  # It may have changed as it expired.
                return None
            table = None
            for start in range(0, len(entries), ENTRIES_AT_A_TIME):
                await self.workers.give_way()
                table = fold_all(code, table, entries[start : start + ENTRIES_AT_A_TIME])
            return table

    async def _catch_up(self, live: LiveTable) -> bool:
        """Whether there was anything new."""
        entries = await self.log.read(live.table.code, live.table.version)
        live.doubtful = False
        return self._take_in(live, entries)

    def _take_in(self, live: LiveTable, entries: list[Entry]) -> bool:
        if entries and (table := fold_all(live.table.code, live.table, entries)):
            self._advance(live, table, entries, following=self.log.shared)
        return bool(entries)

    async def change(self, live: LiveTable, command: Command) -> Table:
        """Store the command's entry, and only then let anybody see it."""
        async with live.lock:
            if live.doubtful:
                await self._catch_up(live)
            while True:
                # A refusal, or finding nothing to do, holds only if no other writer knows more.
                try:
                    entry, table = attempt(live.table, command, self.clock.now())
                except Refusal:
                    if self.log.shared and await self._catch_up(live):
                        continue
                    raise
                if entry is None:
                    if self.log.shared and await self._catch_up(live):
                        continue
                    return table
                if await self._store(live, table, entry):
                    return table

    async def _store(self, live: LiveTable, table: Table, entry: Entry) -> bool:
        write, stored = self._write(live.table, table, entry), False
        try:
            stored = await self.log.append(write)
        except Diverged:
            raise self._forget(live) from None
        except Refusal as refusal:
            if entry["kind"] == "move":  # The others are waiting for it, and should know why.
                live.announce({"type": "store", "answers": False, "message": str(refusal)})
            raise
        finally:
            # The doubt stays if the write fails, is cancelled, or loses a race for its version.
            live.doubtful = not stored
        if stored:
            if entry["kind"] == "move":
                self.counts[entry.get("by", "person")] += 1
            self.counts["games"] += write.finished is not None
            if write.finished and table.match and (fault := _fault_of(table.match)):
                log.warning("A game stopped on a fault in its rules. %s", fault)
            self.tell_peers("moved", table.code, table.version)
            self._advance(live, table, [entry])
        elif await self._catch_up(live):
            self.counts["races_lost"] += 1
        else:  # The log no longer reaches our version: it has expired, or a backup was restored.
            raise self._forget(live)
        return stored

    def _write(self, before: Table, after: Table, entry: Entry) -> Write:
        finished, due = None, None
        if after.match and after.played != before.played:
            finished = Finished(after.match.id, after.game, finished_record(after, after.match))
        if self.log.shared:
            due = after.deadline if not owed(after) else entry["at"] + self.timing.bot_pace
        return Write(after.code, after.version, entry, finished, due)

    def _forget(self, live: LiveTable) -> Refusal:
        """Drop a table that can't be trusted. Its sockets come back, and it is read again."""
        refusal = Refusal("store_unavailable", "Reconnecting… The table must be read again.")
        if self.tables.get(live.table.code) is live:
            del self.tables[live.table.code]
        live.forgotten = True
        for watcher in live.watchers:
            watcher.dismiss(refusal)
        return refusal

    async def erase(self, live: LiveTable) -> None:
        async with live.lock:
            await self.log.erase(live.table.code)
            self._forget(live)

    def _advance(
        self, live: LiveTable, table: Table, entries: list[Entry], following: bool = False
    ) -> None:
        seats_changed = any(entry["kind"] not in ("move", "go-on") for entry in entries)
        live.used, live.following = self.clock.monotonic(), following
        live.advance(table, seats_changed)
        self._turns.plan(live)
        if seats_changed:
            self._turns.attend(live)

    def seat_of(self, live: LiveTable, token: str | None) -> int | None:
        """The seat of somebody who has made a request, which shows that they are at the table."""
        seat = live.seat_of(token)
        if live.timer_waits:
            self._turns.attend(live)
        return seat

    def watch(self, live: LiveTable, watcher: Watcher) -> None:
        live.watch(watcher)
        self._turns.attend(live)
        if len(live.watchers) == 1:
            self._turns.plan(live)  # Bots slow down for an audience.

    def unwatch(self, live: LiveTable, watcher: Watcher) -> None:
        live.unwatch(watcher)
        self._turns.attend(live)
        if self.timing.bots_need_audience and not live.watched:
            self._turns.plan(live)

    def evict_idle(self) -> None:
        stale = self.clock.monotonic() - self.timing.idle
        for code, live in list(self.tables.items()):
            if live.used < stale and not (live.watchers or live.turn or live.lock.locked()):
                del self.tables[code]

    async def run(self) -> None:
        """Whatever must go on in the background for as long as the room is open."""

    async def close(self) -> None:
        await self._turns.close()
        self.workers.close()


def _fault_of(match: Match) -> str:
    return match.game.fault if isinstance(match.game, Game) else ""
