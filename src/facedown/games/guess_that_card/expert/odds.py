"""Guess That Card's odds, all exact."""

from dataclasses import replace

from facedown.core.cards import RANKS, Cards
from facedown.core.contract.odds import Chart, Figure, Report, series
from facedown.core.contract.precomputed import NO_SERVER
from facedown.core.errors import listed
from facedown.core.options import Options

from ..chances import VALUES, showdown_chance
from .solutions import solution as solve
from .strategy import History, Solution


def _strategy(solution: Solution, history: History) -> Chart:
    speaker, raised = ("first", "second")[len(history) % 2], False
    said = []
    for move in history:
        said.append("raise" if raised else move.verb)
        raised = raised or move.verb == "bet"
    return Chart(
        "-".join(["equilibrium", *said]),
        f"The {speaker} player, " + (f"after {listed(said)}" if said else "opening"),
        ""
        if history
        else "Two players' best strategy for one limit hand, from a linear program. No other "
        "strategy gains against it. Some moves are mixed, and poor cards sometimes bluff.",
        "Card",
        RANKS,
        tuple(
            series("Raise" if raised and move.verb == "bet" else move.verb.capitalize(), weights)
            for move, weights in solution.choices[history].weights.items()
        ),
        kind="stacks",
    )


def report(players: int, options: Options, cards: Cards | None) -> Report:
    chances = [showdown_chance(value, players - 1) for value in VALUES]
    best = RANKS[chances.index(max(chances))]
    here = Chart(
        "showdown",
        f"Each card's chance, with {players} at the showdown",
        "Against cards that could be anything, with a duel as a coin toss. Middle cards are "
        "nearest most often, and low cards win the ties.",
        "Card",
        RANKS,
        (series("Wins", chances),),
    )
    every = Chart(
        "showdowns",
        "For any number of players",
        "The more cards there are, the less the middle is worth: somebody else is always near.",
        "Card",
        RANKS,
        tuple(
            series(str(seats), (showdown_chance(value, seats - 1) for value in VALUES))
            for seats in range(2, 13)
        ),
        kind="table",
    )
    solution = solve((options["chips"],) * 2, options)
    figures = (
        Figure("best", f"Chance of the best card, the {best}", max(chances), "percent"),
        Figure("fair", "Chance of an average card", 1 / players, "percent"),
    )
    if solution is None:
        lack = f" Two players' best strategy at these stakes {NO_SERVER}."
        return Report(figures, (here, replace(every, text=every.text + lack)))
    first = Figure("first", "Chips a limit hand for the first of two to speak", solution.value)
    points = sorted(solution.choices, key=len)
    strategies = (_strategy(solution, point) for point in points)
    return Report((*figures, first), (here, every, *strategies))
