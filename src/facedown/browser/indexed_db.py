"""A room's log in a browser. Other tabs share it, and the store's keys decide any race."""

import json
from collections.abc import Awaitable
from typing import Protocol

from facedown.room.host.log import Diverged, Finished, Write
from facedown.room.table.entries import Entry
from facedown.room.table.snapshot import to_json


class Store(Protocol):
    """web/js/offline/store.js. Everything goes in and out as text, and the empty text is none."""

    trouble: str  # Why writes are being held in memory just now, if they are.

    def log(self, code: str, after: int, /) -> Awaitable[str]: ...
    def append(
        self, code: str, version: int, entry: str, game_id: str, record: str, /
    ) -> Awaitable[bool]: ...
    def read(self, kind: str, key: str, /) -> Awaitable[str]: ...
    def write(self, kind: str, key: str, text: str, /) -> Awaitable[None]: ...


class IndexedDbLog:
    shared = True

    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, code: str, after: int) -> list[Entry]:
        return list(json.loads(await self._store.log(code, after)))

    async def append(self, write: Write) -> bool:
        held_back, game = self._store.trouble, write.finished or Finished("", "", "")
        entry = to_json(write.entry)
        stored = await self._store.append(write.code, write.version, entry, game.id, game.record)
        if held_back and not stored:
            raise Diverged
        return stored

    async def record(self, game_id: str) -> str | None:
        return await self._store.read("records", game_id) or None

    async def add_record(self, finished: Finished) -> None:
        await self._store.write("records", finished.id, finished.record)

    async def group(self, group_id: str) -> str | None:
        return await self._store.read("groups", group_id) or None

    async def save_group(self, group_id: str, text: str | None, before: str | None) -> bool:
        if unchanged := await self.group(group_id) == before:
            await self._store.write("groups", group_id, text or "")
        return unchanged

    async def erase(self, code: str = "", game_id: str = "") -> None:
        await self._store.write("entries" if code else "records", code or game_id, "")

    async def wipe(self) -> None:
        """A page has no say in when the browser compacts its files."""
