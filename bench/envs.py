"""Steps per CPU second in our environments and their peers, each driven as its own docs show.

A step is one player's decision: take the observation, pick a legal action at random, and play it.
Dealing is included in the time, and neither it nor PettingZoo's closing steps are counted.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import pettingzoo
import pyspiel
import rlcard

from facedown import envs

RUNS, SECONDS = 7, 1.0


def aec_game(env: Any, luck: Random) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        seen, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            env.step(None)
        else:
            env.step(luck.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps


def rlcard_game(env: Any, luck: Random) -> int:
    (seen, _), steps = env.reset(), 0
    while not env.is_over():
        seen, _ = env.step(luck.choice(list(seen["legal_actions"])))
        steps += 1
    return steps


def spiel_game(game: Any, luck: Random) -> int:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if not state.is_chance_node():  # Its chances are even, so `legal_actions` serves for both.
            state.observation_tensor()
            steps += 1
        state.apply_action(luck.choice(state.legal_actions()))
    return steps


def rate(play: Callable[[Random], int], luck: Random) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        steps += play(luck)
    return steps / spent


def main() -> None:
    holdem = pettingzoo.make("aec", "classic/texas_holdem-v4")
    holdem.reset(seed=0)
    games = {
        "PettingZoo texas_holdem_v4, 2 players": partial(aec_game, holdem),
        "Guess That Card, 2 players": partial(aec_game, envs.aec("guess-that-card", 2)),
        "Guess That Card, 4 players": partial(aec_game, envs.aec("guess-that-card", 4)),
        "Pickle, 2 players": partial(aec_game, envs.aec("pickle", 2)),
        "RLCard uno, 2 players": partial(rlcard_game, rlcard.make("uno")),
        "OpenSpiel crazy_eights, 2 players": partial(
            spiel_game, pyspiel.load_game("crazy_eights", {"players": 2})
        ),
    }
    runs = [[rate(play, Random(run)) for play in games.values()] for run in range(RUNS)]
    rates = [median(each) for each in zip(*runs, strict=True)]
    for name, steps in zip(games, rates, strict=True):
        print(f"{name:38} {steps:7,.0f} steps per CPU second, {steps / rates[0]:4.1f}x the first")


if __name__ == "__main__":
    main()
