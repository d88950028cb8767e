"""Lucky-o's odds. No formula is known for mixing suits with ranks, so that is simulated."""

from functools import cache
from itertools import pairwise
from math import comb, sqrt
from statistics import fmean

from facedown.core.cards import Cards
from facedown.core.contract.odds import Chart, Figure, Report, around, labels, series, shares
from facedown.core.options import Options

from .chances import STOCK_BONUS, suits_only
from .rules import DECK, TITLES

GAMES = 100_000


@cache
def simulate(from_stock: bool, games: int = GAMES) -> tuple[list[int], list[int]]:
    """Many games side by side, each making the call with the best expected gain.

    It counts the games that ended with each score, and the ranks called with so many cards left.
    """
    import numpy as np  # The advice is loaded with this module, and must work without it.

    luck, rows = np.random.default_rng(0), np.arange(games)
    decks = luck.permuted(np.tile(np.arange(len(DECK), dtype=np.int8), (games, 1)), axis=1)
    # The last row of each counts the jokers, which can't be called.
    suits, ranks = np.full((5, games), 13, np.int8), np.full((14, games), 4, np.int8)
    misses, free = np.zeros(games, np.int8), np.zeros(games, bool)
    rank_calls = np.zeros(len(DECK) + 1, np.int64)
    for left, cards in zip(range(len(DECK), 0, -1), decks.T, strict=True):
        joker, suit = cards >= 52, cards // 13
        rank = np.where(joker, 13, cards % 13)
        bonus = STOCK_BONUS * (left > 1) if from_stock else misses > 0
        dares = (ranks[:13].max(0) * (1.0 + bonus) > suits[:4].max(0)) & ~free
        ranked = dares & (rank == ranks[:13].argmax(0))
        right = ranked | (~dares & (suit == suits[:4].argmax(0)))
        misses += ~(right | joker | free)
        if from_stock:
            free = ranked
        else:
            misses -= ranked & (misses > 0)
        rank_calls[left] = dares.sum()
        suits[suit, rows] -= 1
        ranks[rank, rows] -= 1
    return np.bincount(len(DECK) - misses, minlength=len(DECK) + 1).tolist(), rank_calls.tolist()


def report(players: int, options: Options, cards: Cards | None) -> Report:
    from_stock = options["bonus"] == "stock"
    games, rank_calls = simulate(from_stock)
    mean = fmean(range(len(games)), games)
    deviation = sqrt(fmean([(score - mean) ** 2 for score in range(len(games))], games))
    bounds = pairwise([*(least for least, _ in reversed(TITLES)), len(games)])
    rule = (
        f"A right rank also takes a card of the stock, which is worth about {STOCK_BONUS} more."
        if from_stock
        else "A right rank wins two cards. So once there is a miss to win back, call a rank "
        "when more than half as many of it are left as of the commonest suit."
    )
    left = range(len(DECK), 0, -1)
    seen = [score for score, times in enumerate(games) if times]
    span = range(min(seen[0], 5), seen[-1] + 1)
    guessing = (comb(52, n - 2) * 3 ** (54 - n) / 4**52 for n in span)  # The jokers are free.
    charts = (
        Chart(
            "calls",
            "Suit or rank?",
            f"{rule} This is how often a rank is the better call, as the deck runs down.",
            "Cards left",
            labels(left),
            (shares("A rank is better", rank_calls[:0:-1], GAMES),),
            kind="lines",
        ),
        Chart(
            "titles",
            "The chance of each title",
            f"From {GAMES:,} games, each making the call with the best expected gain.",
            "Title",
            labels(title for _, title in reversed(TITLES)),
            (shares("Chance", (sum(games[low:high]) for low, high in bounds), GAMES),),
        ),
        Chart(
            "results",
            "Cards face up",
            "The chance of each score in the same games, and exactly for calling suits at random.",
            "Cards",
            labels(span),
            (
                shares("Best play", games[span.start : span.stop], GAMES),
                series("Guessing", guessing),
            ),
        ),
    )
    figures = (
        Figure(
            "best", "Cards, calling suits and ranks", mean, "number", around(mean, deviation, GAMES)
        ),
        Figure("suits", "Cards, calling only the commonest suit", 2 + float(suits_only((13,) * 4))),
        Figure("one_suit", "Cards, calling hearts every time", 2 + 13),
    )
    return Report(figures, charts)
