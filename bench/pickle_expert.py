"""How often Pickle's expert wins, how long it thinks, and whether its hints' chances come true.

python -m bench.pickle_expert [--games N] [--peer CHECKOUT] [--plot FILE] [MATCH ...]

A match is BOT:RIVAL:PLAYERS[:PRESET]. Besides the levels, "network" is the expert with neither
Numba nor NumPy, and "peer" is the expert of another checkout. Rivals joined by + have an equal
share of the games. Seats rotate, every run has fresh seeds, and a stalemate is not a win.
"""

import argparse
import os
import secrets
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

import facedown
from facedown.core.contract.odds import wilson
from facedown.games.pickle.expert import kernel

MATCHES = (
    *(f"network:{rest}" for rest in ("greedy:2", "greedy:4", "medium:2", "bully:2")),
    *(f"expert:{rest}" for rest in ("greedy:2", "greedy:4", "medium:2", "bully:2")),
    "expert:greedy+expert:2",
    "network:greedy:2:palace",
    "expert:greedy:2:palace",
)
HINTS = 0.05  # The share of choices at which a hint is asked for.
PEER = """import sys, facedown
for line in sys.stdin:
    print(facedown.bot("expert", 1).choose(facedown.View.from_json(line)), flush=True)"""


class Played(NamedTuple):
    won: bool
    stalemate: bool
    seconds: list[float]  # Of CPU, for each real choice.
    hinted: list[float]  # The chances that hints gave.


@cache
def _peer(checkout: Path) -> Callable[[facedown.View], str]:
    pipe, environment = subprocess.PIPE, os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, "-P", "-c", PEER]
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)

    def choose(view: facedown.View) -> str:
        assert process.stdout
        print(view.to_json(), file=process.stdin, flush=True)
        return process.stdout.readline().strip()

    return choose


def _prepare(mine: str) -> None:
    if mine == "network":
        sys.modules.update(numba=None, numpy=None)  # type: ignore[call-overload]
        warnings.simplefilter("ignore")
    kernel.load()


def one_game(match: str, peer: Path, seed: int) -> Played:
    mine, theirs, players, preset = [*match.split(":"), "pickle"][:4]
    game, seat = facedown.new("pickle", int(players), {"preset": preset}, seed), seed % int(players)
    seconds, hinted, luck = [], [], Random(seed)
    theirs = luck.choice(theirs.split("+"))
    me = facedown.bot("expert" if mine == "network" else mine, seed).choose
    rival = _peer(peer) if theirs == "peer" else facedown.bot(theirs, seed).choose
    while not game.over:
        view = game.view(game.to_act[0])
        start = time.process_time()
        move = me(view) if view.seat == seat else rival(view)
        if view.seat == seat and view.legal[1:] and any(m.verb != "flip" for m in view.legal):
            seconds.append(time.process_time() - start)
            if luck.random() < HINTS and not game.state.out:
                hinted.append(facedown.advise(view)[0].value)
        game.play(game.to_act[0], move)
    stalemate = bool(game.state.stalemate)
    return Played(seat in game.winners and not stalemate, stalemate, seconds, hinted)


def calibration(played: list[Played]) -> list[tuple[float, float]]:
    """For each tenth of the scale that has enough hints: their mean, and how often the seat won."""
    hints = [(chance, game.won) for game in played for chance in game.hinted]
    tenths = ([each for each in hints if min(int(10 * each[0]), 9) == n] for n in range(10))
    return [
        (fmean(chance for chance, _ in part), fmean(won for _, won in part))
        for part in tenths
        if len(part) >= 40
    ]


def draw(curves: dict[str, list[tuple[float, float]]], file: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure((6, 5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], ":", color="gray")
    for match, points in curves.items():
        axes.plot(*zip(*points, strict=True), "o--" if "network" in match else "s-", label=match)
    axes.set(xlabel="The chance that the hint gave", ylabel="How often the seat won")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend(fontsize="small")
    figure.savefig(file)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--plot", type=Path)
    parser.add_argument("matches", nargs="*", default=MATCHES)
    asked, curves = parser.parse_args(), {}
    for match in asked.matches:
        first, (mine, *_) = secrets.randbits(48), match.split(":")
        with ProcessPoolExecutor(initializer=_prepare, initargs=(mine,)) as pool:
            seeds = range(first, first + asked.games)
            played = list(pool.map(partial(one_game, match, asked.peer), seeds, chunksize=5))
        wins, times = sum(game.won for game in played), [s for g in played for s in g.seconds]
        low, high = wilson(wins, asked.games)
        curves[match] = calibration(played)
        print(
            f"{match:24} wins {wins / asked.games:.1%} ({low:.1%} to {high:.1%}) of "
            f"{asked.games}, {sum(game.stalemate for game in played)} stalemates; a choice takes "
            f"{fmean(times):.3f} s, p99 {quantiles(times, n=100)[-1]:.3f} s\n    said, and won:",
            *(f"{said:.0%} {won:.0%};" for said, won in curves[match]),
            flush=True,
        )
    if asked.plot:
        draw(curves, asked.plot)


if __name__ == "__main__":
    main()
