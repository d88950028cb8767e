"""A room on several servers. Each keeps its own cache of tables, and the database is the truth."""

import asyncio
import contextlib
import logging
from collections.abc import Iterable
from dataclasses import dataclass

from facedown.room.host.live import Draft, LiveTable, Watcher
from facedown.room.host.room import Room
from facedown.room.host.turns import TAKEOVER_SECONDS
from facedown.room.storage.postgres import SharedStore
from facedown.room.table.entries import Entry
from facedown.room.table.refusal import Damaged, NeedsItsGame, Refusal

from .notify import Note, Notifier

log = logging.getLogger(__name__)

PULSE_SECONDS = 1
SILENT_SECONDS = 6  # After this long, a server's people count as gone.
SWEEP_PULSES = 3  # Each watched table is checked so often, for a note that never came.
OWED_SECONDS = 24 * 3600  # A move that has been owed for longer waits until somebody looks.


@dataclass(eq=False, kw_only=True)
class SharedRoom(Room):
    store: SharedStore

    def __post_init__(self) -> None:
        super().__post_init__()
        self._notifier = Notifier(self.store.connection_settings, self._heard, self._listening)
        self._peers: dict[str, float] = {}  # When each other server was last heard.
        self._hearing = False
        self._behind: set[str] = set()
        self._fell_behind = asyncio.Event()
        self._lost_store = False

    async def run(self) -> None:
        await asyncio.gather(self._notifier.run(), self._beat(), self._follow(), self._sweep())

    def tell_peers(self, *note: object) -> None:
        if self._peers:
            self._notifier.send(*note)

    def watch(self, live: LiveTable, watcher: Watcher) -> None:
        super().watch(live, watcher)
        self._look_at([live])  # A note may have come while nobody here was waiting for it.

    def _listening(self, hearing: bool) -> None:
        """While we can't hear, nobody is taken for gone. Afterwards, all is asked and told anew."""
        self._hearing = hearing
        if hearing:
            self._peers = dict.fromkeys(self._peers, self.clock.monotonic())
            self._notifier.send("who", None)
            self._report(self.tables.values())
            self._look_at(self.tables.values())

    def _heard(self, peer: str, notes: list[Note]) -> None:
        if peer not in self._peers:
            log.info("Another server is there.", extra={"peer": peer})
            self._notifier.send("who", None)
        self._peers[peer] = self.clock.monotonic()
        for kind, code, *details in notes:
            live = self.tables.get(code)
            if kind == "who" and code is None:
                self._report(self.tables.values())
            elif live is None:
                continue
            elif kind == "moved" and details[0] > live.table.version:
                self._look_at([live])
            elif kind == "who":
                self._report([live])
            elif kind == "here":
                self._place(live, peer, details[0])
            elif kind == "said":
                live.announce(details[0])
            elif kind == "drafted":
                live.drafts[details[0]] = Draft(*details[1])

    def _report(self, tables: Iterable[LiveTable]) -> None:
        for live in tables:
            if live.watchers:
                self._notifier.send("here", live.table.code, sorted(live.here or ()))

    def _place(self, live: LiveTable, peer: str, people: list[int] | None) -> None:
        watched = live.watched
        live.place(peer, people)
        self._turns.attend(live)
        if live.watched and not watched:
            self._turns.plan(live)

    async def _beat(self) -> None:
        while True:
            self._notifier.send("alive", None)
            for peer, heard in list(self._peers.items()):
                if self._hearing and self.clock.monotonic() - heard > SILENT_SECONDS:
                    log.warning("Another server has gone quiet.", extra={"peer": peer})
                    del self._peers[peer]
                    for live in [each for each in self.tables.values() if peer in each.elsewhere]:
                        self._place(live, peer, None)
            await asyncio.sleep(PULSE_SECONDS)

    def _look_at(self, tables: Iterable[LiveTable]) -> None:
        """One that nobody here is waiting on catches up when it is next asked for."""
        self._behind.update(live.table.code for live in tables if live.watchers or live.turn)
        if self._behind:
            self._fell_behind.set()

    async def _follow(self) -> None:
        """All the tables that fell behind meanwhile are read in one query."""
        while True:
            await self._fell_behind.wait()
            self._fell_behind.clear()
            codes, self._behind = self._behind, set()
            known = {c: self.tables[c].table.version for c in codes if c in self.tables}
            with contextlib.suppress(Refusal):  # The sweep will ask again.
                for code, entries in (await asyncio.to_thread(self.store.news, known)).items():
                    if live := self.tables.get(code):
                        self._take_news(live, known[code], entries)

    def _take_news(self, live: LiveTable, version: int, entries: list[Entry]) -> None:
        if live.lock.locked():  # It may be our own write, whose answer is on its way.
            self.clock.call_later(0.02, lambda: self._look_at([live]))
            return
        try:
            self._take_in(live, entries[live.table.version - version :])
        except (
            Damaged,
            NeedsItsGame,
        ):  # Or a newer Facedown wrote it. The other tables must go on.
            self._forget(live)
        except Exception:
            log.exception("A table's log can't be followed.")
            self._forget(live)

    async def _sweep(self) -> None:
        """Make up for lost notes, and take over the moves that a dead server owed."""
        since, pulse = self.clock.now() - OWED_SECONDS, 0
        while True:
            until, pulse = self.clock.now() - TAKEOVER_SECONDS, pulse + 1
            try:
                owed = await asyncio.to_thread(self.store.owed, since, until)
                for code in owed:
                    await self._adopt(code)
                since = until - SILENT_SECONDS  # An entry's time is from before its commit.
                self._store_answers(True)
            except Refusal as refusal:
                self._store_answers(isinstance(refusal, Damaged))
            self._look_at(list(self.tables.values())[pulse % SWEEP_PULSES :: SWEEP_PULSES])
            await asyncio.sleep(PULSE_SECONDS)

    async def _adopt(self, code: str) -> None:
        try:
            await self.table(code)
        except Refusal as refusal:
            if refusal.code == "store_unavailable":
                raise
        except Exception:
            log.exception("A table's log can't be followed.")

    def _store_answers(self, answers: bool) -> None:
        """People are told at every pulse while it is away, and once when it is back."""
        if answers == self._lost_store:
            log.warning("The database is back." if answers else "The database is away.")
        if self._lost_store or not answers:
            for live in self.tables.values():
                live.announce({"type": "store", "answers": answers})
        self._lost_store = not answers
