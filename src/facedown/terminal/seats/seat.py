"""A place at a table, as a terminal sees it. The table may be in this process or in a room."""

import asyncio
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import TypeVar

from facedown.core.contract.advice import Advice
from facedown.core.errors import listed
from facedown.core.events import ToldEvent
from facedown.core.moves import Move
from facedown.core.text.words import Audience
from facedown.core.view import View
from facedown.games import find

T = TypeVar("T")

UNDO = {"undo": "take your move back, if you play alone: the game is then practice"}
TAKEN_BACK = "You took your move back. This game is practice."


async def in_thread(work: Callable[[], T]) -> T:
    """Unlike asyncio's own threads, this one can't hold up Ctrl-C if the work never ends."""
    done: Future[T] = Future()
    done.set_running_or_notify_cancel()

    def attempt() -> None:
        try:
            done.set_result(work())
        except BaseException as error:
            done.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return await asyncio.wrap_future(done)


class Quit(Exception):
    """The person at the terminal has had enough."""


class Seat(ABC):
    commands: Mapping[str, str] = {}  # Words of its own, with what each does.

    def __init__(self) -> None:
        self.game = ""
        self.view: View | None = None  # None until the deal.
        self.names: Sequence[str] = ()
        self.lobby: Sequence[str] = ()  # What to show until then.
        self.log: list[str] = []
        self.seen = 0  # How much of the log came before this seat's latest move.
        self.notice = ""  # What is amiss, for as long as it is.
        self.playing_on = False  # Through moves that are no choice, without being asked.
        self.on_change: Callable[[], None] = lambda: None
        self._changed = asyncio.Event()

    @abstractmethod
    async def run(self) -> None:
        """Keep the table going, until there is no more to play."""

    @abstractmethod
    async def play(self, move: Move) -> None: ...

    @abstractmethod
    async def advice(self) -> Sequence[Advice]: ...

    @abstractmethod
    def ready_for(self, typed: str | None) -> bool:
        """Whether a script's next line, or with None its end, can be taken yet."""

    def hurry(self) -> None:  # noqa: B027
        """Somebody is impatient for their turn. Only bots in this process can be hurried."""

    async def command(self, word: str) -> None:
        raise KeyError(word)

    @property
    def due(self) -> bool:
        return bool(self.view and self.view.legal)

    def heading(self) -> str:
        return find(self.game).info.name

    def prompt(self) -> str:
        """What this seat is to do, whom it waits for, or how the game ended."""
        view, story = self.view, find(self.game).story
        if view is None:
            return "Waiting for the deal."
        if view.over:
            return "Game over. " + story.verdict(view, Audience(view.seat, self.names))
        if view.legal:
            return story.prompt(view)
        return f"Waiting for {listed(self.names[seat] for seat in view.to_act)}."

    def note(self, events: Iterable[ToldEvent], viewer: int | None) -> None:
        """Add to the log, but not that another seat drew or chose something unseen."""
        unseen = ("draw", find(self.game).sealed)
        self.log += [
            event["text"]
            for event in events
            if event["seat"] == viewer or event["kind"] not in unseen or event["cards"]
        ]

    def changed(self) -> None:
        self.on_change()
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            await self._changed.wait()
