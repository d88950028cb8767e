"""A room's log in a database. A commit waits for the disk, so writes that queue share the next."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import orjson

from facedown.room.host.log import Finished, Write
from facedown.room.table.entries import Entry
from facedown.room.table.model import digest
from facedown.room.table.refusal import Damaged, Refusal

from .caps import Caps
from .store import Row, Store, in_ascii

log = logging.getLogger(__name__)

T = TypeVar("T")

LARGEST_GROUP = 190  # Older SQLites take 999 values in a statement.
SMALL_CHANGE = 500  # Characters. A full room still lets a group's names be put right.


def _row(write: Write) -> Row:
    at, finished = write.entry["at"], write.finished
    body = orjson.dumps({name: value for name, value in write.entry.items() if name != "at"})
    game = finished._asdict() | {"finished_at": at} if finished else None
    return Row(write.code, write.version, at, in_ascii(body.decode()), game, write.due)


class DatabaseLog:
    def __init__(self, store: Store, counts: Counter[str], shared: bool) -> None:
        self.store, self.shared, self._counts = store, shared, counts
        self.timed: Callable[[float], None] = lambda seconds: None  # Told of each commit.
        self.caps = Caps(store)
        self._trouble = ""  # Why the last write failed, if it did.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._queue: list[tuple[Row, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def read(self, code: str, after: int) -> list[Entry]:
        return await asyncio.to_thread(self.store.log, code, after)

    async def write(self, method: Callable[..., T], *details: object) -> T:
        """Every write takes its turn here, so only another program can keep SQLite locked."""
        try:
            result = await asyncio.get_running_loop().run_in_executor(
                self._thread, method, *details
            )
        except Damaged:
            raise
        except Refusal as refusal:
            if self._trouble != str(refusal):
                log.warning("Nothing can be stored just now. %s", refusal)
            self._trouble = str(refusal)
            raise
        if self._trouble:
            log.warning("The database can be written again.")
            self._trouble = ""
        return result

    async def append(self, write: Write) -> bool:
        if write.entry["kind"] in ("open", "start"):  # A game that has begun can always end.
            self.caps.check("tables", "games")
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((row := _row(write), done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        if stored := await done:
            self.caps.add("tables", row.body)
            if write.finished:
                self.caps.add("games", write.finished.record)
        return stored

    async def _drain(self) -> None:
        while self._queue:
            group, self._queue = self._queue[:LARGEST_GROUP], self._queue[LARGEST_GROUP:]
            results = await self._commit([row for row, _ in group])
            for (_, done), result in zip(group, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._draining = None

    async def _commit(self, rows: list[Row]) -> Sequence[bool | Exception]:
        started = time.perf_counter()
        try:
            results = await self.write(self.store.append, rows)
        except Exception as error:
            self._counts["store_failures"] += 1
            if not isinstance(error, Refusal):
                log.exception("Nothing can be stored just now.")
            return [error] * len(rows)
        self.timed(time.perf_counter() - started)
        return results

    async def record(self, game_id: str) -> str | None:
        return await asyncio.to_thread(self.store.record, game_id)

    async def add_record(self, finished: Finished) -> None:
        if await self.record(finished.id) is None:
            self.caps.check("reviews")
            self.caps.add("reviews", finished.record)  # Now, for those that come meanwhile.
            await self.write(self.store.add_game, *finished)

    async def group(self, group_id: str) -> str | None:
        return await asyncio.to_thread(self.store.group, digest(group_id))

    async def save_group(self, group_id: str, text: str | None, before: str | None) -> bool:
        if text and (more := len(text) - len(before or "")) > (SMALL_CHANGE if before else 0):
            self.caps.check("groups")
            self.caps.add("groups", text[:more])
        return await self.write(self.store.save_group, digest(group_id), text, before)

    async def erase(self, code: str = "", game_id: str = "") -> None:
        await self.write(self.store.erase, code, game_id)
        await self.wipe()

    async def wipe(self) -> None:
        await self.write(self.store.wipe)

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self.store.close()
