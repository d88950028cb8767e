"""The chances at a showdown, exactly. Cards are their values, 2 to 14."""

from fractions import Fraction
from functools import cache
from math import comb

VALUES = range(2, 15)


def closer(mine: int, theirs: int, mystery: int) -> bool:
    return (abs(mine - mystery), mine) < (abs(theirs - mystery), theirs)


@cache
def exact_chance(value: int, rivals: int, values: range = VALUES) -> Fraction:
    """The chance of beating rivals who could hold anything, with a duel as a coin toss."""
    total = Fraction(0)
    for mystery in values:
        worse = sum(4 - (other == mystery) for other in values if closer(value, other, mystery))
        # Of the other three cards of this value, one is of the same color and would tie.
        for mysteries, more_worse, tied in (
            ((1, 2, 0), (2, 0, 1)) if mystery == value else ((2, 2, 1), (2, 0, 1))
        ):
            beaten = worse + more_worse
            total += mysteries * (
                comb(beaten, rivals) + Fraction(tied * comb(beaten, rivals - 1), 2)
            )
    others = 4 * len(values) - 1
    return total / (others * comb(others - 1, rivals))


@cache
def showdown_chance(value: int, rivals: int) -> float:
    return float(exact_chance(value, rivals))


@cache
def head_to_head(mine: int, theirs: int) -> float:
    """The chance that one value beats another."""
    if mine == theirs:
        return 0.5
    return sum(4 - (m in (mine, theirs)) for m in VALUES if closer(mine, theirs, m)) / 50
