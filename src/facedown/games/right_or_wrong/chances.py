"""The chances of Right or Wrong's picks, exactly. Cards are their values, with the ace on top."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from .rules import MOST_ROUNDS


class Outcomes(NamedTuple):
    """How many of the unseen cards bring each."""

    right: int
    equal: int
    wrong: int

    @property
    def merit(self) -> tuple[int, int]:
        """The most points and, among equals, the least risk."""
        return self.right - self.wrong, -self.wrong


def outcomes(side: str, value: int, face_up: Sequence[int], ace: int = 14) -> Outcomes:
    unseen = 4 * (ace - 1) - len(face_up)
    if value == ace:
        return Outcomes(unseen, 0, 0)
    losing = range(2, value) if side == "above" else range(value + 1, ace)
    wrong = 4 * len(losing) - sum(other in losing for other in face_up)
    equal = 4 - face_up.count(value)
    return Outcomes(unseen - equal - wrong, equal, wrong)


@cache
def one_round(ace: int = 14) -> tuple[Fraction, ...]:
    """The chances of right, equal and wrong before the deal, with best play."""
    right = equal = wrong = 0
    for face_up in combinations_with_replacement(range(2, ace + 1), 4):
        deals = prod(comb(4, face_up.count(value)) for value in set(face_up))
        ends = (
            outcomes("above", face_up[0], face_up, ace),
            outcomes("below", face_up[3], face_up, ace),
        )
        best = max(ends, key=lambda each: each.merit)
        right += deals * best.right
        equal += deals * best.equal
        wrong += deals * best.wrong
    return tuple(Fraction(ways, right + equal + wrong) for ways in (right, equal, wrong))


@cache
def pace() -> float:
    """Points a round, with best play."""
    right, _, wrong = one_round()
    return float(right - wrong)


def one_guess() -> tuple[Fraction, ...]:
    """The same chances for a pick at random. An ace is right, and other unequal ranks are even."""
    no_ace, equal = Fraction(48 * 47, 52 * 51), Fraction(48 * 3, 52 * 51)
    wrong = (no_ace - equal) / 2
    return 1 - equal - wrong, equal, wrong


def rounds_to(target: int, negligible: float = 1e-9, guessing: bool = False) -> dict[int, float]:
    """The chance of first reaching the target in each round."""
    chances = one_guess() if guessing else one_round()
    steps = list(zip((1, 0, -1), map(float, chances), strict=True))
    scores, reached = {0: 1.0}, {}
    for number in range(1, MOST_ROUNDS + 1):
        before, scores = scores, {}
        for score, chance in before.items():
            for gain, step in steps:
                scores[score + gain] = scores.get(score + gain, 0) + chance * step
        if target in scores:
            reached[number] = scores.pop(target)
        if sum(scores.values()) < negligible:
            break
    return reached
