"""A table in memory, with those who are watching it. All of it can be rebuilt from the log."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

import orjson

from .catalog import REACTIONS
from .encoding import Snapshots
from .refusal import Refusal
from .table import Table

REACTION_SECONDS = 2


class Watcher(Protocol):
    """One open socket. None of its methods may wait."""

    token: str | None

    def show(self, snapshot: bytes) -> None: ...
    def note(self, message: bytes) -> None: ...
    def dismiss(self, refusal: Refusal) -> None: ...


class LiveTable:
    def __init__(self, table: Table, restored: bool, tell_peers: Callable[..., None]) -> None:
        self.table = table
        self.forgotten = False
        self.following = False  # Another server wrote the latest entry, and owes the next.
        self.restored = restored  # It was read back from the store, perhaps after a restart.
        self.lock = asyncio.Lock()
        self.doubtful = False  # A write's outcome is unknown, so the log may be ahead.
        self.watchers: dict[Watcher, int | None] = {}  # Each with its seat.
        self.here: frozenset[int] | None = None  # Who has a socket to this server, if any is open.
        self.elsewhere: dict[str, frozenset[int]] = {}  # The same, by other server.
        self.connected: frozenset[int] = frozenset()
        self._tell_peers = tell_peers
        self.loaded = self.used = time.monotonic()
        self.last_seen: dict[int, float] = {}
        self.last_reacted: dict[int, float] = {}
        self.turn: asyncio.TimerHandle | None = None
        self.host_watch: asyncio.TimerHandle | None = None
        self._snapshots: Snapshots | None = None

    def advance(self, table: Table, seats_changed: bool) -> None:
        self.table = table
        self._snapshots = None
        if seats_changed:
            self._reseat_watchers()
        for watcher, seat in self.watchers.items():
            watcher.show(self.snapshot(seat))

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat, or None for a spectator. Asking counts as being present."""
        if token is None:
            return None
        seat, person = self.table.admit(token)
        self.last_seen[person.id] = time.monotonic()
        return seat

    def snapshot(self, seat: int | None) -> bytes:
        if self._snapshots is None:
            self._snapshots = Snapshots(self.table, self.connected)
        return self._snapshots.of(seat)

    def watch(self, watcher: Watcher) -> None:
        seat = self.seat_of(watcher.token)
        self.watchers[watcher] = seat
        self._take_attendance()
        watcher.show(self.snapshot(seat))

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.pop(watcher, None)
        self.used = time.monotonic()
        self._take_attendance()

    @property
    def watched(self) -> bool:
        return bool(self.watchers or self.elsewhere)

    def place(self, server: str, people: list[int] | None) -> None:
        """Note who is connected to another server. With None, not even a spectator is."""
        if people is None:
            self.elsewhere.pop(server, None)
        else:
            self.elsewhere[server] = frozenset(people)
        self._take_attendance()

    def announce(self, note: dict[str, object]) -> None:
        message = orjson.dumps(note)
        for watcher in self.watchers:
            watcher.note(message)

    def react(self, token: str | None, reaction: str) -> None:
        seat, person = self.table.admit(token)
        if reaction not in REACTIONS:
            raise Refusal("malformed", f"A reaction is one of: {' '.join(REACTIONS)}")
        now = time.monotonic()
        if now - self.last_reacted.get(person.id, -REACTION_SECONDS) < REACTION_SECONDS:
            raise Refusal("too_many", "Wait a moment before you react again.")
        self.last_reacted[person.id] = now
        self.announce(note := {"type": "reaction", "seat": seat, "reaction": reaction})
        self._tell_peers("said", self.table.code, note)

    def _reseat_watchers(self) -> None:
        for watcher in list(self.watchers):
            try:
                self.watchers[watcher] = self.seat_of(watcher.token)
            except Refusal as refusal:
                del self.watchers[watcher]
                watcher.dismiss(refusal)
        self._take_attendance()

    def _take_attendance(self) -> None:
        seated = (self.table.seats[seat] for seat in self.watchers.values() if seat is not None)
        here = frozenset(person.id for person in seated if person) if self.watchers else None
        if here != self.here:
            self.here = here
            self._tell_peers("here", self.table.code, None if here is None else sorted(here))
        connected = (here or frozenset()).union(*self.elsewhere.values())
        if connected != self.connected:
            self.last_seen |= dict.fromkeys(self.connected - connected, time.monotonic())
            self.connected = connected
            self._snapshots = None
            self.announce({"type": "presence", "connected": sorted(connected)})
