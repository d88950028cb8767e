"""Adding up rows of weights, which is nearly all of the network's work.

Plain Python is slow at each step and quick with long integers. So there a whole row is one integer,
with 32 bits for each weight, and one multiplication does for all of them.
"""

import struct
from collections.abc import Sequence
from typing import Any

Matrix = Any  # An array of floats in compiled code. In plain Python, a list of rows.

WIDTH = 128
WEIGHT_STEPS, AMOUNT_STEPS = 2**12, 2**10  # To each unit. That leaves a sum room to reach 512.

_LANES = struct.Struct(f"<{WIDTH}i")
_SIGNS = int.from_bytes(b"\0\0\0\x80" * WIDTH, "little")


def packed(row: Sequence[float]) -> int:
    return sum(round(weight * WEIGHT_STEPS) << 32 * place for place, weight in enumerate(row))


def add_rows(total: Any, amounts: Any, length: int, weights: Matrix, start: int) -> None:
    """No input is negative, so to skip those that are not positive also rectifies a layer."""
    pairs = zip(amounts, weights[start : start + length], strict=False)
    whole = sum([int(amount * AMOUNT_STEPS + 0.5) * row for amount, row in pairs if amount > 0])
    # A negative sum has borrowed from its neighbor. Lifting every one above zero pays that back.
    sums = _LANES.unpack((whole + _SIGNS ^ _SIGNS).to_bytes(_LANES.size, "little"))
    step = 1 / (WEIGHT_STEPS * AMOUNT_STEPS)
    total[:WIDTH] = [old + new * step for old, new in zip(total, sums, strict=False)]


def add_rows_compiled(total: Any, amounts: Any, length: int, weights: Matrix, start: int) -> None:
    for number in range(length):
        amount = amounts[number]
        if amount > 0:
            row = weights[start + number]
            for place in range(WIDTH):
                total[place] += amount * row[place]
