"""The expert's search: each move is played out on many deals that fit the view.

Moves race. After each round, those that are clearly behind drop out, and the rest share the next
round's work. The work is counted in moves played, so the result never depends on the machine.
"""

import hashlib
from functools import cache
from math import sqrt
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from facedown.core.moves import Move
from facedown.core.options import Options

from .kernel import layout as at
from .kernel.positions import before_the_deal, encode, seen_from
from .view import PickleView

WEIGHTS_FILE, WEIGHT_SCALE = Path(__file__).with_name("kernel") / "weights.npy", 24

ROUND, ROUNDS, SET_UP_ROUNDS = 25_000, 24, 60
INSTINCT = 4.0  # A point of the quick player's score counts as so many wins.
BEHIND = 1.1  # About two standard errors, in square roots of the deals.
IMPATIENCE = 0.002  # What each move without progress takes off the chance of a free pickup.
PLAIN = 70  # In so many deals out of 100, rivals just lay their lowest cards.


@cache
def _weights() -> NDArray[np.float32]:
    return np.asarray(np.load(WEIGHTS_FILE) / WEIGHT_SCALE, np.float32)


def _code(move: Move, view: PickleView) -> int:
    """Face-down cards are all alike, so one flip stands for the others."""
    return encode(view.legal[0] if move.verb == "flip" else move)


def opening_chance(kernel: Any, players: int, options: Options, seat: int) -> float:
    """A seat's chance before the deal, against the same imagined rivals as in the search."""
    seen, wins = before_the_deal(players, options), np.zeros(1, np.int64)
    table = seen.copy(), seen.copy(), seen, _weights()[int(players > 2)], seat, True
    deals = kernel.try_moves(*table, np.zeros(1, np.int64), 0, 0, ROUND * ROUNDS, PLAIN, wins)
    return float(wins[0] / deals)


def search(kernel: Any, view: PickleView) -> dict[Move, float]:
    """Each legal move's chance of going out next."""
    seen, weights = seen_from(view), _weights()[int(view.players - len(view.out) > 2)]
    codes = np.array(sorted({_code(move, view) for move in view.legal}))
    seed = int.from_bytes(hashlib.sha256(seen.tobytes()).digest()[:7])
    wins = np.zeros(len(codes))
    if not view.setting_up and view.legal[0].verb == "play":
        scores = np.zeros(at.FLIP)
        kernel.first_thoughts(seen.copy(), weights, scores)
        wins += INSTINCT * (scores[codes] - scores[codes].max())
    elif not view.setting_up and len(codes) > 1:
        wins[codes == at.PICKUP] -= 2 * INSTINCT  # The quick player always flips.
    # A pickup by choice looks free in a rollout, which always gets on with the game afterwards.
    stalling = (
        (codes == at.PICKUP) * IMPATIENCE * view.idle * (len(codes) > 1 and not view.setting_up)
    )
    racing, deals, history = np.arange(len(codes)), 0, []
    s, dealt = seen.copy(), seen.copy()
    for _ in range(SET_UP_ROUNDS if view.setting_up else ROUNDS):
        more = np.zeros(len(racing), np.int64)
        table = s, dealt, seen, weights, view.seat, view.setting_up
        tried = kernel.try_moves(*table, codes[racing], seed, deals, ROUND, PLAIN, more)
        deals += tried
        wins[racing] += more - tried * stalling[racing]
        history.append((deals, racing, wins.copy()))
        racing = racing[wins[racing] >= wins[racing].max() - BEHIND * sqrt(deals)]
        if len(racing) == 1:
            break
    best, chances = racing[wins[racing].argmax()], np.zeros(len(codes))
    for so_far, raced, then in history:
        # A move is compared with the best one on the deals that both were played on.
        gaps = np.maximum(then[best] - then[raced], 0.5 * (raced != best)) / so_far
        chances[raced] = np.clip(wins[best] / deals, 1e-6, 1) - gaps
    by_code = dict(zip(codes.tolist(), chances.tolist(), strict=True))
    return {move: max(by_code[_code(move, view)], 0.0) for move in view.legal}
