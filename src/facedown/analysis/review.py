"""One seat's finished game: a mark for each decision, and the result split into skill and luck.

The result is par, plus skill, plus luck. Both are signed so that more is better, in any measure.
Skill is the decisions' costs, taken away, and luck is all the rest.
"""

import math
import time
from collections import deque
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import TypedDict

from facedown.bots.advice import limitation
from facedown.core.contract.advice import Advice, Swing
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.games import find

from .costs import Decision, Mark, judge
from .replay import check_length, positions
from .turning_point import TurningPoint, greatest, shifts, told
from .wording import Totals, Wording

STOPPED = "A fault in the rules stopped this game, so its result shows neither skill nor luck."


class Marked(TypedDict):
    frame: int
    mark: Mark
    cost: float
    counted: bool  # In the totals, which leave out an unscored phase.
    played: Advice
    best: Advice
    alternatives: list[Advice]
    words: dict[str, object]


class ReviewReport(TypedDict):
    """Skill, luck, the summary and the turning point are None while any are still `pending`."""

    seat: int
    unit: str
    pending: int
    notice: str | None
    par: float
    result: float
    skill: float | None
    luck: float | None
    summary: str | None
    chart: dict[str, list[float]]  # Skill and luck so far, at each frame.
    decisions: list[Marked]
    mistakes: int
    turning_point: TurningPoint | None
    words: dict[str, str | None]


class Review:
    """Judging can be slow, so it is done a little at a time, and can be reported at any point."""

    def __init__(self, game: Game, seat: int, names: Sequence[str] = ()) -> None:
        check_length(len(game.moves))
        self._game, self._last = game, game.view(seat)
        if not game.over:
            raise UserError("This game was not finished, so it has no review yet.")
        self._definition = find(game.id)
        self._seat, self._names = seat, names or [f"Seat {n}" for n in range(game.players)]
        self._frames = len(game.moves) + 1
        self._waiting = deque(n for n, (mover, _) in enumerate(game.moves) if mover == seat)
        self._to_judge = (each for each in positions(game) if each.seat == seat)
        self._judged: list[Decision] = []

    @property
    def _delay(self) -> str | None:
        """Why judging must wait: an expert that will soon be stronger should judge every move."""
        found = limitation(self._game.id)
        return found.notice if found and not found.lasting else None

    @property
    def can_go_on(self) -> bool:
        return bool(self._waiting) and not self._delay

    def work(self, seconds: float = math.inf) -> "Review":
        deadline = time.monotonic() + seconds
        while self.can_go_on and time.monotonic() < deadline:
            game, _, move = next(self._to_judge)
            assert move
            self._judged.append(judge(self._waiting.popleft(), game.view(self._seat), move))
        return self

    def report(self) -> ReviewReport:
        last, measure = self._last, self._definition.measure
        par = self._definition.adviser().par(last.players, last.options, self._seat)
        result = measure.of(last, self._seat)
        costs = self._costs()
        swings = self._luck_by_ledger(costs) if self._ledger else self._luck_by_outlook(par, result)
        known = self._waiting[0] + 1 if self._waiting else self._frames
        skill = [0.0 - total for total in accumulate(costs[:known])]
        luck = list(accumulate(swings[:known]))
        decisions = [each for each in self._judged if not each.forced]
        wording = Wording(measure, decisions)
        card_luck = sum(swing.cards for swing in self._ledger) if self._ledger else None
        totals = Totals(par, result, skill[-1], card_luck)
        done = not self._waiting
        skill_words, luck_words = wording.parts(totals) if done else (None, None)
        start, end = measure.sign * par, measure.sign * result
        moved = shifts(start, self._judged, swings, bool(self._ledger)) if done else []
        shift, outlooks = greatest(moved, end > start), [each.before for each in moved]
        name = self._names[self._seat]
        return {
            "seat": self._seat,
            "unit": measure.unit,
            "pending": len(self._waiting),
            "notice": self._delay,
            "par": par,
            "result": result,
            "skill": skill[-1] if done else None,
            "luck": luck[-1] if done else None,
            "summary": (STOPPED if self._game.fault else wording.summary(totals)) if done else None,
            "chart": {"skill": skill, "luck": luck},
            "decisions": [_reported(each, wording) for each in decisions],
            "mistakes": sum(each.mark == "mistake" for each in decisions),
            "turning_point": shift and told(self._game, self._seat, self._names, shift, wording),
            "words": {
                "tally": wording.tally(),
                "scale": wording.scale(),
                "skill": skill_words,
                "luck": luck_words,
                "fortune": wording.fortune("your", totals, outlooks) if done else None,
                "fortune_named": wording.fortune(f"{name}'s", totals, outlooks) if done else None,
            },
        }

    def _costs(self) -> list[float]:
        """By frame. A move's cost comes in with the position that it leads to."""
        costs = [0.0] * self._frames
        for each in self._judged:
            costs[each.frame + 1] = each.cost
        return costs

    def _luck_by_outlook(self, par: float, result: float) -> list[float]:
        """Whatever changed the outlook since this seat's last move was not of its choosing."""
        sign = self._definition.measure.sign
        luck, expected = [0.0] * self._frames, sign * par
        for each in self._judged:
            outlook = sign * each.choices[0].value
            luck[each.frame] = outlook - expected
            expected = outlook - each.cost
        luck[-1] = sign * result - expected
        return luck

    @cached_property
    def _ledger(self) -> list[Swing]:
        """By frame, in a game that has bets."""
        if not (ledger := self._definition.parts.ledger):
            return []
        states = (each.game.state for each in positions(self._game))
        return list(ledger(states, self._game.moves, self._seat))

    def _luck_by_ledger(self, costs: list[float]) -> list[float]:
        """What each hand brought, apart from the costs that have been put down to skill."""
        luck, charged = [], 0.0
        for cost, swing in zip(costs, self._ledger, strict=True):
            charged += cost
            if swing.betting or swing.cards:
                luck.append(swing.betting + swing.cards + charged)
                charged = 0.0
            else:
                luck.append(0.0)
        luck[-1] += charged
        return luck


def _reported(decision: Decision, wording: Wording) -> Marked:
    return {
        "frame": decision.frame,
        "mark": decision.mark,
        "cost": decision.cost,
        "counted": not decision.unscored,
        "played": decision.played,
        "best": decision.best,
        "alternatives": decision.alternatives,
        "words": wording.of_decision(decision),
    }
