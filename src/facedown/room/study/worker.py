"""A desk in a process of its own, where study can take neither the tables' time nor their memory.

Run as a program, this is that process. Orders and steps are pickled over its standard streams.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from facedown.bots.advice import compile_in_background
from facedown.games.installed import add_installed
from facedown.room.table.refusal import Refusal

from .desk import Desk, Order, Step

MOST_MEGABYTES = 500
LONGEST_SLICE = 60  # Seconds. Only odds can't pause, and the slowest take a few.
UNWANTED_SLICE = 5  # To stop a worker costs its other jobs their progress, so it gets this long.
NICENESS = 3  # Tables come first, but on a busy machine much more would starve the study.
CLOSING_SECONDS = 1
LOOK_SECONDS = 0.1
OUT_OF_MEMORY = 75  # The exit status.


class WorkerDesk(Desk):
    """Its process starts with the first order, and again with the next after it has gone."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, "study")

    def has_forgotten(self) -> bool:
        if self._process and self._process.poll() is not None:
            self._clear_away()
        return self._process is None

    async def step(self, order: Order, wanted: Callable[[], bool]) -> Step:
        exchange = asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, order)
        started, overran = time.monotonic(), False
        while not (await asyncio.wait([exchange], timeout=LOOK_SECONDS))[0]:
            limit = LONGEST_SLICE if wanted() else UNWANTED_SLICE
            if self._process and time.monotonic() - started > limit:
                overran = True
                self._process.kill()
        outcome = exchange.result()
        if isinstance(outcome, Step):
            return outcome
        if overran:
            raise Refusal("too_large", "This takes longer to work out than the room allows.")
        if outcome == OUT_OF_MEMORY:
            raise Refusal("too_large", "This takes more memory to work out than the room allows.")
        raise Refusal("study_failed", "The room's work on this stopped before it had the answer.")

    def _exchange(self, order: Order) -> Step | int | None:
        """The step, or else the exit status of a process that has gone."""
        try:
            process = self._process = self._process or _start()
            assert process.stdin
            assert process.stdout
            pickle.dump(order, process.stdin)
            process.stdin.flush()
            step: Step = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            return self._clear_away()
        return step

    def _clear_away(self) -> int | None:
        process, self._process = self._process, None
        if process is None:
            return None
        with suppress(OSError), process:  # That closes its pipes, and waits for it.
            pass
        return process.wait()

    def close(self) -> None:
        process, ending = self._process, self._thread.submit(self._clear_away)
        if wait([ending], CLOSING_SECONDS).not_done and process:
            process.kill()
        self._thread.shutdown()


def _start() -> subprocess.Popen[bytes]:
    """In a group of its own, as Ctrl-C is for the server, which then closes its workers."""
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=flags)
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)
    os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
    return process


def _watch_memory() -> None:
    import psutil

    while psutil.Process().memory_info().rss < MOST_MEGABYTES * 10**6:
        time.sleep(LOOK_SECONDS)
    os._exit(OUT_OF_MEMORY)


def _serve() -> None:
    """Until the server has gone, however it went."""
    threading.Thread(target=_watch_memory, daemon=True).start()
    add_installed()
    compile_in_background()  # It waits for the server's own compiler, and no review does.
    desk, steps, sys.stdout = Desk(), sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), steps:
        while True:
            pickle.dump(desk.work(pickle.load(sys.stdin.buffer)), steps)
            steps.flush()


if __name__ == "__main__":
    _serve()
