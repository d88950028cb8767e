"""A set of counters in play. It refuses a wrong value at once, so that the line can be named."""

from collections.abc import Iterable
from typing import Any, NoReturn

from .declarations import OfValues
from .mistakes import Mistake


def not_for_a_seat(name: str) -> Mistake:
    return Mistake(f"{name} has a value for each seat: set self.{name}[seat].")


class Tally(list[Any]):
    def __init__(self, name: str, declared: OfValues[Any], values: Iterable[object]) -> None:
        super().__init__(values)
        self._name, self._declared = name, declared

    def __setitem__(self, seat: Any, value: Any) -> None:
        if not isinstance(seat, slice):
            self._declared.check(self._name, value)
        super().__setitem__(seat, value)

    def __iadd__(self, other: object) -> NoReturn:  # type: ignore[misc]
        raise not_for_a_seat(self._name)

    __isub__ = __iadd__
