"""A table in memory, with those who are watching it. All of it can be rebuilt from the log."""

import asyncio
import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

from facedown.games import find
from facedown.room.study.catalog import REACTIONS
from facedown.room.table.model import Person, Table
from facedown.room.table.refusal import Refusal, refusing_as
from facedown.room.table.seating import heir
from facedown.room.table.together import Together

from .clock import Alarm, Clock
from .encoding import Encode, Snapshots

REACTION_SECONDS = 2
PRESENT_SECONDS = 25  # How long somebody with no socket counts as being at the table.
GRACE_SECONDS = 10  # A turn with less than this left when its table is loaded begins again.
CLOCKS_AGREE_SECONDS = 1  # Those of several servers.
STEP_SECONDS = 0.5  # A clock that is out by more than this has been changed, or has slept.


class Draft(NamedTuple):
    """Moves that somebody has laid out but not confirmed, from one of their decisions on."""

    game_id: str
    decision: int
    moves: list[str]


class Watcher(Protocol):
    """One open socket. None of its methods may wait."""

    token: str | None
    heard: float  # When it was last known to be there.

    def show(self, snapshot: str) -> None: ...
    def note(self, message: str) -> None: ...
    def dismiss(self, refusal: Refusal) -> None: ...


def _still_choosing(before: Table, after: Table) -> tuple[int, ...] | None:
    """Who has yet to choose, if all play at once and the card has not been turned between these."""
    old, new = (table.match and table.match.game for table in (before, after))
    same = isinstance(old, Together) and isinstance(new, Together) and old.round is new.round
    return after.started().game.to_act if same else None


