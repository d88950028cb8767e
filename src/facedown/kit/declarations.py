"""What a game declares in its class.

While it is played, each name holds a pile or a value in its declaration's place. The `__get__`
methods only tell a type checker so.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from facedown.core.errors import quote

from .mistakes import Mistake
from .piles import Pile, Seen

Value = TypeVar("Value", bool, int, str)

LONGEST_WORD = 40
LARGEST_NUMBER = 10**15  # A browser counts exactly up to here.


class Declaration:
    for_each_seat = False


class OfCards(Declaration):
    def __init__(self, seen_by: Seen, stacked: bool | None = None) -> None:
        if not isinstance(seen_by, Seen):
            raise Mistake("A zone is seen by NOBODY, its OWNER or EVERYBODY.")
        if seen_by is Seen.OWNER and not self.for_each_seat:
            raise Mistake("A Zone is shared, so it has no owner. For one each, use Zones(OWNER).")
        self.seen_by = seen_by
        self.stacked = seen_by is Seen.NOBODY if stacked is None else bool(stacked)


class Zone(OfCards):
    """Cards in the middle of the table. If they are `stacked`, only the top one is drawn."""

    if TYPE_CHECKING:

        def __get__(self, game: object, kind: object = None) -> Pile: ...


class Zones(OfCards):
    """A zone for each seat, as in `self.hand[seat]`."""

    for_each_seat = True

    if TYPE_CHECKING:

        def __get__(self, game: object, kind: object = None) -> Sequence[Pile]: ...


class OfValues(Declaration, Generic[Value]):
    holds_words = True

    def __init__(self, start: Value) -> None:
        if not isinstance(start, (int, str)):
            raise Mistake("A counter starts at a whole number, a word, True or False.")
        self.start: Value = start

    def check(self, name: str, value: object) -> None:
        if isinstance(value, int) and abs(value) < LARGEST_NUMBER:
            return
        word = isinstance(value, str) and len(value) <= LONGEST_WORD and value.isprintable()
        if not (word and self.holds_words):
            allowed = "a whole number or a short word" if self.holds_words else "whole numbers"
            raise Mistake(f"{name} holds {allowed}, not {quote(value)}.")


class Counter(OfValues[Value]):
    """A whole number, a word or a switch. Everybody may know it."""

    if TYPE_CHECKING:

        def __get__(self, game: object, kind: object = None) -> Value: ...
        def __set__(self, game: object, value: Value) -> None: ...


class Counters(OfValues[Value]):
    """A counter for each seat, as in `self.chips[seat]`."""

    for_each_seat = True

    if TYPE_CHECKING:

        def __get__(self, game: object, kind: object = None) -> list[Value]: ...
        def __set__(self, game: object, value: list[Value]) -> None: ...


class Scores(Counters[int]):
    """The counters that decide who wins. A game has one set at the most."""

    holds_words = False

    def __init__(self, start: int = 0, lowest_wins: bool = False) -> None:
        if type(start) is not int:
            raise Mistake("Scores start at a whole number.")
        super().__init__(start)
        self.lowest_wins = lowest_wins


class Option(Declaration, Generic[Value]):
    """Something that the host chooses: a switch, a number in a range, or one of some words."""

    def __init__(self, default: Value, about: str, choices: range | Sequence[str] = ()) -> None:
        if isinstance(default, bool):
            sound = not choices
        elif isinstance(default, int):
            sound = isinstance(choices, range) and choices.step == 1 and default in choices
        else:
            words = isinstance(choices, (list, tuple)) and all(type(c) is str for c in choices)
            sound = words and default in choices
        if not (sound and isinstance(about, str)):
            raise Mistake(
                'An option is like Option(True, "Aces are high."), '
                'Option(3, "Lives to begin with.", range(1, 10)) or '
                'Option("red", "The winning color.", ["red", "black"]).'
            )
        self.default: Value = default
        self.about, self.choices = about, choices

    if TYPE_CHECKING:

        def __get__(self, game: object, kind: object = None) -> Value: ...
