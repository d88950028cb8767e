"""Playing an imagined deal on for a few turns, and having the network judge where it has got to."""

from math import exp

from . import layout as at
from .inference import play_in_sight
from .jit import Position, compiled, copies
from .network.layers import SCORES, judge_moves, judge_position
from .network.sums import Matrix
from .rollout_policy import Weights, rollout_move
from .rules import is_in, seat_at
from .simple import greedy, is_forced


@compiled
def _favorite(s: Position, sheet: Matrix, found: int) -> int:
    best = 0
    for number in range(1, found):
        if sheet[SCORES][number] > sheet[SCORES][best]:
            best = number
    return int(s[at.MOVES + best])


@compiled
def look_ahead(
    s: Position,
    seat: int,
    move: int,
    choices: int,
    plain: bool,
    quick: Weights,
    network: Matrix,
    sheet: Matrix,
    odds: Matrix,
) -> tuple[float, int]:
    """The seat's chance of going out next, and how often the network was asked.

    After the move, if there is one, the network makes so many of the seat's choices.
    """
    gone, asked = s[at.GONE_OUT], 0
    for other in range(s[at.PLAYERS]):
        for rank in range(at.RANKS):  # Their scale is of no account.
            odds[other][rank] = copies(s[at.GUESSES + at.GUESS * other + at.LEANING], rank)
    while s[at.TURN] != at.OVER and s[at.GONE_OUT] == gone:
        if move >= 0:
            pass
        elif s[at.TURN] != seat:
            move = greedy(s) if plain else rollout_move(s, quick)
        elif is_forced(s):
            move = greedy(s)
        else:
            value = judge_position(s, False, network, sheet)
            asked += 1
            if asked > choices:
                return 1 / (1 + exp(-value)), asked
            move = _favorite(s, sheet, judge_moves(s, False, network, sheet))
        play_in_sight(s, move, odds)
        move = -1
    return 1.0 * (s[at.GONE_OUT] > gone and not is_in(s, seat_at(seat))), asked
