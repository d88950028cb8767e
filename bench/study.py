"""How long advice, odds and reviews take with default options. The peer is the medium bot."""

import subprocess
import sys
import time
from statistics import median

import facedown

GAMES = 10


def one_game(game_id: str, seed: int, medium: list[float], advice: list[float]) -> facedown.Game:
    game, bot = facedown.new(game_id, seed=seed), facedown.bot("medium", seed)
    while not game.over:
        view = game.view(game.to_act[0])
        start = time.perf_counter()
        move = bot.choose(view)
        middle = time.perf_counter()
        facedown.advise(view)
        medium.append(middle - start)
        advice.append(time.perf_counter() - middle)
        game.play(game.to_act[0], move)
    return game


def command(*arguments: str, given: str = "") -> float:
    start = time.perf_counter()
    whole = [sys.executable, "-m", "facedown", *arguments]
    subprocess.run(whole, input=given, text=True, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


if __name__ == "__main__":
    print("Odds and reviews are whole commands, each in a fresh process.")
    for name in sys.argv[1:] or facedown.GAMES:
        medium: list[float] = []
        advice: list[float] = []
        records = [one_game(name, seed, medium, advice).record().to_json() for seed in range(GAMES)]
        odds = median(command("odds", name) for _ in range(3))
        review = median(
            command("review", "/dev/stdin", "--seat", "0", given=r) for r in records[:3]
        )
        print(
            f"{name:16} medium {1e3 * median(medium):4.2f} ms   advice median "
            f"{1e3 * median(advice):5.2f} ms, slowest {1e3 * max(advice):5.1f} ms   "
            f"odds {odds:.2f} s   review {review:.2f} s"
        )
