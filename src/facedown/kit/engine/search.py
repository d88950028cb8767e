"""Judging the moves of any invented game, by playing on at random in worlds that fit the view.

Every move is tried in the same worlds with the same luck, so that they differ by their own merit.
What a move gains soon is clear after a few trials. What comes of it later is mostly luck, and is
believed only as far as it stands out from that. As the work goes on, the worst moves are dropped.
"""

import time
from contextlib import suppress
from contextvars import ContextVar
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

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
WORK = 75_000
WORK_OF_A_START, WORK_OF_A_MOVE = 25, 8  # Each move that the author lists is 1 more.
LONGEST_SECONDS = 3  # For an author's code that is very slow.
FARTHEST = 200  # Moves.
WORLDS = 6  # To have so many, a game with scores is looked into less far. Less work has fewer.
MOST_TRIED = 60
FADING = 0.85  # With each move, a change in the scores is less the doing of the first.
LEAST_TRUST = 0.1

IMAGINING: ContextVar[bool] = ContextVar("imagining", default=False)


class Trial(NamedTuple):
    win: float  # The seat's share of it.
    score: int
    soon: float  # The gain in its lead, fading with each move.
    later: float  # The rest of that gain.


class Search:
    def __init__(self, plan: Blueprint, view: KitView, work: float) -> None:
        assert view.seat is not None
        self._plan, self._view, self._seat, self._work = plan, view, view.seat, work
        self._key, self._done = seed_for("search", view), 0
        self.trials: dict[Move, list[Trial]] = {move: [] for move in view.legal}
        self.best = Random(self._key).sample(view.legal, min(len(view.legal), MOST_TRIED))
        self.merits = dict.fromkeys(self.best, 0.0)
        worlds = max(WORLDS * sqrt(work / WORK), 1.5)
        afforded = int(work / (worlds * len(self.best) * (WORK_OF_A_MOVE + len(view.legal))))
        self._reach = min(max(afforded, 2 * view.players), FARTHEST) if plan.scores else FARTHEST

    def run(self) -> "Search":
        """Afterwards `best` has those that were never dropped."""
        imagining = IMAGINING.set(True)
        with suppress(ImpossibleView):
            self._try_all()
        IMAGINING.reset(imagining)
        self._weigh()
        return self

    def _try_all(self) -> None:
        imagine, luck = Sampler(self._plan).prepare(self._view), Luck(self._key)
        deadline = time.monotonic() + LONGEST_SECONDS
        stages, stage = max((len(self.best) - 1).bit_length(), 1), 1
        while self._done < self._work:
            state, seed = imagine(luck), luck.below(2**60)
            for move in self.best:
                if time.monotonic() > deadline:
                    return
                self.trials[move].append(self._play_out(state, move, seed))
            if stage < stages and self._done > self._work * (stage + 1) / (stages + 1):
                self._weigh()
                self.best.sort(key=lambda move: -self.merits[move])
                self.best, stage = self.best[: (len(self.best) + 1) // 2], stage + 1

    def _weigh(self) -> None:
        """Scores come in any size, so a win counts as much as a usual gain."""
        worlds = min(len(self.trials[move]) for move in self.best)
        rows = [self.trials[move][:worlds] for move in self.best]
        if worlds:
            a_win = sqrt(fmean((t.soon + t.later) ** 2 for row in rows for t in row)) or 1
            later = [[each.later + a_win * each.win for each in row] for row in rows]
            trust = _trust(later)
            for move, row, rest in zip(self.best, rows, later, strict=True):
                self.merits[move] = fmean(each.soon for each in row) + trust * fmean(rest)

    def _lead(self, position: Position) -> float:
        scores = position.scores
        own = scores[self._seat]
        return self._plan.sign * (own - (sum(scores) - own) / max(len(scores) - 1, 1))

    def _play_out(self, state: State, first: Move, seed: int) -> Trial:
        """A game that meets a fault is judged as it then stands."""
        dealer = Dealer(self._plan.pack, seed.to_bytes(8, "big"), ())
        position, chance = Position(self._plan, state, dealer, told=False), Random(seed).random
        seat, move = self._seat, state.legal[self._seat][self._view.legal.index(first)]
        start = lead = self._lead(position)
        soon, weight, scores, named = 0.0, 1.0, self._view.scores, None
        self._done += WORK_OF_A_START
        with suppress(*CAUGHT):
            for _ in range(self._reach):
                position.play(seat, move)
                now, scores = self._lead(position), tuple(position.scores)
                soon, lead, weight = soon + weight * (now - lead), now, weight * FADING
                if position.now.ended:
                    named = None if position.by_score else position.winners
                    break
                seat, moves = next(each for each in enumerate(position.legal) if each[1])
                move = moves[int(chance() * len(moves))]
                self._done += WORK_OF_A_MOVE + len(moves)
        return Trial(self._share(scores, named), scores[self._seat], soon, lead - start - soon)

    def _share(self, scores: tuple[int, ...], named: tuple[int, ...] | None) -> float:
        """Unless winners were named, the scores decide. Alone, that is neither good nor bad."""
        if named is None and len(scores) == 1:
            return 0.5
        ahead = top_scorers(tuple(self._plan.sign * score for score in scores))
        winners = ahead if named is None else named
        return (self._seat in winners) / max(len(winners), 1)


def _trust(rows: list[list[float]]) -> float:
    """The share of the spread between the rows' means that luck doesn't account for.

    There is a row for each move, and a column for each world.
    """
    moves, worlds = len(rows), len(rows[0])
    if moves < 2 or worlds < 2:
        return 1
    by_move, by_world = list(map(fmean, rows)), list(map(fmean, zip(*rows, strict=True)))
    mean = fmean(by_move)
    between = worlds * sum((each - mean) ** 2 for each in by_move) / (moves - 1)
    luck = sum(
        (value - of_move - of_world + mean) ** 2
        for row, of_move in zip(rows, by_move, strict=True)
        for value, of_world in zip(row, by_world, strict=True)
    ) / ((moves - 1) * (worlds - 1))
    return max(1 - luck / between, LEAST_TRUST) if between else 1
