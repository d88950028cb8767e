"""The Color Game's odds, all exact."""

from math import comb

from facedown.core.cards import Cards
from facedown.core.contract.odds import Chart, Figure, Report, labels, series
from facedown.core.options import Options

from .counting import distribution, to_come
from .rules import pack


def _chance_right(left: int, half: int) -> float:
    splits = ((red, left - red) for red in range(left + 1))
    ways = (comb(half, red) * comb(half, black) * max(red, black) for red, black in splits)
    return sum(ways) / (comb(2 * half, left) * left)


def report(players: int, options: Options, cards: Cards | None) -> Report:
    size = len(pack(players, options))
    guesses, half = size // players, size // 2
    counting = [float(to_come(half, half, players, seat, half)) for seat in range(players)]
    later = (
        " Later seats gain the most from counting, "
        "because more cards have been seen when they guess."
    )
    by_seat = Chart(
        "seats",
        "Expected cards, by seat",
        "Without counting, every guess is a coin toss." + (later if players > 1 else ""),
        "Seat",
        labels(range(1, players + 1)),
        (series("Counting", counting), series("Not counting", [guesses / 2] * players)),
        unit="number",
    )
    scores = Chart(
        "results",
        "The first seat's score",
        "The chance of keeping each number of cards.",
        "Cards kept",
        labels(range(guesses + 1)),
        (
            series("Counting", distribution(players, 0, half)),
            series("Not counting", (comb(guesses, n) / 2**guesses for n in range(guesses + 1))),
        ),
    )
    turns = range(1, guesses * players + 1)
    through = Chart(
        "guesses",
        "Counting pays late",
        "The chance that a counter is right, on each card of the game.",
        "Card",
        labels(turns),
        (series("Counting", (_chance_right(size + 1 - turn, half) for turn in turns)),),
        kind="lines",
    )
    figures = [
        Figure("counting", "Cards for the first seat, counting", counting[0]),
        Figure("not_counting", "Cards for any seat, not counting", guesses / 2),
    ]
    if players > 1:
        figures.insert(1, Figure("last_seat", "Cards for the last seat, counting", counting[-1]))
    return Report(tuple(figures), (by_seat, scores, through))
