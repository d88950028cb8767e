"""The expert's search: each move is tried on many deals that fit the view.

Moves race. After each round, those that are clearly behind drop out, and the rest share the next
round's work. The work is counted in questions to the network, and never in seconds.
"""

import hashlib
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from facedown.core.moves import Move
from facedown.core.options import Options

from ..view import PickleView
from .kernel import layout as at
from .kernel.network.inputs import POSITION_INPUTS
from .kernel.network.layers import SCORES, SHEET
from .kernel.network.sums import WIDTH
from .kernel.positions import before_the_deal, encode, seen_from
from .kernel.rollout_policy import quick_weights
from .player import WEIGHTS_FILE

ROUND, ROUNDS = 800, 10
MORE_ROUNDS = (
    16  # For face-up cards, and with several rivals, where moves are harder to tell apart.
)
CHOICES = 3  # Those that the network makes for the seat, before it judges the position.
PLAIN = 70  # In so many deals out of 100, rivals just lay their lowest cards.
PRIOR = 0.25  # A point of the network's score counts as so many wins.
HOPELESS, MOST_RACING = 12, 8  # Moves that score so far below the best, or beyond so many, sit out.
BEHIND = 2  # Standard errors.
NEGLIGIBLE = 0.002  # A move that is unlikely to be better than the leader by this much drops out.
IMPATIENCE = 0.002  # What each move without progress takes off the chance of a free pickup.

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]


class Round(NamedTuple):
    racing: Integers
    chances: Floats  # A row for each deal, and a column for each move. Others' columns are 0.


@cache
def _network() -> Floats:
    return np.frombuffer(WEIGHTS_FILE.read_bytes(), "<f2").astype(np.float32).reshape(-1, WIDTH)


def _sheet() -> Floats:
    return np.zeros((SHEET, POSITION_INPUTS), np.float32)


def _try_moves(
    kernel: Any, seen: Integers, setting_up: bool, moves: Integers, luck: tuple[int, int], work: int
) -> Floats:
    """`luck` is a seed, and the number of the first deal."""
    chances = np.zeros((work // len(moves) + 1, len(moves)), np.float32)
    players = quick_weights(int(seen[at.PLAYERS] - seen[at.GONE_OUT])), _network()
    odds = np.zeros((seen[at.PLAYERS], at.RANKS), np.float32)
    table = seen.copy(), seen.copy(), seen, *players, _sheet(), odds, setting_up
    return chances[: kernel.try_moves(*table, moves, *luck, work, CHOICES, PLAIN, chances)]


def _code(move: Move, view: PickleView) -> int:
    """Face-down cards are all alike, so one flip stands for the others."""
    return encode(view.legal[0] if move.verb == "flip" else move)


@lru_cache(maxsize=32)  # A review that fills in asks with each report.
def opening_chance(kernel: Any, players: int, options: Options, seat: int) -> float:
    """A seat's chance before the deal, against the same imagined rivals as in the search."""
    seen = np.array(before_the_deal(players, options), np.int64)
    seen[at.TURN] = seat
    return float(
        _try_moves(kernel, seen, True, np.zeros(1, np.int64), (0, 0), ROUND * ROUNDS).mean()
    )


class Search:
    """The race is run as this is made. Arrays have a place for each of `_codes`."""

    def __init__(self, kernel: Any, view: PickleView, effort: float = 1.0) -> None:
        self._kernel, self._view, self._seen = kernel, view, np.array(seen_from(view), np.int64)
        self._codes = np.array(sorted({_code(move, view) for move in view.legal}))
        self._seed = int.from_bytes(hashlib.sha256(self._seen.tobytes()).digest()[:7])
        hard = view.setting_up or view.players - len(view.out) > 2
        self._rounds = max(1, round(effort * (MORE_ROUNDS if hard else ROUNDS)))
        self._history: list[Round] = []
        self._best = self._race()
        self.move = next(m for m in view.legal if _code(m, view) == self._codes[self._best])

    def _play(self, racing: Integers, work: int) -> Round:
        """Each of these moves, on deals that no round before has had."""
        luck = self._seed, sum(len(each.chances) for each in self._history)
        table = self._kernel, self._seen, self._view.setting_up
        tried = _try_moves(*table, self._codes[racing], luck, work)
        chances = np.zeros((len(tried), len(self._codes)))
        chances[:, racing] = tried
        return Round(racing, chances)

    def _scores(self) -> Floats:
        """The network's, less the best of them."""
        s, sheet = self._seen.copy(), _sheet()
        found = self._kernel.score_moves(s, self._view.setting_up, _network(), sheet)
        listed = s[at.MOVES : at.MOVES + found].tolist()
        scores = sheet[SCORES, [listed.index(code) for code in self._codes]]
        return np.asarray(scores - scores.max(), float)

    def _race(self) -> int:
        scores = self._scores()
        racing = np.argsort(-scores, kind="stable")[:MOST_RACING]
        racing = racing[scores[racing] > -HOPELESS]
        # A pickup by choice looks free to a search, which always gets on with the game afterwards.
        stalling = (self._codes == at.PICKUP) * IMPATIENCE * self._view.idle
        while len(racing) > 1 and len(self._history) < self._rounds:
            self._history.append(self._play(racing, ROUND))
            chances = np.concatenate([each.chances for each in self._history])
            means = chances.mean(0) - stalling + PRIOR * scores / len(chances)
            racing = racing[np.argsort(-means[racing], kind="stable")]
            error = (chances[:, racing] - chances[:, racing[:1]]).std(0) / np.sqrt(len(chances))
            hope = means[racing] - means[racing[0]] + BEHIND * error
            racing = racing[(hope > NEGLIGIBLE) | (racing == racing[0])]
        return int(racing[0])

    @cached_property
    def chances(self) -> dict[Move, float]:
        """Each legal move's chance of going out next. None is put above the winner of the race.

        The race drops poor moves too early to value them, so all are tried once more. A move is
        compared with the winner on the deals that both were tried on.
        """
        everything = np.arange(len(self._codes))
        last = self._play(everything, ROUND * (self._rounds if len(everything) > 1 else 2))
        deals, behind, best = np.zeros(len(everything)), np.zeros(len(everything)), 0.0
        for racing, chances in (*self._history, last):
            wins = chances.sum(0)
            deals[racing] += len(chances)
            behind[racing] += wins[self._best] - wins[racing]
            best += wins[self._best]
        best /= deals[self._best]
        values = np.clip(best - behind / deals, 0, best)
        by_code = dict(zip(self._codes.tolist(), values.tolist(), strict=True))
        return {move: by_code[_code(move, self._view)] for move in self._view.legal}
