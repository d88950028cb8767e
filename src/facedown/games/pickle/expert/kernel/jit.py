"""The mark of a function that Numba can compile, and the arithmetic that all of the kernel uses.

Such a function stays plain Python, and works on lists with no Numba or NumPy. It is compiled only
as part of a function that compiler.py is given.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from .layout import LUCK

Position = Any  # A list of whole numbers in plain Python, and an array of them in compiled code.
F = TypeVar("F", bound=Callable[..., Any])

MARKED: list[Callable[..., Any]] = []  # Those that Numba has yet to be told of.


def compiled(function: F) -> F:
    MARKED.append(function)
    return function


# compiler.py has its own forms of these four, in the processor's instructions.


def trailing_zeros(bits: int) -> int:
    return (bits & -bits).bit_length() - 1 if bits else 64


def leading_zeros(bits: int) -> int:
    return 64 - bits.bit_length()


def times(first: int, second: int) -> int:
    """The product, as a signed number of 64 bits."""
    return (first * second + 2**63) % 2**64 - 2**63


def plus(first: int, second: int) -> int:
    return (first + second + 2**63) % 2**64 - 2**63


@compiled
def size(cards: int) -> int:
    pairs = (cards & 0x0F0F0F0F0F0F0F) + (cards >> 4 & 0x0F0F0F0F0F0F0F)
    return times(pairs, 0x0101010101010101) >> 56 & 255


@compiled
def copies(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


@compiled
def one_of_each(cards: int) -> int:
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x11111111111111


@compiled
def lowest(cards: int) -> int:
    return trailing_zeros(cards) >> 2


@compiled
def highest(cards: int) -> int:
    return (63 - leading_zeros(cards)) >> 2


@compiled
def scramble(bits: int) -> int:
    """SplitMix64's mixing function, with its constants and shifts written for signed numbers."""
    bits = times(bits ^ bits >> 30 & 0x3FFFFFFFF, -0x40A7B892E31B1A47)
    bits = times(bits ^ bits >> 27 & 0x1FFFFFFFFF, -0x6B2FB644ECCEEE15)
    return bits ^ bits >> 31 & 0x1FFFFFFFF


@compiled
def below(s: Position, limit: int) -> int:
    """A random whole number."""
    s[LUCK] = plus(s[LUCK], -0x61C8864680B583EB)
    return (scramble(s[LUCK]) & 0xFFFFFFFFFFFF) * limit >> 48
