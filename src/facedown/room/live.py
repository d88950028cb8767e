"""A table in memory, with those who are watching it. All of it can be rebuilt from the log."""

import asyncio
import time
from collections import deque

from .snapshot import private_part, public_part, to_json
from .table import Table


class Watcher:
    """One open socket. It keeps no backlog of snapshots: when it can send, it sends the newest."""

    __slots__ = ("extras", "notes", "token", "wake")

    def __init__(self, token: str | None, extras: bool) -> None:
        self.token = token
        self.extras = extras  # Whether it wants presence and reactions too.
        self.notes: deque[str] = deque(maxlen=16)
        self.wake = asyncio.Event()

    def note(self, message: str) -> None:
        if self.extras:
            self.notes.append(message)
            self.wake.set()


class LiveTable:
    def __init__(self, table: Table, restored: bool) -> None:
        self.table = table
        self.restored = restored  # It was read back from the store, perhaps after a restart.
        self.lock = asyncio.Lock()
        self.doubtful = False  # A write's outcome is unknown, so the log may be ahead.
        self.watchers: set[Watcher] = set()
        self.connected: frozenset[int] = frozenset()
        self.loaded = self.used = time.monotonic()
        self.last_seen: dict[int, float] = {}
        self.turn: asyncio.TimerHandle | None = None
        self.host_watch: asyncio.TimerHandle | None = None
        self._public: str | None = None
        self._snapshots: dict[int | None, str] = {}

    def advance(self, table: Table, seats_changed: bool = True) -> None:
        self.table = table
        self._forget_snapshots()
        if seats_changed:
            self._take_attendance()
        for watcher in self.watchers:
            watcher.wake.set()

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat, or None for a spectator. Asking counts as being present."""
        if token is None:
            return None
        seat, person = self.table.admit(token)
        self.last_seen[person.id] = time.monotonic()
        return seat

    def snapshot(self, seat: int | None) -> str:
        if seat not in self._snapshots:
            if self._public is None:
                self._public = to_json(public_part(self.table, self.connected))
            private = to_json(private_part(self.table, seat))
            self._snapshots[seat] = f'{private[:-1]},"table":{self._public}}}'
        return self._snapshots[seat]

    def watch(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._take_attendance()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.used = time.monotonic()
        self._take_attendance()

    def announce(self, note: dict[str, object]) -> None:
        message = to_json(note)
        for watcher in self.watchers:
            watcher.note(message)

    def _take_attendance(self) -> None:
        tokens = {watcher.token for watcher in self.watchers}
        connected = frozenset(p.id for p in self.table.people if tokens.intersection(p.tokens))
        if connected != self.connected:
            self.last_seen |= dict.fromkeys(self.connected - connected, time.monotonic())
            self.connected = connected
            self._forget_snapshots()
            self.announce({"type": "presence", "connected": sorted(connected)})

    def _forget_snapshots(self) -> None:
        self._public = None
        self._snapshots = {}
