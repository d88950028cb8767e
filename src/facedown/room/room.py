"""The room: every table, and the one path by which any of them changes."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterator

import orjson

from facedown.core.errors import IllegalMove

from .fold import first, fold, fold_all
from .live import LiveTable, Watcher
from .names import CODE_LENGTH, new_code, read_code
from .refusal import Refusal
from .snapshot import finished_record
from .store import Store, Write
from .table import Entry, Table
from .turns import Command, Timing, Turns
from .writer import Writer

log = logging.getLogger(__name__)

EXPIRY_CHECK_SECONDS = 3600


class Room:
    def __init__(self, store: Store, timing: Timing) -> None:
        self.store = store
        self._timing = timing
        self._writer = Writer(store)
        self._turns = Turns(self.change, timing)
        self._tables: dict[str, LiveTable] = {}
        self._housekeeping: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._tables)

    async def open(self, entry: Entry) -> LiveTable:
        entry["at"] = time.time()
        while True:
            table = first(new_code(), entry)
            if await self._writer.write(_write(None, table, entry)):
                return self._tables.setdefault(table.code, LiveTable(table, restored=False))

    async def table(self, typed_code: str) -> LiveTable:
        code = read_code(typed_code)
        live = self._tables.get(code) or await self._load(code)
        live.used = time.monotonic()
        if live.doubtful:
            async with live.lock:
                await self._catch_up(live)
        return live

    async def _load(self, code: str) -> LiveTable:
        plausible = len(code) == CODE_LENGTH and code.isascii()
        table = await asyncio.to_thread(self._read, code, None) if plausible else None
        if table is None:
            raise Refusal("no_such_table", "No table has that code. It may have expired.")
        if code not in self._tables:  # Another request may have loaded it meanwhile.
            self._tables[code] = LiveTable(table, restored=True)
            self._turns.plan(self._tables[code], at_least=self._timing.bot_pace)
        return self._tables[code]

    def _read(self, code: str, known: Table | None) -> Table | None:
        return fold_all(code, known, self.store.log(code, after=known.version if known else 0))

    async def _catch_up(self, live: LiveTable) -> None:
        table = await asyncio.to_thread(self._read, live.table.code, live.table)
        live.doubtful = False
        if table and table.version > live.table.version:
            self._advance(live, table, seats_changed=True)

    async def change(self, live: LiveTable, command: Command) -> Table:
        """Store the command's entry, and only then let anybody see it."""
        async with live.lock:
            while True:
                if live.doubtful:
                    await self._catch_up(live)
                try:
                    entry = command(live.table)
                    if entry is None:
                        return live.table
                    entry["at"] = time.time()
                    table = fold(live.table, entry)
                except IllegalMove as error:
                    raise Refusal("illegal_move", str(error)) from None
                # The doubt stays if the write fails, is cancelled, or loses a race for its version.
                stored = False
                try:
                    stored = await self._writer.write(_write(live.table, table, entry))
                finally:
                    live.doubtful = not stored
                if stored:
                    self._advance(live, table, seats_changed=entry["kind"] != "move")
                    return table

    def _advance(self, live: LiveTable, table: Table, seats_changed: bool) -> None:
        live.used = time.monotonic()
        live.advance(table, seats_changed)
        self._turns.plan(live)
        if seats_changed:
            self._turns.watch_host(live)

    @contextlib.contextmanager
    def watching(self, live: LiveTable, watcher: Watcher) -> Iterator[None]:
        live.watch(watcher)
        self._turns.watch_host(live)
        if len(live.watchers) == 1:
            self._turns.plan(live)  # Bots slow down for an audience.
        try:
            yield
        finally:
            live.unwatch(watcher)
            self._turns.watch_host(live)

    async def record(self, game_id: str | None) -> str:
        plausible = game_id and game_id.isascii() and game_id.isprintable()
        text = await asyncio.to_thread(self.store.record, game_id or "") if plausible else None
        if text is None:
            raise Refusal(
                "no_such_record", "There is no such record. Only finished games have one."
            )
        return text

    def begin(self) -> None:
        self._housekeeping = asyncio.create_task(self._keep_house())

    async def _keep_house(self) -> None:
        next_expiry = 0.0
        while True:
            self._evict_idle()
            if time.monotonic() >= next_expiry:
                next_expiry = time.monotonic() + min(EXPIRY_CHECK_SECONDS, self._timing.expiry)
                before = time.time() - self._timing.expiry
                try:
                    await asyncio.to_thread(self.store.expire, before, list(self._tables))
                except Refusal as refusal:
                    log.warning("Old tables were not cleared away. %s", refusal)
            await asyncio.sleep(self._timing.idle / 4)

    def _evict_idle(self) -> None:
        stale = time.monotonic() - self._timing.idle
        for code, live in list(self._tables.items()):
            if live.used < stale and not (live.watchers or live.turn or live.lock.locked()):
                del self._tables[code]

    async def close(self) -> None:
        if self._housekeeping:
            self._housekeeping.cancel()
        await self._turns.close()
        await self._writer.close()
        self.store.close()


def _write(before: Table | None, after: Table, entry: Entry) -> Write:
    body = orjson.dumps({name: value for name, value in entry.items() if name != "at"}).decode()
    row = after.code, after.version, entry["at"], body
    if before is None or after.match is None or after.played == before.played:
        return Write(*row)
    record = finished_record(after, after.match)
    game = {"id": after.match.id, "game": after.game, "finished_at": entry["at"], "record": record}
    return Write(*row, game)
