"""The network itself, written once for plain Python and for the compiled search.

Two layers read the position, and give its value. A third layer reads their result together with
one move, and gives that move's score and its edge. Values and edges are log-odds of going out
next. All weights are rows of one matrix.
"""

from .. import layout as at
from ..jit import Position, compiled
from ..rules import list_moves, list_trios
from .inputs import MOVE_INPUTS, POSITION_INPUTS, Row, describe_move, describe_position
from .sums import WIDTH, Matrix, add_rows

# Where each part of the matrix starts.
FIRST, SECOND, CONTEXT = 0, POSITION_INPUTS, POSITION_INPUTS + WIDTH
MOVE = CONTEXT + WIDTH
VALUE, SCORE, EDGE, ROWS = range(MOVE + MOVE_INPUTS, MOVE + MOVE_INPUTS + 4)

# The rows of the sheet that it works on, which is POSITION_INPUTS wide.
INPUTS, ONE, TWO, SHARED, THREE, SCORES, EDGES, SHEET = range(8)


@compiled
def clear(row: Row, length: int) -> None:
    for place in range(length):
        row[place] = 0.0


@compiled
def _output(layer: Row, weights: Row) -> float:
    total = 0.0
    for place in range(WIDTH):
        total += max(layer[place], 0.0) * weights[place]
    return total


@compiled
def judge_position(s: Position, setting_up: bool, weights: Matrix, sheet: Matrix) -> float:
    clear(sheet[INPUTS], POSITION_INPUTS)
    describe_position(sheet[INPUTS], s, setting_up)
    clear(sheet[ONE], WIDTH)
    clear(sheet[TWO], WIDTH)
    add_rows(sheet[ONE], sheet[INPUTS], POSITION_INPUTS, weights, FIRST)
    add_rows(sheet[TWO], sheet[ONE], WIDTH, weights, SECOND)
    return _output(sheet[TWO], weights[VALUE])


@compiled
def judge_moves(s: Position, setting_up: bool, weights: Matrix, sheet: Matrix) -> int:
    """After `judge_position`: list the moves at MOVES, fill in SCORES and EDGES, and count them."""
    found = list_trios(s) if setting_up else list_moves(s)
    shared, three = sheet[SHARED], sheet[THREE]
    clear(shared, WIDTH)
    add_rows(shared, sheet[TWO], WIDTH, weights, CONTEXT)
    for number in range(found):
        clear(sheet[INPUTS], MOVE_INPUTS)
        describe_move(sheet[INPUTS], s, setting_up, s[at.MOVES + number])
        for place in range(WIDTH):
            three[place] = shared[place]
        add_rows(three, sheet[INPUTS], MOVE_INPUTS, weights, MOVE)
        sheet[SCORES][number] = _output(three, weights[SCORE])
        sheet[EDGES][number] = _output(three, weights[EDGE])
    return found
