"""`facedown simulate pickle` with greedy bots, beside OpenSpiel's C++ crazy_eights.

Facedown's figures are for the whole command, from starting Python to the printed summary.
OpenSpiel's games are played by its own random bots, so no Python runs between moves.
"""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from statistics import median
from typing import NamedTuple

import pyspiel

RUNS, PEER_GAMES = 3, 5000


class Run(NamedTuple):
    moves: int
    playing: float  # Seconds, without the start.
    cpu: float
    megabytes: float


def simulate(games: int, workers: int) -> Run:
    flags = f"simulate pickle --bots greedy --games {games} --workers {workers} --json"
    command = [sys.executable, "-m", "facedown", *flags.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout
        found = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    cpu = usage.ru_utime + usage.ru_stime
    return Run(found["moves"], found["seconds"], cpu, usage.ru_maxrss / 1024)


def crazy_eights(seed: int) -> tuple[float, float]:
    """Actions per CPU second: the players' alone, and with each card that is dealt or drawn."""
    game = pyspiel.load_game("crazy_eights")
    bots = [pyspiel.make_uniform_random_bot(seat, seed) for seat in range(game.num_players())]
    start, states = time.process_time(), [game.new_initial_state() for _ in range(PEER_GAMES)]
    for number, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed * PEER_GAMES + number)
    spent = time.process_time() - start
    movers = Counter(step.player >= 0 for state in states for step in state.full_history())
    return movers[True] / spent, movers.total() / spent


if __name__ == "__main__":
    simulate(1, 1)  # It compiles the kernel, if that was never done.
    alone = [simulate(5_000_000, 1) for _ in range(RUNS)]
    paired = [simulate(5_000_000, 2) for _ in range(RUNS)]
    ours = median(run.moves / run.cpu for run in alone)
    peer = map(median, zip(*map(crazy_eights, range(RUNS)), strict=True))
    print(f"Facedown Pickle         {ours / 1e6:5.1f} million moves per CPU second")
    for counted, theirs in zip(("moves", "actions"), peer, strict=True):
        print(
            f"OpenSpiel crazy_eights  {theirs / 1e6:5.2f} million {counted}: {ours / theirs:.1f}x"
        )
    one, two = (median(run.playing for run in runs) for runs in (alone, paired))
    print(f"Five million games take {one:.1f} s, or {two:.1f} s with two workers: {one / two:.2f}x")
    for size in (1_000_000, 10_000_000):
        print(f"Peak memory for {size:10,} games: {simulate(size, 2).megabytes:.0f} MB")
