"""Water Sharks' odds, all exact."""

from math import comb

from facedown.core.cards import Cards, low_value
from facedown.core.contract.odds import Chart, Figure, Report, ask, labels, read_cards, series
from facedown.core.errors import listed
from facedown.core.options import Options
from facedown.core.text.words import face

from .chances import distribution, either_side, mean, rows_by_score
from .rules import decks, pack

EXAMPLE = read_cards("2C 5D 7H 10S KH")


def report(players: int, options: Options, cards: Cards | None) -> Report:
    hand, deck, suits = cards or EXAMPLE, pack(players, options), 4 * decks(players)
    question = ask("A hand", hand, deck, range(1, 6))
    ranks, unseen = list(map(low_value, hand)), len(deck) - len(hand)
    sides = [either_side(rank, ranks, suits=suits) for rank in ranks]
    calls = [
        f"{face(card)} {'higher' if below > above else 'lower' if above > below else 'either way'}"
        for card, (below, above) in zip(hand, sides, strict=True)
    ]
    placement = Chart(
        "placement",
        "The best placement of this hand",
        f"Call {listed(calls)}. The places don't matter, as every hidden card has the same "
        "chances. Only a 7 depends on the rest of the hand.",
        "Card",
        labels(map(face, hand)),
        (
            series("Higher is right", (below / unseen for below, _ in sides)),
            series("Lower is right", (above / unseen for _, above in sides)),
        ),
    )
    chances = distribution(suits=suits)
    rows = rows_by_score(ranks, suits=suits) + [0] * (5 - len(hand))
    scores = Chart(
        "results",
        "Right calls, with best play",
        "The chance of each score, before the deal and with this hand. "
        "It depends only on the number of decks.",
        "Right calls",
        labels(range(6)),
        (series("Any hand", chances), series("This hand", (n / sum(rows) for n in rows))),
    )
    unequal = 1 - 13 * comb(suits, 2) / comb(len(deck), 2)
    figures = (
        Figure("best", "Right calls out of 5, with best play", mean(chances)),
        Figure("hand", "Right calls with this hand", sum(map(max, sides)) / unseen),
        Figure("random", "Right calls when tossing a coin", 5 * unequal / 2),
        Figure("win", "Each seat's chance, if all play alike", 1 / players, "percent"),
    )
    return Report(figures, (placement, scores), question)
