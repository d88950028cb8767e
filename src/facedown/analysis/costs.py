"""What one decision cost. A review's marks, counts, totals and chart all come from these."""

from dataclasses import dataclass, replace
from typing import Literal

from facedown.core.contract.advice import TIE, Advice, UnscoredPhase, ranked
from facedown.core.moves import Move
from facedown.core.view import View
from facedown.games import find

Mark = Literal["best", "fine", "mistake"]

ALTERNATIVES = 4


@dataclass(frozen=True)
class Decision:
    frame: int
    played: Advice
    choices: list[Advice]  # The moves that it is compared with, itself among them, best first.
    losses: dict[Move, float]  # In the game's measure, or else in the unscored phase's unit.
    mark: Mark
    unscored: UnscoredPhase | None

    @property
    def forced(self) -> bool:
        return len(self.choices) == 1

    @property
    def loss(self) -> float:
        return self.losses[self.played.move]

    @property
    def cost(self) -> float:
        """What it took from the result."""
        return 0.0 if self.unscored else self.loss

    @property
    def best(self) -> Advice:
        if self.mark == "best":
            return self.played
        return max(self.choices, key=lambda each: each.weight)

    @property
    def alternatives(self) -> list[Advice]:
        """The few best choices. Moves of one name are alike."""
        named: dict[str, Advice] = {}
        for each in self.choices:
            named.setdefault(each.name, each)
        return list(named.values())[:ALTERNATIVES]


def allowing(view: View, move: Move) -> View:
    """With a move that the rules allow but don't list, such as a no-limit bet of any size."""
    return view if move in view.legal else replace(view, legal=(*view.legal, move))


def judge(frame: int, view: View, move: Move) -> Decision:
    view = allowing(view, move)
    adviser = find(view.game).adviser()
    appraised = {each.move: each for each in adviser.appraise(view)}
    subject, unscored = appraised[move].subject, appraised[move].unscored
    choices = ranked(list(appraised.values()), adviser.weights(view))
    choices = [each for each in choices if appraised[each.move].subject == subject]
    losses = {}
    for each in choices:
        gap = each.loss if unscored else abs(choices[0].value - each.value)
        losses[each.move] = 0.0 if each.weight or gap < adviser.FINE / 100 else gap
    played = next(each for each in choices if each.move == move)
    return Decision(frame, played, choices, losses, _mark(losses[move], adviser.FINE), unscored)


def _mark(loss: float, margin: float) -> Mark:
    if not loss:
        return "best"
    return "fine" if loss < margin - TIE else "mistake"
