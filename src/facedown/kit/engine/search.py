"""Judging the moves of any invented game, by playing on at random in worlds that fit the view.

Every move is tried in the same worlds with the same luck, so that they differ by their own merit.
As the work goes on, the worst are dropped.
"""

import time
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from math import sqrt
from random import Random

from facedown.core.contract.bot_random import seed_for
from facedown.core.contract.definition import top_scorers
from facedown.core.contract.sampling import ImpossibleView, Luck
from facedown.core.moves import Move
from facedown.core.shuffles import Dealer

from ..mistakes import CAUGHT
from .blueprint import Blueprint
from .position import Position, State
from .sampling import Sampler
from .views import KitView

# Work is counted, and not timed, so that a bot plays alike on every machine.
WORK = 80_000
WORK_OF_A_START, WORK_OF_A_MOVE = 25, 8  # Each move that the author lists is 1 more.
LONGEST_SECONDS = 3  # For an author's code that is very slow.
FARTHEST = 200  # Moves.
FEWEST_WORLDS = 12  # To have these, a game with scores is looked into less far.
MOST_TRIED = 60
FADING = 0.93  # With each move, a change in the scores is less the doing of the first.

IMAGINING: ContextVar[bool] = ContextVar("imagining", default=False)


@dataclass
class Trials:
    """Sums over the games in which one move was tried."""

    games: int = 0
    wins: float = 0
    scores: float = 0
    gains: float = 0  # In its lead, with the earlier counting for more.
    merit: float = 0


class Search:
    def __init__(self, plan: Blueprint, view: KitView, work: float) -> None:
        assert view.seat is not None
        self._plan, self._view, self._seat, self._work = plan, view, view.seat, work
        self._key = seed_for("search", view)
        self._done, self._squares, self._games = 0, 0.0, 0
        self.trials = {move: Trials() for move in view.legal}
        self.best = Random(self._key).sample(view.legal, min(len(view.legal), MOST_TRIED))
        a_move = WORK_OF_A_MOVE + len(view.legal)
        afforded = int(work / (FEWEST_WORLDS * len(self.best) * a_move))
        self._reach = min(max(afforded, 2 * view.players), FARTHEST) if plan.scores else FARTHEST

    def run(self) -> "Search":
        """Afterwards `best` has those that were never dropped."""
        imagining = IMAGINING.set(True)
        with suppress(ImpossibleView):
            self._try_all()
        IMAGINING.reset(imagining)
        return self

    def _try_all(self) -> None:
        imagine, luck = Sampler(self._plan).prepare(self._view), Luck(self._key)
        deadline = time.monotonic() + LONGEST_SECONDS
        stages, stage = max((len(self.best) - 1).bit_length(), 1), 1
        while self._done < self._work and time.monotonic() < deadline:
            state, seed = imagine(luck), luck.below(2**60)
            for move in self.best:
                if time.monotonic() < deadline:
                    self._play_out(state, move, seed)
            self._weigh()
            if stage < stages and self._done > self._work * (stage + 1) / (stages + 1):
                self.best.sort(key=lambda move: -self.trials[move].merit)
                self.best, stage = self.best[: (len(self.best) + 1) // 2], stage + 1

    def _weigh(self) -> None:
        """Scores come in any size, so a usual gain is made to count as much as half a win."""
        usual = sqrt(self._squares / max(self._games, 1)) or 1
        for each in self.trials.values():
            each.merit = (each.wins + each.gains / usual / 2) / max(each.games, 1)

    def _lead(self, position: Position) -> float:
        scores = position.scores
        own = scores[self._seat]
        return self._plan.sign * (own - (sum(scores) - own) / max(len(scores) - 1, 1))

    def _play_out(self, state: State, first: Move, seed: int) -> None:
        """A game that meets a fault is judged as it then stands."""
        dealer = Dealer(self._plan.pack, seed.to_bytes(8, "big"), ())
        position, chance = Position(self._plan, state, dealer, told=False), Random(seed).random
        seat, move = self._seat, state.legal[self._seat][self._view.legal.index(first)]
        lead, gain, weight = self._lead(position), 0.0, 1.0
        scores, winners = self._view.scores, None
        self._done += WORK_OF_A_START
        with suppress(*CAUGHT):
            for _ in range(self._reach):
                position.play(seat, move)
                now = self._lead(position)
                gain, lead, weight = gain + weight * (now - lead), now, weight * FADING
                scores = tuple(position.scores)
                if position.now.ended:
                    winners = position.winners
                    break
                seat, moves = next(each for each in enumerate(position.legal) if each[1])
                move = moves[int(chance() * len(moves))]
                self._done += WORK_OF_A_MOVE + len(moves)
        self._count(self.trials[first], scores, winners, gain)

    def _count(
        self, trials: Trials, scores: tuple[int, ...], winners: tuple[int, ...] | None, gain: float
    ) -> None:
        if winners is None:
            winners = top_scorers(tuple(self._plan.sign * score for score in scores))
            # Alone, to be ahead means nothing: it is as likely to be lost as won.
            share = 0.5 if len(scores) == 1 else (self._seat in winners) / len(winners)
        else:
            share = (self._seat in winners) / max(len(winners), 1)
        trials.games += 1
        trials.wins += share
        trials.scores += scores[self._seat]
        trials.gains += gain
        self._squares, self._games = self._squares + gain**2, self._games + 1
