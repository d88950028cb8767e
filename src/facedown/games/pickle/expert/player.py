"""What the network makes of a view, in plain Python. Its weights load when first wanted."""

import struct
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from typing import NamedTuple

from facedown.core.moves import Move
from facedown.core.options import Options

from ..view import PickleView
from .kernel import layout as at
from .kernel import network
from .kernel.dealing import deal, imagine, shuffle, start_from
from .kernel.network.inputs import POSITION_INPUTS
from .kernel.network.layers import EDGES, SCORES, SHEET, VALUE, judge_moves, judge_position
from .kernel.network.sums import WIDTH, Matrix, packed
from .kernel.positions import Position, encode, seen_from, undealt
from .kernel.rules import is_in, play, seat_at
from .kernel.simple import greedy, is_forced

WEIGHTS_FILE = files(network) / "weights.bin"  # Half-precision floats, little end first.
DEALS_FOR_PAR = 100
# With two rivals or more, the network often misjudges what will come round the table. So its few
# favorite moves share these glances ahead. A point of its score counts as PRIOR wins.
CONTENDERS, HOPELESS, GLANCES, PRIOR = 4, 8, 96, 0.12
FURTHER = 3  # Of its own choices in a glance, it too lays its lowest cards at so many.


class Opinion(NamedTuple):
    favorite: Move
    scores: dict[Move, float]  # How much it likes each move, as the logarithm of a share.
    chances: dict[Move, float]  # Of going out next, after each move. None is above the favorite's.


@cache
def _weights() -> Matrix:
    rows = list(struct.iter_unpack(f"<{WIDTH}e", WEIGHTS_FILE.read_bytes()))
    return [*map(packed, rows[:VALUE]), *rows[VALUE:]]


def _sheet() -> list[list[float]]:
    return [[0.0] * POSITION_INPUTS for _ in range(SHEET)]


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@lru_cache(maxsize=32)  # A review that fills in asks with each report.
def opening_value(players: int, options: Options, seat: int) -> float:
    """A seat's chance before the deal."""
    deck, total = undealt(players, options), 0.0
    for number in range(DEALS_FOR_PAR):
        s = deck[:]
        start_from(s, deck, 0, number)
        shuffle(s)
        deal(s)
        s[at.TURN] = seat
        total += _chance(judge_position(s, True, _weights(), _sheet()))
    return total / DEALS_FOR_PAR


def opinion(view: PickleView) -> Opinion:
    s, sheet = _imagined(seen := seen_from(view), 0), _sheet()  # It is told nothing of the deal.
    value = judge_position(s, view.setting_up, _weights(), sheet)
    found = judge_moves(s, view.setting_up, _weights(), sheet)
    listed = s[at.MOVES : at.MOVES + found]
    places = {move: listed.index(encode(move)) for move in view.legal}
    scores = {move: sheet[SCORES][place] for move, place in places.items()}
    chances = {move: _chance(value + sheet[EDGES][place]) for move, place in places.items()}
    liked = sorted(view.legal, key=lambda move: -scores[move])[:CONTENDERS]
    liked = [move for move in liked if scores[move] > scores[liked[0]] - HOPELESS]
    favorite, best = liked[0], chances[liked[0]]
    if len(liked) > 1 and view.players - len(view.out) > 2 and favorite.verb == "play":
        deals = [_imagined(seen, number) for number in range(GLANCES // len(liked))]
        favorite = max(
            liked,
            key=lambda move: PRIOR * scores[move] + sum(_glance(s[:], encode(move)) for s in deals),
        )
    chances = {move: min(chance, best) for move, chance in chances.items()} | {favorite: best}
    return Opinion(favorite, scores, chances)


def _imagined(seen: Position, number: int) -> Position:
    s = seen[:]
    start_from(s, seen, 0, number)
    imagine(s)
    return s


def _glance(s: Position, move: int) -> float:
    """The mover's chance a few choices later, if everybody lays their lowest cards till then."""
    seat, gone, choices = s[at.TURN], s[at.GONE_OUT], 0
    play(s, move)
    while s[at.TURN] != at.OVER and s[at.GONE_OUT] == gone:
        choices += s[at.TURN] == seat and not is_forced(s)
        if choices > FURTHER:
            return _chance(judge_position(s, False, _weights(), _sheet()))
        play(s, greedy(s))
    return not is_in(s, seat_at(seat))
