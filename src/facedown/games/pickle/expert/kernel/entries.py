"""The functions that Python calls. They release the GIL, and only they are cached."""

from collections.abc import Callable
from typing import cast

import numpy as np
from numpy.typing import NDArray

from ...state import STALEMATE
from . import BOTS
from . import layout as at
from .compiler import njit
from .dealing import deal, imagine, restore, shuffle, start_from
from .jit import F, Position, below
from .lookahead import look_ahead
from .network.layers import judge_moves, judge_position
from .network.sums import Matrix
from .rollout_policy import Weights, choose_up
from .rules import begin, play, put_up, seat_at
from .simple import any_three, at_random, best_three, greedy

Integers = NDArray[np.int64]

GREEDY = BOTS.index("greedy")


def _entry(arguments: str) -> Callable[[F], F]:
    signature = f"i8({arguments})".replace("array", "i8[::1]").replace("sheet", "f4[:, ::1]")
    decorator = njit(signature, nogil=True, cache=True, _nrt=False, error_model="numpy")
    return cast(Callable[[F], F], decorator)


@_entry("array, array, array, i8, i8, i8, i8[:, :, :, :, ::1], array")
def play_games(
    s: Position,
    undealt: Position,
    bots: Integers,
    seed: int,
    first: int,
    games: int,
    outcomes: Integers,
    lengths: Integers,
) -> int:
    """Count games by their length, and seats by bot, seat, score, winners and stalemate.

    The winners are 0 for a seat that is not among them. `bots` lists them twice over, and they
    move on one seat with each game.
    """
    players = s[at.PLAYERS]
    for number in range(first, first + games):
        start_from(s, undealt, seed, number)
        shuffle(s)
        deal(s)
        shift, moves = players - number % players, players
        for seat in range(players):
            cards = s[seat_at(seat) + at.HAND] + s[seat_at(seat) + at.UP]
            up = best_three(cards) if bots[seat + shift] == GREEDY else any_three(s, cards)
            put_up(s, seat_at(seat), up)
        begin(s)
        while s[at.TURN] != at.OVER:
            play(s, greedy(s) if bots[s[at.TURN] + shift] == GREEDY else at_random(s))
            moves += 1
        lengths[min(moves, len(lengths) - 1)] += 1
        best, winners, stalemate = -1, 0, int(s[at.IDLE] >= STALEMATE)
        for seat in range(players):
            points = s[seat_at(seat) + at.SCORE]
            winners = 1 if points > best else winners + (points == best)
            best = max(best, points)
        for seat in range(players):
            points, bot = s[seat_at(seat) + at.SCORE], (seat + shift) % players
            outcomes[bot, seat, points, winners * (points == best), stalemate] += 1
    return games


@_entry("array, array, array, f4[::1], sheet, sheet, sheet, b1, array, i8, i8, i8, i8, i8, sheet")
def try_moves(
    s: Position,
    dealt: Position,
    seen: Position,
    quick: Weights,
    network: Matrix,
    sheet: Matrix,
    odds: Matrix,
    setting_up: bool,
    moves: Integers,
    seed: int,
    first: int,
    budget: int,
    choices: int,
    plain: int,
    chances: Matrix,
) -> int:
    """Try each move on the same imagined deals, until the network has been asked enough.

    It fills a row of `chances` for each deal, and says how many there were. In the set-up, a move
    is the cards that go face up, or 0 to leave that to the quick player. Rivals lay their lowest
    cards in `plain` deals out of 100.
    """
    seat, deals = seen[at.TURN], 0
    while budget > 0 and deals < len(chances):
        start_from(dealt, seen, seed, first + deals)
        imagine(dealt)
        restore(s, dealt, at.CARDS, at.CARDS + dealt[at.STOCK])
        simple = below(dealt, 100) < plain
        for other in range(s[at.PLAYERS] if setting_up else 0):
            me = seat_at(other)
            if other != seat or not moves[0]:
                put_up(dealt, me, choose_up(dealt[me + at.HAND] + dealt[me + at.UP]))
        for number in range(len(moves)):
            restore(s, dealt, at.CHANGING, seat_at(s[at.PLAYERS]))
            restore(s, dealt, at.GUESSES, at.LUCK + 1)
            if setting_up:
                if moves[number]:
                    put_up(s, seat_at(seat), moves[number])
                begin(s)
            move = -1 if setting_up else moves[number]
            chance, asked = look_ahead(s, seat, move, choices, simple, quick, network, sheet, odds)
            chances[deals, number] = chance
            budget -= asked + 1
        deals += 1
    return deals


@_entry("array, b1, sheet, sheet")
def score_moves(s: Position, setting_up: bool, network: Matrix, sheet: Matrix) -> int:
    imagine(s)
    judge_position(s, setting_up, network, sheet)
    return judge_moves(s, setting_up, network, sheet)
