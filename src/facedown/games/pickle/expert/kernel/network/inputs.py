"""What the network is told of a position and of each move, for the seat whose turn it is.

It is told only what that seat could know: of other hands their sizes and the cards that were seen
to go in, and of the stock and the face-down cards how many there are. Each function writes numbers
into a row of zeros from place `n`, and gives the next place.
"""

from typing import Any

from .. import layout as at
from ..jit import Position, compiled, copies, highest, lowest, one_of_each, size
from ..rules import (
    ORDINARY,
    cards_left,
    clears,
    down_count,
    following,
    is_in,
    playable,
    seat_at,
    toward_four,
)

Row = Any  # Of floats: a list, or an array in compiled code.

POSITION_INPUTS, MOVE_INPUTS = 322, 48
_SEAT_INPUTS = 22


@compiled
def _number(row: Row, n: int, number: float) -> int:
    row[n] = number
    return n + 1


@compiled
def _one_of(row: Row, n: int, which: int, among: int) -> int:
    row[n + min(which, among - 1)] = 1.0
    return n + among


@compiled
def _ranks(row: Row, n: int, cards: int, each: float) -> int:
    for rank in range(at.RANKS):
        row[n + rank] = each * copies(cards, rank)
    return n + at.RANKS


@compiled
def _unseen(s: Position) -> int:
    me = seat_at(s[at.TURN])
    return int(s[at.HIDDEN] - s[me + at.HAND] + s[me + at.KNOWN])


@compiled
def _unknown(s: Position, seat: int) -> int:
    return size(s[seat_at(seat) + at.HAND] - s[seat_at(seat) + at.KNOWN])


@compiled
def _shown(s: Position, seat: int) -> int:
    """What is known of the cards that a seat plays from next."""
    them = seat_at(seat)
    return int(s[them + at.KNOWN] if s[them + at.HAND] else s[them + at.UP])


@compiled
def _weight(s: Position, seat: int, cards: int) -> float:
    """How likely these unseen cards are to be in a seat's hand, up to a factor."""
    leaning, total = s[at.GUESSES + at.GUESS * seat + at.LEANING], 0.0
    for rank in range(at.RANKS):
        total += copies(cards, rank) * (copies(leaning, rank) + 0.1)
    return total


@compiled
def _stuck(s: Position, seat: int, fits: int) -> float:
    """The chance that a seat has nothing of these ranks to play."""
    unseen = _unseen(s)
    if _shown(s, seat) & fits:
        return 0.0
    if not playable(s, seat_at(seat)):
        return size(unseen & ~fits) / max(size(unseen), 1)
    misses, chance = _weight(s, seat, unseen & ~fits) / max(_weight(s, seat, unseen), 0.1), 1.0
    for _ in range(_unknown(s, seat)):
        chance *= misses
    return chance


