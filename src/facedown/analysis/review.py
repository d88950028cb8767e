"""One seat's finished game: a mark for each decision, and the result split into skill and luck.

The result is par, plus skill, plus luck. Both are signed so that more is better, in any measure.
"""

import math
import time
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from facedown.core.advice import Advice
from facedown.core.game import Game
from facedown.games import find
from facedown.games.advising import advise, hindrance

from .replay import frames

ALTERNATIVES = 4


class Judged(NamedTuple):
    frame: int
    played: Advice
    advice: list[Advice]


class Review:
    """Judging can be slow, so it is done a little at a time, and can be reported at any point."""

    def __init__(self, game: Game, seat: int) -> None:
        self._last = game.view(seat)
        if not game.over:
            raise ValueError("This game was not finished, so it has no review yet.")
        if (found := hindrance(game.id)) and found.lasting:
            raise ValueError(f"There is no review of this game here. {found.notice}")
        self._definition = find(game.id)
        self._adviser = self._definition.adviser()
        self._seat = seat
        self._frames = list(frames(game))
        self._waiting = [n for n, frame in enumerate(self._frames) if frame.seat == seat]
        self._judged: list[Judged] = []

    def work(self, seconds: float = math.inf) -> "Review":
        deadline = time.monotonic() + seconds
        while self._waiting and time.monotonic() < deadline and not hindrance(self._last.game):
            position, _, move = self._frames[self._waiting[0]]
            assert move
            view = position.view(self._seat)
            if move not in view.legal:  # Such as a no-limit bet between the listed ones.
                view = replace(view, legal=(*view.legal, move))
            advice = advise(view)
            played = next(each for each in advice if each.move == move)
            self._judged.append(Judged(self._waiting.pop(0), played, advice))
        return self

    def report(self) -> dict[str, Any]:
        last, measure = self._last, self._definition.measure
        par = self._adviser.par(last.players, last.options, self._seat)
        result = measure.of(last, self._seat)
        skill, luck = (
            list(accumulate(part)) for part in zip(*self._ledger(par, result), strict=True)
        )
        decisions = [self._decision(judged) for judged in self._judged if judged.advice[1:]]
        done, hindered = not self._waiting, hindrance(last.game)
        return {
            "seat": self._seat,
            "unit": measure.unit,
            "pending": len(self._waiting),
            "notice": hindered and hindered.notice,
            "par": par,
            "result": result,
            "skill": skill[-1] if done else None,
            "luck": luck[-1] if done else None,
            "summary": self._summary(par, result, skill[-1], luck[-1]) if done else None,
            "chart": {"skill": skill, "luck": luck},
            "decisions": decisions,
        }

    def _ledger(self, par: float, result: float) -> list[tuple[float, float]]:
        """The skill and the luck that came in with each frame, as far as they are known."""
        if fortune := self._definition.part("fortune"):
            states = [frame.game.state for frame in self._frames]
            return list(fortune.ledger(states, self._frames[-1].game.moves, self._seat))
        sign = -1 if self._definition.measure.fewer_is_better else 1
        skill, luck, expected = [0.0] * len(self._frames), [0.0] * len(self._frames), par
        for frame, played, advice in self._judged:
            # Whatever changed the outlook since this seat's last move was not of its choosing.
            luck[frame] = sign * (advice[0].value - expected)
            skill[frame + 1] = sign * (played.value - advice[0].value)
            expected = played.value
        luck[-1] = sign * (result - expected)
        known = self._waiting[0] if self._waiting else len(self._frames)
        return list(zip(skill, luck, strict=True))[: max(known, 1)]

    def _decision(self, judged: Judged) -> dict[str, Any]:
        frame, played, advice = judged
        best = played.weight > 0 or played.loss < self._adviser.FINE / 100
        named = {each.name: each for each in reversed(advice)}  # Moves of one name are alike.
        distinct = [each for each in advice if named[each.name] is each]
        return {
            "frame": frame,
            "mark": "best" if best else "fine" if played.loss < self._adviser.FINE else "mistake",
            "cost": 0.0 if best else played.loss,
            "played": played,
            "best": played if best else advice[0],
            "alternatives": distinct[:ALTERNATIVES],
        }

    def _summary(self, par: float, result: float, skill: float, luck: float) -> str:
        unit = self._definition.measure.unit
        if unit == "wins":
            start = f"The chance of winning began at {par:.0%}, and the game was "
            start += "won" if result else "lost"
            parts = [_effect(100 * part, 0, " points") for part in (skill, luck)]
        else:
            start = f"Par was {par:.1f} {unit}, and the result {result:g}"
            parts = [_effect(part, 1, "") for part in (skill, luck)]
        return f"{start}. The play {parts[0]}, and luck {parts[1]}."


def _effect(amount: float, places: int, unit: str) -> str:
    text = f"{abs(amount):.{places}f}"
    return f"{'gained' if amount > 0 else 'cost'} {text}{unit}" if float(text) else "cost nothing"
