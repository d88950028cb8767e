"""Moves per CPU second of the server, the time from a move to its broadcast, and memory.

Each table has four sockets, and a move counts once all four have it. Seating and dealing are not
timed, and a first game warms each server up.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

import psutil

from tests.support.server import QUICK, Server

HERE = Path(__file__).parent


class Load:
    def __init__(self, server: psutil.Process, generator: "subprocess.Popen[str]") -> None:
        self._server = server
        self._generator = generator

    def ask(self, order: object) -> tuple[list[float], float]:
        """The moves' times, and the CPU seconds that the server spent on them."""
        assert self._generator.stdin
        assert self._generator.stdout
        before = sum(self._server.cpu_times()[:2])
        print(order, file=self._generator.stdin, flush=True)
        times = json.loads(self._generator.stdout.readline())
        return times, sum(self._server.cpu_times()[:2]) - before

    def measure(self, name: str, games: int, first: int, last: int) -> float:
        """Time the moves from `first` to `last` of several games, and give their rate."""
        times: list[float] = []
        seconds = 0.0
        for _ in range(games):
            self.ask("deal")
            self.ask(first - 1)
            more, spent = self.ask(last - first + 1)
            times, seconds = times + more, seconds + spent
        cuts, memory = quantiles(times, n=100), self._server.memory_info().rss / 1e6
        rate = len(times) / seconds
        figures = f"{len(times):7} {rate:12.0f} {cuts[49]:7.0f} {cuts[98]:7.0f} {memory:5.0f}"
        print(f"{name:48}{figures}", flush=True)
        return rate


@contextmanager
def loaded(kind: str, pid: int, port: int, game: str, tables: int) -> Iterator[Load]:
    command = ["node", "load.js", kind, str(port), game, str(tables)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=HERE, stdin=pipe, stdout=pipe, text=True) as generator:
        load = Load(psutil.Process(pid), generator)
        load.ask("deal")
        load.ask(5200 // tables)
        yield load


@contextmanager
def facedown(game: str, tables: int, way: str = "socket") -> Iterator[Load]:
    with (
        tempfile.TemporaryDirectory(dir=HERE) as folder,  # On a real disk, as /tmp may not be.
        Server(Path(folder), *QUICK) as server,
        loaded(way, server.process.pid, server.port, game, tables) as load,
    ):
        yield load


@contextmanager
def boardgame(tables: int) -> Iterator[Load]:
    env, pipe = os.environ | {"NODE_ENV": "production"}, subprocess.PIPE
    with subprocess.Popen(["node", "peer.js"], cwd=HERE, env=env, stdout=pipe, text=True) as peer:
        try:
            port = next(int(line[5:]) for line in peer.stdout or () if line.startswith("port "))
            with loaded("boardgame", peer.pid, port, "color-game", tables) as load:
                yield load
        finally:
            peer.terminate()


def main() -> None:
    print(f"{'':48}  moves  moves/CPU s  p50 ms  p99 ms    MB")
    with boardgame(100) as load:
        theirs = load.measure("boardgame.io, Color Game, 100 tables", 3, 1, 52)
    with facedown("color-game", 100) as load:
        ours = load.measure("Facedown, Color Game, 100 tables", 3, 1, 52)
    print(f"Facedown makes {ours / theirs:.2f} times the moves per CPU second.")
    with facedown("color-game", 100, "http") as load:
        load.measure("Facedown, Color Game, 100 tables, moves by POST", 3, 1, 52)
    if "--short" in sys.argv:
        return
    with facedown("color-game", 1000) as load:
        load.measure("Facedown, Color Game, 1,000 tables", 1, 1, 52)
    with facedown("pickle", 100) as load:
        load.measure("Facedown, Pickle, 100 tables", 2, 1, 60)
    with facedown("guess-that-card", 100) as load:
        load.measure("Facedown, Guess That Card, moves 11 to 50", 2, 11, 50)
        load.measure("Facedown, Guess That Card, moves 281 to 320", 2, 281, 320)


main()
