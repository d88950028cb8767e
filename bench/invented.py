"""The expert of each example game against random players, and its time for a move.

Beside it, the same seats are played by `medium` and at random, on the same deals.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, stdev

import facedown
from facedown.core.contract.odds import around

EXAMPLES = sorted((Path(__file__).parents[1] / "examples/games").glob("*.py"))


def play(file: Path, level: str, number: int) -> tuple[float, list[float]]:
    """The bot's score if it is alone, or else its share of the win. And its CPU time by move."""
    game, times = facedown.new(file, seed=f"bench {number}"), []
    bot, rival, own = facedown.bot(level, 1), facedown.bot("random", 2), number % game.players
    while not game.over:
        seat = game.to_act[0]
        view, began = game.view(seat), time.process_time()
        game.play(seat, (bot if seat == own else rival).choose(view))
        if seat == own and len(view.legal) > 1:
            times.append(time.process_time() - began)
    share = (own in game.winners) / len(game.winners)
    return game.scores[0] if game.players == 1 else 100 * share, times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    with ProcessPoolExecutor() as pool:
        for file in EXAMPLES:
            for level in ("expert", "medium", "random"):
                played = list(pool.map(play, [file] * games, [level] * games, range(games)))
                results = [result for result, _ in played]
                times = [1000 * each for _, spent in played for each in spent]
                low, high = around(fmean(results), stdev(results), games)
                print(
                    f"{file.stem:16} {level:7} {fmean(results):5.1f} ({low:.1f} to {high:.1f})  "
                    f"a move: {fmean(times):.0f} ms, at most {max(times):.0f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main()
