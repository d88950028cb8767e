"""Where a room keeps things: a database on a server, and IndexedDB in a browser."""

from typing import NamedTuple, Protocol

from facedown.room.table.entries import Entry


class Finished(NamedTuple):
    """A finished game's record."""

    id: str
    game: str
    record: str


class Write(NamedTuple):
    """An entry, which is stored together with the game that it finishes, if any."""

    code: str
    version: int
    entry: Entry
    finished: Finished | None
    due: float | None  # When a bot or the timer will owe the next move.


class Diverged(Exception):
    """Entries that `append` had accepted are lost, and another writer has taken their versions."""


class Log(Protocol):
    """Any method may raise Refusal: "store_unavailable", "store_damaged" or "room_full"."""

    shared: bool  # Whether others write to it too: other servers, or other tabs.

    async def read(self, code: str, after: int) -> list[Entry]: ...
    async def append(self, write: Write) -> bool:
        """Returns once the write is stored, or with False if its version was taken."""

    async def record(self, game_id: str) -> str | None: ...
    async def add_record(self, finished: Finished) -> None: ...
    async def group(self, group_id: str) -> str | None: ...
    async def save_group(self, group_id: str, text: str | None, before: str | None) -> bool:
        """False if it is no longer as it was `before`. None is a group that doesn't exist."""

    async def erase(self, code: str = "", game_id: str = "") -> None:
        """Delete a table or a record, and wipe."""

    async def wipe(self) -> None:
        """Leave no trace of what has been deleted, as far as the store allows."""