class LiveTable:
    def __init__(
        self, table: Table, clock: Clock, encode: Encode, tell_peers: Callable[..., None]
    ) -> None:
        self.table, self.clock, self._encode = table, clock, encode
        self.forgotten = False
        self.following = False  # Another server or tab wrote the latest entry, and owes the next.
        self.lock = asyncio.Lock()
        self.doubtful = False  # A write's outcome is unknown, so the log may be ahead.
        self.watchers: dict[Watcher, int | None] = {}  # Each with its seat.
        self.here: frozenset[int] | None = None  # Who has a socket to this server, if any is open.
        self.elsewhere: dict[str, frozenset[int]] = {}  # The same, by other server.
        self.connected: frozenset[int] = frozenset()
        self._tell_peers = tell_peers
        self.used = self.clock.monotonic()
        self.last_heard: dict[int, float] = {}
        self.guests_since: float | None = None  # When the host last ceased to be here alone.
        self._epoch = clock.now() - clock.monotonic()  # As it was when this turn began.
        left = table.deadline - clock.now() if table.deadline else 0
        self.turn_ends = clock.monotonic() + left
        # A deadline that came while nobody was here, or that was set by a clock which has since
        # been put back. The turn begins again when somebody is here.
        believable = GRACE_SECONDS <= left <= (table.timer or 0) + CLOCKS_AGREE_SECONDS
        self.missed_deadline = None if believable else table.deadline
        self.drafts: dict[int, Draft] = {}
        self.last_reacted: dict[int, float] = {}
        self.turn: Alarm | None = None
        self.seat_watch: Alarm | None = None
        self._snapshots: Snapshots | None = None

    def advance(self, table: Table, seats_changed: bool) -> None:
        if table.host != self.table.host:
            self.guests_since = None
        if table.deadline != self.table.deadline:
            self._begin_turn(table.timer or 0)
        before, self.table = self.table, table
        self._snapshots = None
        if seats_changed:
            self._reseat_watchers()
        # Forty sealed choices would otherwise send every phone forty snapshots.
        waiting = None if seats_changed else _still_choosing(before, table)
        for watcher, seat in self.watchers.items():
            if waiting is None or (seat is not None and table.seats[seat] != before.seats[seat]):
                watcher.show(self.snapshot(seat))
        if waiting is not None:
            self.announce({"type": "choosing", "version": table.version, "waiting": waiting})

    def _begin_turn(self, seconds: int) -> None:
        """It is timed from when we heard of it, so no other server's clock can cut it short."""
        self.turn_ends = self.clock.monotonic() + seconds
        before, self._epoch = self._epoch, self.clock.now() - self.clock.monotonic()
        if abs(self._epoch - before) > STEP_SECONDS:
            self.announce({"type": "pong", "time": self.clock.now()})

    def pong(self) -> dict[str, object]:
        """The time, for counting down to the deadline. So it never jumps during a timed turn."""
        steady = self._epoch + self.clock.monotonic()
        return {"type": "pong", "time": steady if self.table.deadline else self.clock.now()}

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat, or None for a spectator. Asking counts as being present."""
        if token is None:
            return None
        seat, person = self.table.identify(token)
        self.last_heard[person.id] = self.clock.monotonic()
        return seat

    def is_present(self, person_id: int) -> bool:
        silence = self.clock.monotonic() - self.last_heard.get(person_id, -math.inf)
        return person_id in self.connected or silence < PRESENT_SECONDS

    @property
    def absent(self) -> set[int]:
        people = (*self.table.humans, *self.table.latecomers)
        return {person.id for person in people if not self.is_present(person.id)}

    @property
    def timer_waits(self) -> bool:
        return self.missed_deadline is not None and self.missed_deadline == self.table.deadline

    @property
    def attended(self) -> bool:
        return any(self.is_present(person.id) for person in self.table.humans)

    def snapshot(self, seat: int | None) -> str:
        if self._snapshots is None:
            self._snapshots = Snapshots(self.table, self.connected, self._encode)
        return self._snapshots.of(seat)

    def watch(self, watcher: Watcher) -> None:
        seat = self.seat_of(watcher.token)
        self.watchers[watcher] = seat
        self._take_attendance()
        watcher.show(self.snapshot(seat))

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.pop(watcher, None)
        self.used = self.clock.monotonic()
        self._take_attendance(watcher.heard)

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
        message = self._encode(note)
        for watcher in self.watchers:
            watcher.note(message)

    def react(self, token: str | None, reaction: str) -> None:
        seat, person = self.table.admit(token)
        if reaction not in REACTIONS:
            raise Refusal("malformed", f"A reaction is one of: {' '.join(REACTIONS)}")
        now = self.clock.monotonic()
        if now - self.last_reacted.get(person.id, -REACTION_SECONDS) < REACTION_SECONDS:
            raise Refusal("too_many", "Wait a moment before you react again.")
        self.last_reacted[person.id] = now
        self.announce(note := {"type": "reaction", "seat": seat, "reaction": reaction})
        self._tell_peers("said", self.table.code, note)

    def keep_draft(self, token: str | None, decision: int, moves: list[str]) -> None:
        _, person = self.table.admit(token)
        match = self.table.started()
        with refusing_as("illegal_move"):
            moves = [find(self.table.game).grammar.read(move) for move in moves]
        self.drafts[person.id] = draft = Draft(match.id, decision, moves)
        self._tell_peers("drafted", self.table.code, person.id, list(draft))

    def drafted_move(self, person: Person) -> str | None:
        """What the person had laid out for their present decision."""
        draft, match = self.drafts.get(person.id), self.table.match
        if draft is None or match is None or draft.game_id != match.id:
            return None
        return dict(enumerate(draft.moves, draft.decision)).get(person.decision)

    def _reseat_watchers(self) -> None:
        for watcher in list(self.watchers):
            try:
                token = watcher.token
                self.watchers[watcher] = None if token is None else self.table.identify(token)[0]
            except Refusal as refusal:
                del self.watchers[watcher]
                watcher.dismiss(refusal)
        self._take_attendance()

    def _take_attendance(self, last_heard: float | None = None) -> None:
        """Whoever has gone was `last_heard` then, or else just now."""
        tokens = {watcher.token for watcher in self.watchers}
        people = (*self.table.people, *self.table.waiting)
        ids = (person.id for person in people if not tokens.isdisjoint(person.tokens))
        here = frozenset(ids) if self.watchers else None
        if here != self.here:
            self.here = here
            self._tell_peers("here", self.table.code, None if here is None else sorted(here))
        connected = (here or frozenset()).union(*self.elsewhere.values())
        if connected != self.connected:
            for gone in self.connected - connected:
                heard = last_heard or self.clock.monotonic()
                self.last_heard[gone] = max(heard, self.last_heard.get(gone, heard))
            self.connected = connected
            self._snapshots = None
            self.announce({"type": "presence", "connected": sorted(connected)})
        if heir(self.table, connected) is not None:
            self.guests_since = self.guests_since or self.clock.monotonic()
        elif self.table.host in connected:
            self.guests_since = None