@compiled
def _seat(row: Row, n: int, s: Position, seat: int) -> int:
    them = seat_at(seat)
    held, strong = size(s[them + at.HAND]), (s[them + at.KNOWN] + s[them + at.UP]) >> 4 * at.ACE
    n = _one_of(row, n, held if held < 7 else 4 + held // 2, 11)
    n = _one_of(row, n, size(s[them + at.UP]) + down_count(s[them + at.DOWN]), 7)
    n = _number(row, n, held / 10)
    n = _number(row, n, size(one_of_each(s[them + at.KNOWN])) / 4)
    n = _number(row, n, size(strong) / 3)
    return _number(row, n, _unknown(s, seat) / 4)


@compiled
def _table(row: Row, n: int, s: Position, setting_up: bool) -> int:
    stock, pile, least = s[at.STOCK], size(s[at.PILE]), 12
    for seat in range(s[at.PLAYERS]):
        if seat != s[at.TURN] and is_in(s, seat_at(seat)):
            least = min(least, cards_left(s, seat_at(seat)))
    n = _number(row, n, 1.0)
    n = _number(row, n, setting_up)
    n = _number(row, n, setting_up and s[at.TURN] == 0)
    n = _one_of(row, n, s[at.PLAYERS] - s[at.GONE_OUT] - 2, 5)
    n = _one_of(row, n, stock if stock < 4 else 3 + stock // 4, 9)
    n = _number(row, n, stock / 20)
    n = _one_of(row, n, pile if pile < 4 else 2 + pile // 2, 8)
    n = _number(row, n, pile / 10)
    n = _number(row, n, 2 / least)
    n = _number(row, n, min(s[at.IDLE], 100) / 40)
    n = _number(row, n, (5 - s[at.HAND_SIZE]) / 2)
    n = _number(row, n, s[at.ON_TOP])
    n = _number(row, n, s[at.FREE_PICKUP])
    for power in range(at.LOW, at.INVISIBLE + 1):
        if s[power] != at.NO_RANK:
            row[n + s[power]] = 1.0
        n += at.TWO
    return n


@compiled
def describe_position(row: Row, s: Position, setting_up: bool) -> int:
    seat, unseen = s[at.TURN], _unseen(s)
    after, before = following(s, seat, s[at.DIRECTION]), following(s, seat, -s[at.DIRECTION])
    me, them = seat_at(seat), seat_at(after)
    mine, fits = playable(s, me), s[at.FITS + s[at.VALUE]]
    n = _table(row, 0, s, setting_up)
    n = _seat(row, n, s, seat)
    n = _seat(row, n, s, after)
    n = _ranks(row, n, s[me + at.HAND], 0.5)
    n = _ranks(row, n, one_of_each(mine), 1.0)
    n = _ranks(row, n, s[me + at.UP], 0.7)
    n = _ranks(row, n, s[at.PILE], 0.5)
    n = _ranks(row, n, unseen, 0.25 / ((s[at.PLAYERS] + 3) // 4))
    n = _ranks(row, n, s[them + at.KNOWN], 0.5)
    n = _ranks(row, n, one_of_each(_shown(s, after)), 1.0)
    n = _ranks(row, n, s[them + at.UP], 0.7)
    share = 1.5 * _unknown(s, after) / max(_weight(s, after, unseen), 0.1)
    for rank in range(at.RANKS):
        n = _number(row, n, share * _weight(s, after, unseen & 15 << 4 * rank))
    n = _one_of(row, n, s[at.VALUE], at.ANYTHING + 1)
    n = _number(row, n, size(one_of_each(mine)) / 4)
    n = _number(row, n, size(one_of_each(s[at.PILE] & ORDINARY & ~(15 * one_of_each(mine)))) / 3)
    n = _number(row, n, 1.0 * (mine & fits == 0) if mine else _stuck(s, seat, fits))
    beyond = following(s, after, s[at.DIRECTION])
    for other, there in ((beyond, beyond != seat), (before, before not in (after, beyond))):
        if there:
            _ranks(row, _seat(row, n, s, other), one_of_each(_shown(s, other)), 1.0)
        n += _SEAT_INPUTS + at.RANKS
    return n


@compiled
def _play(row: Row, n: int, s: Position, rank: int, count: int) -> int:
    seat = s[at.TURN]
    me, turning = seat_at(seat), (rank == at.JOKER or rank == s[at.REVERSE]) and count & 1 == 1
    after = following(s, seat, -s[at.DIRECTION] if turning else s[at.DIRECTION])
    mine, again, unseen = playable(s, me), clears(s, rank, count), _unseen(s)
    rest, needed = mine - (count << 4 * rank), max(4 - toward_four(s, rank) - count, 0)
    keeps_value = rank == at.JOKER or rank == s[at.INVISIBLE]
    fits = s[at.FITS + (s[at.VALUE] if keeps_value else min(rank, at.ANYTHING))]
    passes = not again and rank != s[at.SKIP]
    reply = _shown(s, after) & fits if passes else 0
    stuck = _stuck(s, after, fits) if passes else 0.0
    needs_a_wild = _stuck(s, after, fits & ORDINARY) - stuck if passes else 0.0
    then = s[at.FITS + min(lowest(reply), at.ANYTHING)] if reply else fits
    draws = min(max(s[at.HAND_SIZE] - size(s[me + at.HAND]) + count, 0), s[at.STOCK])
    n = _number(row, n, count / 2)
    n = _number(row, n, copies(rest, rank) > 0)
    n = _number(row, n, copies(rest, rank) / 2)
    n = _number(row, n, again)
    n = _number(row, n, needed == 1)
    n = _number(row, n, needed == 2)
    n = _number(row, n, 0 < needed <= copies(rest, rank))
    n = _number(row, n, 0 < needed <= copies(reply, rank))
    n = _number(row, n, 0 < needed <= copies(unseen, rank))
    n = _number(row, n, stuck)
    n = _number(row, n, stuck == 1)
    n = _number(row, n, needs_a_wild)
    n = _number(row, n, reply & ORDINARY != 0)
    n = _number(row, n, size(one_of_each(mine & (1 << 4 * min(rank, at.TWO)) - 1)) / 3)
    n = _number(row, n, rank == lowest(mine & s[at.FITS + s[at.VALUE]]))
    n = _number(row, n, rest & then & ORDINARY != 0)
    n = _number(row, n, rest & then == 0)
    n = _number(row, n, size(unseen & fits & ~_reach(s, rest)) / max(size(unseen & fits), 1))
    n = _number(row, n, (highest(rest & ORDINARY) + 1) / 11 if rest & ORDINARY else 0.0)
    n = _number(row, n, size(rest & ~ORDINARY) / 2)
    n = _number(row, n, rest == 0)
    n = _number(row, n, size(one_of_each(rest)) == 1)
    n = _number(row, n, draws / 2)
    n = _number(row, n, size(s[me + at.HAND]) - count > s[at.HAND_SIZE])
    n = _number(row, n, rank == s[at.LOW])
    n = _number(row, n, rank == s[at.SKIP] and not again)
    n = _number(row, n, keeps_value)
    n = _number(row, n, turning)
    return _number(row, n, min(rank, at.TWO) / 8)


@compiled
def _reach(s: Position, cards: int) -> int:
    """The ranks that these cards could follow without a wild one."""
    reach = ~ORDINARY
    for value in range(at.ANYTHING):
        if cards & ORDINARY & s[at.FITS + value]:
            reach |= 15 << 4 * value
    return reach


@compiled
def describe_move(row: Row, s: Position, setting_up: bool, move: int) -> int:
    playing = not setting_up and move < at.PICKUP
    n = _ranks(row, 0, move if setting_up else 1 << 4 * (move >> 4) if playing else 0, 1.0)
    n = _number(row, n, not setting_up and move == at.PICKUP)
    n = _number(row, n, not setting_up and move > at.PICKUP)
    if setting_up:
        me = seat_at(s[at.TURN])
        kept = s[me + at.HAND] + s[me + at.UP] - move
        row[n], row[n + 1] = 3 - size(one_of_each(move)), size(one_of_each(kept)) / 3
        row[n + 2] = copies(move, min(s[at.INVISIBLE], at.RANKS))
    return _play(row, n + 3, s, move >> 4, move & 15) if playing else MOVE_INPUTS
