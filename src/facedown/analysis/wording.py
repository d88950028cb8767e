"""A review's figures in words, rounded once for the page and the terminal, so that they add up.

A figure is rounded to a whole number of *steps*: hundredths, or tenths of one percent.
"""

from collections import Counter
from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from facedown.core.contract.advice import TIE, Advice, roughly
from facedown.core.contract.definition import WINNING, Measure
from facedown.core.text.words import count
from facedown.core.view import View

from .costs import Decision


class Unit(NamedTuple):
    name: str
    is_chance: bool

    def steps(self, amount: float) -> float:
        return amount * (1000 if self.is_chance else 100)

    def number(self, steps: int) -> str:
        return f"{steps / 10:.1f}" if self.is_chance else f"{steps / 100:.2f}"

    def amount(self, steps: int) -> str:
        return self.number(steps) + ("" if self.name.startswith("%") else " ") + self.name


class Totals(NamedTuple):
    """Skill and luck are signed so that more is better."""

    par: float
    result: float
    skill: float
    card_luck: float | None  # The cards' part of the luck, in a game that tells it apart.


def apportioned(parts: Sequence[float]) -> list[int]:
    """Whole numbers that sum to the rounded total. Those nearest the next number go up to it."""
    whole = [floor(part + TIE) for part in parts]
    nearest_first = sorted(range(len(parts)), key=lambda n: whole[n] - parts[n])
    for n in nearest_first[: round(sum(parts)) - sum(whole)]:
        whole[n] += 1
    return whole


class Wording:
    def __init__(self, measure: Measure[View], decisions: Sequence[Decision]) -> None:
        self._measure, self._decisions = measure, decisions
        self._wins = measure.unit == WINNING.unit
        self._unit = Unit("% of a win" if self._wins else measure.unit, self._wins)
        costs = apportioned([self._unit.steps(each.cost) for each in decisions])
        self._costs = {each.frame: cost for each, cost in zip(decisions, costs, strict=True)}

    def of_decision(self, decision: Decision) -> dict[str, object]:
        unscored, played = decision.unscored, decision.played
        unit = Unit(unscored.unit, unscored.is_chance) if unscored else self._unit
        shown = round(unit.steps(decision.loss)) if unscored else self._costs[decision.frame]

        def cell(choice: Advice) -> str:
            """Rounded so as to stay on its own side of the move that was played."""
            loss = decision.losses[choice.move]
            steps = round(unit.steps(loss))
            if loss < decision.loss + TIE:
                steps = min(steps, shown)
            if loss > decision.loss - TIE:
                steps = max(steps, shown)
            return f"under {unit.number(1)}" if loss and not steps else unit.number(steps)

        rows = {each.name: cell(each) for each in (*decision.alternatives, played)}
        return {
            "cost": _cost(unit, shown, decision.loss),
            "heading": f"Cost, in {unit.name}",
            "choices": list(rows.items()),
            "outlook": None if unscored else self._outlook(decision.best),
        }

    def _outlook(self, best: Advice) -> str:
        steps, about = round(self._unit.steps(best.value)), "" if best.exact else "about "
        if self._wins:
            return f"With the best move, the chance of winning was {about}{self._percent(steps)}."
        return f"With the best move, the expected result was {about}{self._unit.amount(steps)}."

    def _percent(self, steps: int) -> str:
        return f"{self._unit.number(steps)}%"

    def tally(self) -> str:
        counted = [each for each in self._decisions if not each.unscored]
        text = _marks(counted)
        if exact := sum(each.cost for each in counted):
            text += f", costing {_cost(self._unit, sum(self._costs.values()), exact)} in all"
        if rest := [each for each in self._decisions if each.unscored]:
            assert rest[0].unscored
            text += f". {rest[0].unscored.when}, and left out of the totals: {_marks(rest)}"
        return f"{text}."

    def scale(self) -> str:
        """What the chart's height is in."""
        if self._wins:
            return "Chance of winning gained"
        return f"{self._unit.name.capitalize()} {self._gained()}"

    def parts(self, totals: Totals) -> tuple[str, str]:
        """What the play did to the result, and what luck did."""
        skill, luck = self._skill_and_luck(totals)
        if totals.skill and not skill:
            return f"cost {_cost(self._unit, 0, totals.skill)}", self._effect(luck)
        return self._effect(skill), self._effect(luck)

    def summary(self, totals: Totals) -> str:
        par, result = round(self._unit.steps(totals.par)), round(totals.result)
        if self._wins:
            start = f"The chance of winning began at par, {self._percent(par)}, "
            start += f"and ended at {100 * result}%"
        else:
            reached = count(result, self._unit.name.removesuffix("s"))
            start = f"Par was {self._unit.amount(par)}, and the result was {reached}"
        text = "{}. The play {}, and luck {}.".format(start, *self.parts(totals))
        if totals.card_luck is not None:
            cards = round(self._unit.steps(totals.card_luck))
            betting = self._skill_and_luck(totals)[1] - cards
            text += f" Within that luck, the cards {self._effect(cards)}, "
            text += f"and the way the betting went {self._effect(betting)}."
        return text

    def fortune(self, whose: str, totals: Totals, outlooks: Sequence[float]) -> str:
        """Any win is above par, so a game of wins is told by how near it came to the other end."""
        if not self._wins:
            return f"Luck {self._effect(self._skill_and_luck(totals)[1])}."
        if totals.result:
            return f"At its lowest, {whose} chance was {roughly(min([totals.par, *outlooks]))}."
        return f"At its highest, {whose} chance was {roughly(max([totals.par, *outlooks]))}."

    def shift(self, whose: str, before: float, change: float, last: bool) -> str:
        """What one moment did to the outlook."""
        if not self._wins:
            return f"That {self._effect(round(self._unit.steps(change)))}."
        if last:
            return f"{whose} chance had been {roughly(before)}."
        after = roughly(before + change).removeprefix("about ")
        return f"{whose} chance went from {roughly(before)} to {after}."

    def _skill_and_luck(self, totals: Totals) -> tuple[int, int]:
        """Luck is whatever is left, so it takes up the rounding of par and of the costs."""
        above_par = round(self._unit.steps(totals.result)) - round(self._unit.steps(totals.par))
        skill = -sum(self._costs.values())
        return skill, self._measure.sign * above_par - skill

    def _gained(self) -> str:
        return "saved" if self._measure.fewer_is_better else "gained"

    def _effect(self, steps: int) -> str:
        if not steps:
            return "cost nothing"
        return f"{self._gained() if steps > 0 else 'cost'} {self._unit.amount(abs(steps))}"


def _cost(unit: Unit, steps: int, exact: float) -> str:
    return f"under {unit.amount(1)}" if exact and not steps else unit.amount(steps)


def _marks(decisions: Sequence[Decision]) -> str:
    marks = Counter(each.mark for each in decisions)
    return f"{marks['best']} best, {marks['fine']} fine, {count(marks['mistake'], 'mistake')}"
