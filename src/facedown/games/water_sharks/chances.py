"""The chances of Water Sharks' calls, exactly. Ranks are numbered from 1, the ace."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, perm, prod


def either_side(rank: int, hand: Sequence[int], ranks: int = 13, suits: int = 4) -> tuple[int, int]:
    """How many unseen cards make "higher" right for a card of the hand, and how many "lower"."""
    below = suits * (rank - 1) - sum(other < rank for other in hand)
    above = suits * (ranks - rank) - sum(other > rank for other in hand)
    return below, above


def _ways_to_be_wrong(sizes: list[int]) -> list[int]:
    """For each k, the ways to pick k of these calls and give each a card that makes it wrong.

    Calls on one side have nested sets of wrong cards, so they can be filled smallest first.
    """
    ways = [1]
    for size in sorted(sizes):
        grown = [0, *(count * (size - k) for k, count in enumerate(ways))]
        ways = [old + new for old, new in zip([*ways, 0], grown, strict=True)]
    return ways


def rows_by_score(hand: Sequence[int], ranks: int = 13, suits: int = 4) -> list[int]:
    """How many hidden rows give this hand, well placed, each number of right calls."""
    size, unseen = len(hand), ranks * suits - len(hand)
    sides = [either_side(rank, hand, ranks, suits) for rank in hand]
    high = _ways_to_be_wrong([unseen - below for below, above in sides if below >= above])
    low = _ways_to_be_wrong([unseen - above for below, above in sides if below < above])
    # No card makes both a "higher" and a "lower" wrong, so the two sides multiply.
    marked = [0] * (size + 1)
    for i, first in enumerate(high):
        for j, second in enumerate(low):
            marked[i + j] += first * second * perm(unseen - i - j, size - i - j)
    return [
        sum((-1) ** (k - wrong) * comb(k, wrong) * marked[k] for k in range(wrong, size + 1))
        for wrong in range(size, -1, -1)
    ]


@cache
def distribution(size: int = 5, ranks: int = 13, suits: int = 4) -> tuple[Fraction, ...]:
    """The chance of each number of right calls, from 0 up, over every hand."""
    totals = [0] * (size + 1)
    for hand in combinations_with_replacement(range(1, ranks + 1), size):
        if hands := prod(comb(suits, hand.count(rank)) for rank in set(hand)):
            for score, rows in enumerate(rows_by_score(hand, ranks, suits)):
                totals[score] += hands * rows
    return tuple(Fraction(total, sum(totals)) for total in totals)


def mean(chances: Sequence[Fraction]) -> float:
    return float(sum(score * chance for score, chance in enumerate(chances)))
