"""`facedown simulate pickle` with greedy bots, beside OpenSpiel's C++ crazy_eights.

Facedown's figures are for the whole command, from starting Python to the printed summary.
OpenSpiel's games are played by its random rollout evaluator, so no Python runs between moves.
"""

import json
import os
import subprocess
import sys
import time
from random import Random
from statistics import median
from typing import NamedTuple

import pyspiel

RUNS, ROLLOUTS, SAMPLE = 3, 20_000, 3000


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


def crazy_eights_length() -> tuple[float, float]:
    """The mean actions of a random game: the players' alone, and with dealing and drawing."""
    game, luck, moves, actions = pyspiel.load_game("crazy_eights"), Random(0), 0, 0
    for _ in range(SAMPLE):
        state = game.new_initial_state()
        while not state.is_terminal():
            moves, actions = moves + (not state.is_chance_node()), actions + 1
            state.apply_action(luck.choice(state.legal_actions()))
    return moves / SAMPLE, actions / SAMPLE


def crazy_eights_rate() -> float:
    """Games per CPU second. A search of one step evaluates only the position before the deal."""
    game, evaluator = pyspiel.load_game("crazy_eights"), pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    searcher = pyspiel.MCTSBot(game, evaluator, 2, 1, 100, False, 1, False)
    start = time.process_time()
    searcher.mcts_search(game.new_initial_state())
    return ROLLOUTS / (time.process_time() - start)


if __name__ == "__main__":
    simulate(1, 1)  # It compiles the kernel, if that was never done.
    alone = [simulate(5_000_000, 1) for _ in range(RUNS)]
    paired = [simulate(5_000_000, 2) for _ in range(RUNS)]
    ours = median(run.moves / run.cpu for run in alone)
    games = median(crazy_eights_rate() for _ in range(RUNS))
    print(f"Facedown Pickle         {ours / 1e6:5.1f} million moves per CPU second")
    for counted, length in zip(("moves", "actions"), crazy_eights_length(), strict=True):
        theirs = games * length
        print(
            f"OpenSpiel crazy_eights  {theirs / 1e6:5.2f} million {counted}: {ours / theirs:.1f}x"
        )
    one, two = (median(run.playing for run in runs) for runs in (alone, paired))
    print(f"Five million games take {one:.1f} s, or {two:.1f} s with two workers: {one / two:.2f}x")
    for size in (1_000_000, 10_000_000):
        print(f"Peak memory for {size:10,} games: {simulate(size, 2).megabytes:.0f} MB")
