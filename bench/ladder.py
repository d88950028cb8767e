"""Whether the ladder's tips help: a player who heeds each tip, and one who doesn't."""

from collections.abc import Callable
from typing import Any

import facedown
from facedown import Move

from . import pickle_habits as habits

GAMES = 1000
Habit = Callable[[Any, Move], Move]


def plain(view: Any, move: Move) -> Move:
    return move


def copying(level: str) -> Habit:
    rival = facedown.bot(level, 1)
    return lambda view, move: rival.choose(view)


# Both players are greedy, but for one habit. The first heeds the tip.
TIPS: dict[str, tuple[Habit, Habit]] = {
    "pip": (plain, habits.spend_wild_cards_first),
    "button": (plain, habits.lay_one_card_at_a_time),
    "blaze": (plain, copying("blaze")),
    "rusty": (plain, copying("rusty")),
    "olive": (habits.split_high_sets_while_there_is_a_stock, plain),
    "beatrix": (plain, habits.never_trade),
}


def wins(habit: Habit, level: str, seed: int) -> bool:
    game, seat, rival = facedown.new("pickle", 2, seed=seed), seed % 2, facedown.bot(level, seed)
    while not game.over:
        view = game.view(game.to_act[0])
        move = habit(view, habits.greedy(view)) if view.seat == seat else rival.choose(view)
        game.play(game.to_act[0], move)
    return game.winners == (seat,)


if __name__ == "__main__":
    for name, players in TIPS.items():
        heeding, ignoring = (sum(wins(each, name, n) for n in range(GAMES)) for each in players)
        print(f"{name:8} heeding the tip {heeding / GAMES:.1%}, ignoring it {ignoring / GAMES:.1%}")
