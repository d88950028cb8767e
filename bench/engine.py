"""Random Pickle moves per CPU second through `legal` and `play`, beside RLCard's Uno."""

import time
from collections.abc import Callable
from random import Random
from statistics import median

from rlcard.games.uno.game import UnoGame

import facedown

RUNS, SECONDS = 5, 1.0


def pickle_game(luck: Random) -> int:
    game, moves = facedown.new("pickle", seed=luck.getrandbits(32)), 0
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, luck.choice(game.legal(seat)))
        moves += 1
    return moves


def uno_game(luck: Random) -> int:
    game, moves = UnoGame(num_players=3), 0
    game.init_game()
    while not game.is_over():
        game.step(luck.choice(game.get_legal_actions()))
        moves += 1
    return moves


def rate(play: Callable[[Random], int], luck: Random) -> float:
    start, moves = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        moves += play(luck)
    return moves / spent


if __name__ == "__main__":
    for name, one_game in (("Facedown Pickle", pickle_game), ("RLCard Uno", uno_game)):
        rates = [rate(one_game, Random(run)) for run in range(RUNS)]
        print(f"{name:16} {median(rates):9,.0f} moves per CPU second, dealing included")
