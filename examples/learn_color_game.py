"""Learn the Color Game from rewards alone, and plot the progress against the exact optimum.

It needs the `rl` extra:  python examples/learn_color_game.py curve.png
"""

import argparse
from collections import defaultdict
from itertools import product
from math import comb
from typing import Any

import gymnasium
import numpy as np
from matplotlib.figure import Figure

from facedown import envs

POINTS = 20


class Learner:
    """A table of each action's mean reward in each position.

    A guess doesn't change which cards come next, so its own reward is all that it is worth, and
    nothing is lost by guessing at random while learning.
    """

    def __init__(self) -> None:
        self.tries: dict[bytes, list[int]] = defaultdict(lambda: [0, 0])
        self.means: dict[bytes, list[float]] = defaultdict(lambda: [0.5, 0.5])

    def learn(self, seen: dict[str, Any], action: int, reward: float) -> None:
        position = seen["observation"].tobytes()
        self.tries[position][action] += 1
        means = self.means[position]
        means[action] += (reward - means[action]) / self.tries[position][action]

    def best(self, seen: dict[str, Any]) -> int:
        red, black = self.means[seen["observation"].tobytes()]
        return int(black > red)


def practice(env: gymnasium.Env[Any, Any], learner: Learner, luck: np.random.Generator) -> None:
    seen, _ = env.reset(seed=int(luck.integers(2**62)))
    for action in luck.integers(2, size=52).tolist():
        after, reward, *_ = env.step(action)
        learner.learn(seen, action, float(reward))
        seen = after


def grade(learner: Learner) -> float:
    """Its exact mean score: each position's chance of coming up, times that of a right guess."""
    score = 0.0
    for left in product(range(27), repeat=2):
        if cards := sum(left):
            chance = comb(26, left[0]) * comb(26, left[1]) / comb(52, cards)
            seen = {"observation": (np.array(left) / 26).astype(np.float32)}
            score += chance * left[learner.best(seen)] / cards
    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", nargs="?", default="color-game.png")
    parser.add_argument("--games", type=int, default=10_000, help="How many to practice on.")
    asked = parser.parse_args()
    env, learner = gymnasium.make("facedown/ColorGame-v0"), Learner()
    luck, best = np.random.default_rng(1), envs.best_score("color-game", players=1)
    assert best
    stops = sorted({round(games) for games in np.geomspace(1, asked.games, POINTS)})
    played, scores = 0, []
    for stop in stops:
        for _ in range(stop - played):
            practice(env, learner, luck)
        played = stop
        scores.append(grade(learner))
        print(f"After {played:5} games: {scores[-1]:.2f} of {best.value:.2f}")

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(stops, scores, marker="o", label="The learner")
    axes.axhline(best.value, color="green", label=f"The exact optimum, {best.value:.2f}")
    axes.axhline(26, color="gray", linestyle=":", label="Tossing a coin, 26")
    axes.set(xscale="log", xlabel="Games of practice", ylabel="Cards kept", title="The Color Game")
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.08))
    figure.savefig(asked.picture, dpi=110)
    print(f"The curve is in {asked.picture}")


if __name__ == "__main__":
    main()
