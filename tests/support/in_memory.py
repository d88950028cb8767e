"""The browser's binding in this Python, on a store in memory and a clock that the tests move."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from facedown.browser.binding import BrowserRoom
from facedown.room.host.clock import Clock


@dataclass
class MemoryStore:
    """As web/js/offline/store.js, with its rows in dictionaries."""

    rows: dict[str, Any] = field(
        default_factory=lambda: {"entries": {}, "records": {}, "groups": {}}
    )
    trouble: str = ""

    async def log(self, code: str, after: int) -> str:
        entries = self.rows["entries"].get(code, [])[after:]
        await asyncio.sleep(0)
        return f"[{','.join(entries)}]"

    async def append(self, code: str, version: int, entry: str, game_id: str, record: str) -> bool:
        log = self.rows["entries"].setdefault(code, [])
        if version <= len(log):
            return False
        log.append(entry)
        self.rows["records"] |= {game_id: record} if record else {}
        return True

    async def read(self, kind: str, key: str) -> str:
        return str(self.rows[kind].get(key, ""))

    async def write(self, kind: str, key: str, text: str) -> None:
        self.rows[kind][key] = text
        if not text:
            del self.rows[kind][key]


@dataclass(eq=False)
class _Alarm:
    at: float
    action: Callable[[], None]
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class MovedClock(Clock):
    def __init__(self) -> None:
        self._seconds = 1_800_000_000.0
        self._alarms: list[_Alarm] = []
        self._steps = 0.0

    def now(self) -> float:
        return self._seconds + self._steps

    def monotonic(self) -> float:
        return self._seconds

    def step(self, seconds: float) -> None:
        """Set the date forward or back. No time passes."""
        self._steps += seconds

    def sleep(self, seconds: float) -> None:
        """Time passes and no alarm rings, as while a Windows laptop is shut."""
        self._seconds += seconds

    def call_later(self, seconds: float, action: Callable[[], None]) -> _Alarm:
        self._alarms.append(alarm := _Alarm(self._seconds + max(seconds, 0), action))
        return alarm

    async def skip(self, seconds: float) -> None:
        """Ring each alarm at its own time, and let what it starts finish."""
        end = self._seconds + seconds
        while due := [alarm for alarm in self._alarms if alarm.at <= end and not alarm.cancelled]:
            alarm = min(due, key=lambda each: each.at)
            self._seconds, alarm.cancelled = max(alarm.at, self._seconds), True
            alarm.action()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        self._seconds = end


class Tab:
    """One tab's room. `shown` has what each watcher was sent."""

    def __init__(self, store: MemoryStore, pace: float = 0, **timing: Any) -> None:
        self.store, self.clock = store, MovedClock()
        self.shown: dict[int, list[Any]] = {}
        self.binding = BrowserRoom(store, self._show, pace)
        room = self.binding.room
        self.binding.room = replace(room, clock=self.clock, timing=replace(room.timing, **timing))

    def _show(self, watcher: int, text: str) -> None:
        message = json.loads(text)
        if "code" in message:
            stored = len(self.store.rows["entries"][message["code"]])
            assert message["version"] <= stored, "It was shown before it was stored."
        self.shown.setdefault(watcher, []).append(message)

    async def ask(self, path: str, token: str = "", body: object = None) -> Any:
        text = "" if body is None else json.dumps(body)
        return json.loads(await self.binding.request(path, token, text))
