"""Handing batches to threads, processes or a Dask cluster, all as standard executors."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from multiprocessing.process import BaseProcess
from typing import NamedTuple, TypeVar

from facedown.core.contract.kernel import Tally, WeakExpertWarning
from facedown.core.errors import UserError, first_line, quote
from facedown.core.extras import missing
from facedown.core.signals import children_deaf_to_ctrl_c, held_back
from facedown.games.installed import add_installed

from .batches import Trial, play_batch

CONNECT_SECONDS = 10
AHEAD_FOR_A_WORKER = 16
AHEAD_ON_A_CLUSTER = 1000
MOST_PROCESSES_ON_WINDOWS = 61

Job = TypeVar("Job")
Done = TypeVar("Done")


class WorkersLost(UserError):
    """No more games can be played. Those that were counted are sound."""


class Pool(NamedTuple):
    executor: Executor | None  # Without one, batches are played right here.
    ahead: int  # How many batches may be handed out and not yet counted.


def start_worker() -> None:
    """Ctrl-C and any warning are for the parent, and a worker doesn't outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore", WeakExpertWarning)

    add_installed()

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            _kill_descendants(os.getpid())
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def _kill_descendants(pid: int | None) -> None:
    import psutil

    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()


def kill_family(process: BaseProcess) -> None:
    """Somebody's own bot may never finish, and nor may a program that it started."""
    import psutil

    if process.is_alive():
        with suppress(psutil.Error):
            psutil.Process(process.pid).suspend()  # Or it could start another meanwhile.
        _kill_descendants(process.pid)
        process.kill()


def process_count(wanted: int) -> int:
    return min(wanted, MOST_PROCESSES_ON_WINDOWS) if sys.platform == "win32" else wanted


@contextmanager
def processes(workers: int) -> Iterator[Pool]:
    workers, others = process_count(workers), set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), start_worker)
    try:
        yield Pool(executor, AHEAD_FOR_A_WORKER * workers)
    except BrokenProcessPool:
        raise WorkersLost("A worker was stopped, perhaps for want of memory.") from None
    finally:
        with held_back():
            for worker in set(multiprocessing.active_children()) - others:
                kill_family(worker)
            executor.shutdown(cancel_futures=True)


@contextmanager
def local(trial: Trial, workers: int) -> Iterator[Pool]:
    """The kernel releases the GIL, so threads are enough for it."""
    if workers == 1:
        yield Pool(None, 0)
    elif trial.in_kernel:
        executor = ThreadPoolExecutor(workers)
        try:
            yield Pool(executor, AHEAD_FOR_A_WORKER * workers)
        finally:
            with held_back():
                executor.shutdown(cancel_futures=True)
    else:
        with processes(workers) as pool:
            yield pool


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    """Dask hands a lost worker's batches to the others."""
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError:
        raise UserError(missing("--scheduler", "Dask", "cluster")) from None
    try:
        # A Client that fails to connect takes long to say so, and then hangs as it is collected.
        socket.create_connection(get_address_host_port(address), CONNECT_SECONDS).close()
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, OverflowError, NotImplementedError):
        raise UserError(f"No Dask scheduler answers at {quote(address)}.") from None
    with client:
        try:
            yield Pool(client.get_executor(pure=False), AHEAD_ON_A_CLUSTER)
        except UserError:
            raise
        except Exception as error:  # Dask has many kinds, and passes on those of its workers.
            cause = f"{type(error).__name__}: {first_line(error)}".rstrip(":. ")
            raise WorkersLost(f"The cluster failed with {cause}.") from None


def split(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def in_order(work: Callable[[Job], Done], jobs: Iterable[Job], pool: Pool) -> Iterator[Done]:
    """Whenever it is stopped, what it gave is of the first jobs."""
    if pool.executor is None:
        yield from map(work, jobs)
        return
    waiting: deque[Future[Done]] = deque()
    spawns = isinstance(pool.executor, ProcessPoolExecutor)
    for job in jobs:
        with children_deaf_to_ctrl_c() if spawns else nullcontext():
            waiting.append(pool.executor.submit(work, job))
        while waiting and (len(waiting) >= pool.ahead or waiting[0].done()):
            yield _result(waiting.popleft())
    while waiting:
        yield _result(waiting.popleft())


def tallies(trial: Trial, games: int, pool: Pool) -> Iterator[Tally]:
    return in_order(partial(play_batch, trial), split(range(games), trial.batch_size), pool)


def _result(future: Future[Done]) -> Done:
    while not future.done():
        wait([future], 0.2)  # On Windows, Ctrl-C doesn't end a wait.
    return future.result()
