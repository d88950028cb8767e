"""Where a room's thinking is done: bots' choices, hints, study, and reading long logs."""

import asyncio
import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypeVar

from facedown.bots.levels import bot
from facedown.core.contract.search_effort import EFFORT
from facedown.core.moves import Move
from facedown.core.view import View
from facedown.room.study.desk import Desk
from facedown.room.study.queue import Studies

T = TypeVar("T")
Lane = Literal["expert", "bot", "coach", "reading"]

EXPERTS = 2
STUDY_WORKERS = min(max((os.cpu_count() or 1) // 2, 2), 4)
LATE_SECONDS = 0.025  # An alarm this late shows that the event loop has too much to do.
BREATH_SECONDS = 0.0001
LEAST_EFFORT = 0.1  # Below it, an expert plays as medium.


def effort(ahead: int, late: float) -> float:
    """Given the searches that are under way or waiting, and how late this bot's alarm was."""
    return min(1, EXPERTS / (ahead + 1), LATE_SECONDS / max(late, LATE_SECONDS)) ** 2


def _choose(level: str, view: View, share: float, seed: str | None) -> Move:
    EFFORT.set(share)
    return bot(level, seed).choose(view)


class Workers:
    """Does all work on the spot, as a browser's worker must."""

    def __init__(self, desks: Sequence[Desk] = ()) -> None:
        self.studies = Studies(desks or [Desk()])
        self.chore = asyncio.Lock()

    async def give_way(self) -> None:
        """For a long chore on the event loop, between its pieces.

        However many chores there are, the loop does one piece and then all else that is waiting.
        """
        async with self.chore:
            await asyncio.sleep(0)

    async def run(self, lane: Lane, work: Callable[..., T], *details: object) -> T:
        return work(*details)

    async def choose(self, level: str, view: View, late: float, seed: str | None) -> Move:
        return _choose(level, view, 1, seed)

    def close(self) -> None:
        self.studies.close()


class ServerWorkers(Workers):
    """Study has processes of its own, and each lane has threads, so a table queues behind neither.

    Under load, experts think less so that nobody waits longer.
    """

    def __init__(self, counts: Counter[str]) -> None:
        from facedown.room.study.worker import WorkerDesk

        super().__init__([WorkerDesk() for _ in range(STUDY_WORKERS)])
        self._counts = counts
        self._searching = 0
        sizes = {"expert": EXPERTS, "bot": 1, "coach": 1, "reading": 1}
        self._lanes = {lane: ThreadPoolExecutor(size, lane) for lane, size in sizes.items()}

    async def give_way(self) -> None:
        """To threads as well. A loop that never waits takes the GIL back before they can wake."""
        await super().give_way()
        time.sleep(BREATH_SECONDS)  # noqa: ASYNC251

    async def run(self, lane: Lane, work: Callable[..., T], *details: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], work, *details)

    async def choose(self, level: str, view: View, late: float, seed: str | None) -> Move:
        share = effort(self._searching, late) if level == "expert" else 1
        self._counts["hurried"] += share < 1
        if level != "expert" or share < LEAST_EFFORT:
            return await self.run("bot", _choose, "medium" if share < 1 else level, view, 1, seed)
        self._searching += 1
        try:
            return await self.run("expert", _choose, level, view, share, seed)
        finally:
            self._searching -= 1

    def close(self) -> None:
        super().close()
        for threads in self._lanes.values():
            threads.shutdown(cancel_futures=True)
