"""The quick player, a rival in the expert's search. scripts/train_pickle learns its weights.

A move's score is the sum of one weight from each of twelve tables. The tables are indexed by
what the seat could know: never by another hand's unseen cards, the face-down cards or the stock.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import layout as at
from .jit import Position, below, compiled, copies, highest, lowest, one_of_each, size
from .rules import ORDINARY, cards_left, clears, following, playable, seat_at, toward_four
from .simple import best_three, greedy, is_forced

Weights = NDArray[np.float32]

WEIGHTS_FILE, WEIGHT_SCALE = Path(__file__).with_name("weights.npy"), 24

ROW = 1 + at.FEATURES
LOW_CARDS, STRONG_CARDS = (1 << 4 * 6) - 1, -1 << 4 * 9
RESTLESS = 12  # After so many idle moves it varies its play, to get out of a circle.


def _bands(*starts: int) -> NDArray[np.int8]:
    return np.searchsorted(starts, np.arange(at.MOST_CARDS + 1), side="right").astype(np.int8)


STOCK_BANDS, PILE_BANDS = _bands(1, 3, 6, 11, 19), _bands(1, 2, 3, 5, 8, 13)
HAND_BANDS, LEFT_BANDS = _bands(2, 3, 4, 5, 6, 8, 11), _bands(2, 3, 4, 6, 8, 10, 13)
# By the sixteenths of the unseen cards that don't fit, and by how many of them the next seat has.
STUCK_BANDS = np.searchsorted(
    [0.03, 0.1, 0.25, 0.5, 0.999], (np.arange(17)[:, None] / 16) ** np.arange(6)
).astype(np.int8)

PHASES, ANSWERS = 7, 10
SHAPES = (
    (PHASES, at.RANKS, 3, 5),
    (PHASES, ANSWERS, 7, 7),
    (PHASES, at.RANKS, 4, 8),
    (2, ANSWERS, 8, 8),
    (PHASES, at.RANKS, ANSWERS),
    (PHASES, 4, 3, 7, 2),
    (PHASES, 3, 7, 3, 3),
    (PHASES, 5, 3, ANSWERS),
    (2, at.RANKS, 12, 3),
    (PHASES, at.RANKS, 7, 3),
    (5, 5, ANSWERS, 3, 4),
    (3, at.RANKS, 12, 3),
    (PHASES, 7, 7, 8),  # These two are for a pickup by choice.
    (PHASES, 7, at.RANKS + 1),
)
# Weight 0 stays 0, and fills the rows that have fewer features.
STARTS = tuple(int(start) for start in np.cumsum([1, *map(np.prod, SHAPES)]))
WEIGHTS = STARTS[-1]


@cache
def quick_weights(players: int) -> Weights:
    """There is one set for two players, and one for more."""
    return np.asarray(np.load(WEIGHTS_FILE)[int(players > 2)] / WEIGHT_SCALE, np.float32)


@compiled
def choose_up(cards: int) -> int:
    """The best three, or else a pair of the third best, as a pair goes in one turn."""
    up = best_three(cards)
    if size(one_of_each(up)) == 3 and copies(cards, lowest(up)) > 1:
        third = 1 << 4 * lowest(up)
        second = 1 << 4 * lowest(up - third)
        if lowest(second) <= at.ACE:
            return up + third - second
    return up


@compiled
def _stage(s: Position, me: int) -> int:
    return 4 if s[me + at.UP] else size(one_of_each(s[me + at.DOWN]))


@compiled
def describe(s: Position) -> int:
    """Write each move worth a thought at MOVES, followed by its features. Say how many."""
    seat = s[at.TURN]
    me, them = seat_at(seat), seat_at(following(s, seat, s[at.DIRECTION]))
    mine, pile, value = playable(s, me), s[at.PILE], s[at.VALUE]
    fitting = mine & s[at.FITS + value]
    phase = STOCK_BANDS[s[at.STOCK]] if s[me + at.HAND] else PHASES - 1
    late = int(s[at.STOCK] == 0)
    held, pile_size = HAND_BANDS[size(mine)], PILE_BANDS[size(pile)]
    my_left, their_left = LEFT_BANDS[cards_left(s, me)], LEFT_BANDS[cards_left(s, them)]
    stages = 5 * _stage(s, me) + _stage(s, them)
    # How unwelcome the pile would be to whoever took it.
    burden = min(max(size(one_of_each(pile & LOW_CARDS)) - size(pile & STRONG_CARDS) + 3, 0), 6)
    theirs = s[them + at.KNOWN] if s[them + at.HAND] else s[them + at.UP]
    unknown = min(size(s[them + at.HAND] - s[them + at.KNOWN]), 5) + (not playable(s, them))
    unseen = s[at.HIDDEN] - s[me + at.HAND] + s[me + at.KNOWN]
    sixteenth = 16.01 / max(size(unseen), 1)
    row = at.MOVES
    if s[at.FREE_PICKUP] and pile:
        for index in range(ROW):
            s[row + index] = 0
        s[row] = at.PICKUP
        s[row + 1] = STARTS[12] + ((phase * 7 + pile_size) * 7 + burden) * 8 + held
        s[row + 2] = STARTS[13] + (phase * 7 + burden) * 15 + min(lowest(fitting), at.RANKS)
        row += ROW
    while fitting:
        rank = lowest(fitting)
        have = copies(fitting, rank)
        fitting &= ~(15 << 4 * rank)
        keeps_value = rank == at.JOKER or rank == s[at.INVISIBLE]
        fits = s[at.FITS + (value if keeps_value else min(rank, at.ANYTHING))]
        reply = theirs & fits
        if reply:
            answer = 1 if reply & ORDINARY else 2
        else:
            answer = 4 + STUCK_BANDS[int(size(unseen & ~fits) * sixteenth), unknown]
        lower = min(size(one_of_each(mine & (1 << 4 * min(rank, at.TWO)) - 1)), 3)
        power = (rank == s[at.LOW]) + 2 * (rank == s[at.SKIP]) + 3 * (rank == s[at.INVISIBLE])
        power += 4 * (rank == s[at.REVERSE])
        there, by_rank = toward_four(s, rank), phase * at.RANKS + rank
        for count in range(1, have + 1):
            if 1 < count < have and there + count != 4:
                continue
            rest, kind = mine - (count << 4 * rank), 0 if have == 1 else 1 + (count < have)
            outcome = 0 if clears(s, rank, count) else 3 if rank == s[at.SKIP] else answer
            wilds, wild = min(size(rest & ~ORDINARY), 2), (rank == at.TWO) + 2 * (rank > at.TWO)
            # Whether we could follow their likeliest reply, or else the card just laid.
            then = s[at.FITS + min(lowest(reply), at.ANYTHING)] if reply else fits
            follow = 2 if rest & then & ORDINARY else int(rest & then != 0)
            needed = max(4 - there - count, 0)
            four = 2 if copies(theirs, rank) >= needed else int(copies(unseen, rank) >= needed)
            top = highest(rest & ORDINARY) + 1 if rest & ORDINARY else 0
            groups = min(size(one_of_each(rest)), 3)
            s[row] = 16 * rank + count
            s[row + 1] = STARTS[0] + (by_rank * 3 + kind) * 5 + min(have - count + there, 4)
            s[row + 2] = STARTS[1] + ((phase * ANSWERS + outcome) * 7 + pile_size) * 7 + burden
            s[row + 3] = STARTS[2] + (by_rank * 4 + lower) * 8 + held
            s[row + 4] = STARTS[3] + ((late * ANSWERS + outcome) * 8 + their_left) * 8 + my_left
            s[row + 5] = STARTS[4] + by_rank * ANSWERS + outcome
            s[row + 6] = (
                STARTS[5] + (((phase * 4 + needed) * 3 + four) * 7 + burden) * 2 + (count < have)
            )
            s[row + 7] = STARTS[6] + (((phase * 3 + follow) * 7 + burden) * 3 + wilds) * 3 + wild
            s[row + 8] = STARTS[7] + ((phase * 5 + power) * 3 + kind) * ANSWERS + outcome
            s[row + 9] = STARTS[8] + ((late * at.RANKS + rank) * 12 + value) * 3 + follow
            s[row + 10] = STARTS[9] + (by_rank * 7 + burden) * 3 + follow
            s[row + 11] = STARTS[10] + ((stages * ANSWERS + outcome) * 3 + follow) * 4 + groups
            s[row + 12] = STARTS[11] + ((min(phase, 2) * at.RANKS + rank) * 12 + top) * 3 + wilds
            row += ROW
    return (row - at.MOVES) // ROW


@compiled
def score(s: Position, weights: Weights, number: int) -> float:
    total = np.float32(0)
    for index in range(1, ROW):
        total += weights[np.uint32(s[np.uint32(at.MOVES + ROW * number + index)])]
    return float(total)


@compiled
def rollout_move(s: Position, weights: Weights) -> int:
    if is_forced(s):
        return greedy(s)
    found, choice = describe(s), 0
    if s[at.IDLE] > RESTLESS and not below(s, 4):
        choice = below(s, found)
    else:
        best = score(s, weights, 0)
        for number in range(1, found):
            merit = score(s, weights, number)
            if merit > best:
                best, choice = merit, number
    return int(s[at.MOVES + ROW * choice])
