"""Pickle's odds."""

from math import comb

from facedown.core.cards import RANK_NAMES, Cards
from facedown.core.options import Options
from facedown.core.report import Chart, Figure, Report, labels, series

from .pile import ORDINARY, WILD, fitting
from .rules import HAND_SIZE, pack


def report(players: int, options: Options, cards: Cards | None) -> Report:
    deck, seen = pack(players, options), HAND_SIZE + 3
    wild = sum(card.rank in WILD for card in deck)
    dealt = [
        comb(wild, n) * comb(len(deck) - wild, seen - n) / comb(len(deck), seen) for n in range(7)
    ]
    fits = [
        (sum(card.rank in fitting(rank) for card in deck) - 1) / (len(deck) - 1)
        for rank in ORDINARY
    ]
    charts = (
        Chart(
            "flips",
            "Will a face-down card fit?",
            "The chance on each pile, if you know no other card.",
            "bars",
            "percent",
            "Pile",
            labels(RANK_NAMES[rank].capitalize() for rank in ORDINARY),
            (series("It fits", fits),),
        ),
        Chart(
            "wild",
            "Cards that go on anything",
            f"How many of them are among the {seen} cards that you see at the deal.",
            "bars",
            "percent",
            "Cards",
            labels(range(len(dealt))),
            (series("Chance", dealt),),
        ),
    )
    none = Figure("no_wild", "Chance of seeing no card that goes on anything", dealt[0], "percent")
    return Report((none,), charts)
