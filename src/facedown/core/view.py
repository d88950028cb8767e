"""What one seat knows of a game."""

import json
import typing
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, ClassVar, ParamSpec, TypedDict, TypeVar

from .cards import Card
from .errors import UserError, listed, quote
from .moves import Grammar, Move
from .options import Options
from .scene import Scene
from .text.drawing import as_html, draw

P = ParamSpec("P")
T = TypeVar("T")
V_contra = TypeVar("V_contra", bound="View", contravariant=True)  # For what only reads views.

LONG_LIST = 120  # No game has so many cards, so a longer list is one that grows with the moves.


class CommonFields(TypedDict):
    """The values of View's own fields, which a game passes on to its kind of view."""

    game: str
    seat: int | None
    players: int
    options: Options
    to_act: tuple[int, ...]
    legal: tuple[Move, ...]
    over: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class View:
    """What a seat may know, or a spectator if `seat` is None. Each game adds its own fields."""

    game: str
    seat: int | None
    players: int
    options: Options
    to_act: tuple[int, ...]
    legal: tuple[Move, ...]
    over: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    _kinds: ClassVar[dict[str, tuple[type["View"], Grammar]]] = {}
    _scenes: ClassVar[dict[str, Callable[[Any], Scene]]] = {}  # Each Definition adds its own.

    def __init_subclass__(cls, game: str = "", grammar: Grammar | None = None) -> None:
        if grammar:  # The kit's one kind serves many games, and is entered as each is loaded.
            View._kinds[game] = cls, grammar

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(_with_defaults(type(self), state))

    def __str__(self) -> str:
        return "\n".join([self._heading(), *draw(*self._table())])

    def _repr_html_(self) -> str:
        return as_html(*self._table(), self._heading())

    def _table(self) -> tuple[Scene, list[str], int]:
        names = [f"Seat {seat}" for seat in range(self.players)]
        return self._scenes[self.game](self), names, self.seat or 0

    def _heading(self) -> str:
        viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
        stage = f"Over. Winners: {listed(self.winners) or 'none'}"
        stage = stage if self.over else f"To act: {listed(self.to_act)}"
        return f"{self.game}, as {viewer} sees it. {stage}."

    def to_json(self) -> str:
        return json.dumps(self, default=vars, separators=(",", ":"))

    @staticmethod
    def from_json(source: str | bytes | Mapping[str, Any]) -> "View":
        """A view again, from `to_json` or from the `view` object of a server's snapshot."""
        try:
            data = json.loads(source) if isinstance(source, (str, bytes)) else source
        except (ValueError, RecursionError) as error:
            raise UserError(f"This is not a view, as it is not JSON: {error}") from None
        game = data.get("game") if isinstance(data, Mapping) else None
        if not isinstance(game, str) or game not in View._kinds:
            raise UserError(f"A view's game must be {listed(View._kinds, 'or')}.")
        kind, grammar = View._kinds[game]
        view: View = _decode(kind, data, "view", grammar.read)
        return view


def well_typed(view: View) -> View:
    """The view with each field as its annotation has it. Somebody may have built it by hand."""
    return View.from_json(vars(view))


def construct(kind: Callable[P, T], /, *_: P.args, **values: P.kwargs) -> T:
    """`kind(**values)` for a frozen dataclass, in a third of the time. Name every field, in order.

    Its own __init__ makes a call for each field. This fills it at once, as unpickling does.
    """
    made: T = object.__new__(kind)  # type: ignore[arg-type]
    vars(made).update(values)
    return made


@cache
def _field_types(kind: type[Any]) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def _with_defaults(kind: type[Any], data: Mapping[str, Any]) -> dict[str, Any]:
    """A field that a release adds has a default, for the views that were stored before it."""
    lacking = [field for field in fields(kind) if field.name not in data]
    return {**data, **{each.name: each.default for each in lacking if each.default is not MISSING}}


def decode(kind: type[T], data: object, name: str) -> T:
    """JSON data as a dataclass of plain values and tuples, with every type checked."""
    made: T = _decode(kind, data, name, lambda text: Move(str(text)))
    return made


def _decode(kind: Any, data: Any, path: str, read_move: Callable[[object], Move]) -> Any:
    """JSON data as the type that a view's annotation names."""
    if type(data) is kind and kind is not Move:
        if not is_dataclass(kind):
            return data
        data = vars(data)
    if isinstance(kind, UnionType):
        first, *others = typing.get_args(kind)
        inner = type(data) if type(data) in others else first
        return _decode(inner, data, path, read_move)
    if typing.get_origin(kind) is tuple and isinstance(data, (list, tuple)):
        return tuple(_decode(typing.get_args(kind)[0], item, path, read_move) for item in data)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, Mapping):
        types, data = _field_types(kind), _with_defaults(kind, data)
        if missing := [name for name in types if name not in data]:
            raise UserError(f"The {path} lacks {listed(missing)}.")
        parts = {n: _decode(t, data[n], f"{path}.{n}", read_move) for n, t in types.items()}
        return kind(**parts)
    if kind is Card:
        return Card(data)
    if kind is Move:
        return read_move(data)
    if kind is str and isinstance(data, Card):
        return data
    if kind is Options and isinstance(data, Mapping):
        return Options(data)
    raise UserError(f"The {path} can't be {quote(data)}.")
