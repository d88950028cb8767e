"""What a game supplies. docs/contributors/adding-a-game.md goes through it step by step.

`S` is a game's own state, and `V` its kind of view. A module of the game's folder implements each
protocol, and mypy checks it where the game's `Definition` names it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from facedown.core.cards import Cards
from facedown.core.errors import UserError, quote
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move
from facedown.core.options import Option, Options, choose_options, is_whole
from facedown.core.scene import Scene, Zone
from facedown.core.text.words import Audience
from facedown.core.view import CommonFields, V_contra, View

from .bot_random import BotRandom
from .invented import Fault, Origin

if TYPE_CHECKING:
    from .advice import Adviser, Ledger
    from .features import Features
    from .kernel import Kernel
    from .lesson import Lesson, Reminder
    from .odds import Solver
    from .sampling import Sampler
    from .shorthand import Shorthand

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)
V = TypeVar("V", bound=View)

Shuffles = Callable[[int], Cards]  # Gives the game's first shuffle for 0, its second for 1, ...


class Standing(NamedTuple):
    """The scores so far. There are no winners before the end."""

    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()


def top_scorers(scores: tuple[int, ...]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


class Rules(Protocol[S]):
    """Pure functions over a game's own frozen state.

    `legal` and `apply` are called only for a seat that is in `to_act`, and the game is over
    when nobody is. `apply` raises IllegalMove before it asks for any shuffle.
    """

    def pack(self, players: int, options: Options, /) -> Cards: ...
    def deal(self, players: int, options: Options, shuffles: Shuffles, /) -> tuple[S, Events]: ...
    def to_act(self, state: S, /) -> tuple[int, ...]: ...
    def legal(self, state: S, seat: int, /) -> tuple[Move, ...]: ...
    def apply(self, state: S, seat: int, move: Move, shuffles: Shuffles, /) -> tuple[S, Events]: ...
    def standing(self, state: S, /) -> Standing: ...


class Views(Protocol[S_contra, V]):
    """Builds a seat's view from what it may know, and lays a view out as a scene.

    `reveal` gives the hidden cards that matter just now, for the review of a finished game.
    """

    def build(self, state: S_contra, seat: int | None, common: CommonFields, /) -> V: ...
    def scene(self, view: V, /) -> Scene: ...
    def reveal(self, state: S_contra, /) -> list[Zone]: ...


class Story(Protocol[V_contra]):
    """Sentences: what happened, what the viewer is to do now, and who won and why."""

    def tell(self, event: Event, audience: Audience, /) -> str: ...
    def prompt(self, view: V_contra, /) -> str: ...
    def verdict(self, view: V_contra, audience: Audience, /) -> str: ...


class Measure(NamedTuple, Generic[V_contra]):
    """How well a seat did in a finished game: what bests, advice and simulations report."""

    unit: str
    of: Callable[[V_contra, int], float]  # Given the last view and a seat.
    fewer_is_better: bool = False
    is_score: bool = False
    starts_at: str | None = None  # The option that gives it before the deal, if that isn't 0.

    @property
    def sign(self) -> int:
        return -1 if self.fewer_is_better else 1


def by_score(unit: str, starts_at: str | None = None) -> Measure[View]:
    return Measure(unit, lambda view, seat: view.scores[seat], is_score=True, starts_at=starts_at)


WINNING = Measure[View]("wins", lambda view, seat: int(seat in view.winners))


class DailyDuel(NamedTuple, Generic[V_contra]):
    """A deal of the day against one bot. Given a seed, both bots play alike on every machine."""

    rival: str  # A level.
    expert: Callable[[V_contra, BotRandom], Move]  # It takes the player's seat, for comparison.
    margin: Callable[[V_contra, int], int]  # By how many cards a seat won, given the last view.


@dataclass(frozen=True)
class GameInfo:
    """One of the games, as `facedown.GAMES` describes it."""

    id: str
    name: str
    summary: str
    credit: str
    players: range = range(1, 2)
    default_players: int = 1
    options: Mapping[str, Option] = field(default_factory=dict)
    _package: str = field(default="", repr=False)
    presets: Mapping[str, Options] = field(default_factory=dict)
    _page: str = field(default="", repr=False)  # For a game that has no package.

    @property
    def rules(self) -> str:
        """The rule page, in Markdown."""
        from importlib.resources import files  # Slow to import, and seldom needed.

        return self._page or files(self._package).joinpath("rules.md").read_text(encoding="utf-8")


@dataclass(frozen=True)
class OptionalParts(Generic[S, V]):
    """What a game can be played without. They are imported when the first is wanted.

    They need only the standard library to be imported. NumPy, SciPy and Numba wait for their use.
    """

    adviser: "Adviser[V] | None" = None
    solver: "Solver | None" = None
    features: "Features[V] | None" = None
    shorthand: "Shorthand[V] | None" = None
    ledger: "Ledger[S] | None" = None
    kernel: "Kernel | None" = None
    # Odds for the coach to show on moves that are no longer a choice.
    outlook: Callable[[V], Mapping[Move, str]] = lambda view: {}
    # For the static site: the options whose odds need NumPy or would take a phone too long,
    slow_odds: Sequence[Mapping[str, object]] = ()
    # and the game's own files for precomputed.py, each made from the default options.
    precompute: Mapping[str, Callable[[Options], object]] = field(default_factory=dict)
    sampler: "Sampler[V, S] | None" = None
    crib: "Callable[[Options], list[Reminder]] | None" = None  # The rules in force, in brief.


@dataclass(frozen=True)
class Definition(Generic[S, V]):
    """A whole game.

    `revisions` holds the rules as each release played them, oldest first, so that old records
    replay. `pauses` says for a kind of event how long people need to take it in, as a multiple
    of the usual pause before a bot's move. `sealed` is the kind of event that a sealed move
    makes, while other seats may still be choosing theirs.
    """

    info: GameInfo
    revisions: tuple[Rules[S], ...]
    grammar: Grammar
    views: Views[S, V]
    story: Story[V]
    bots: Mapping[str, Callable[[V, BotRandom], Move]]
    measure: Measure[V] = WINNING
    load_parts: Callable[[], OptionalParts[S, V]] = OptionalParts
    listed: bool = True
    pauses: Mapping[str, float] = field(default_factory=dict)
    sealed: str | None = None
    nothing_private: bool = False  # A seat that is not due sees just what a spectator does.
    check_options: Callable[[Options], None] | None = None  # Refuses those that clash.
    stalemate: Callable[[V], bool] | None = None  # Whether this last view is of one.
    gymnasium_players: int | None = None  # If given, it has a Gymnasium id, for so many by default.
    load_lesson: "Callable[[], Lesson] | None" = None  # Imports its guided deal.
    daily: DailyDuel[V] | None = None  # A solitaire has a deal of the day without one.
    # If given, many can play it at once, each a game for one. No two of those games may ever be at
    # different places in a shuffle, and these are the options that make sure of it.
    together: Mapping[str, object] | None = None
    later_options: tuple[str, ...] = ()  # A view that an earlier release stored lacks these.
    origin: Origin | None = None  # Of a game that is somebody's own file.
    fault: Callable[[S], Fault | None] = lambda state: None  # What ended such a game too soon.

    def __post_init__(self) -> None:
        View._scenes[self.info.id] = self.views.scene

    @cached_property
    def parts(self) -> OptionalParts[S, V]:
        return self.load_parts()

    @property
    def version(self) -> str:
        """Of an invented game's file. Our own games have revisions instead."""
        return self.origin.version if self.origin else ""

    def adviser(self) -> "Adviser[V]":
        if self.parts.adviser is None:
            raise UserError(f"{self.info.name} has no advice.")
        return self.parts.adviser

    def pause_after(self, kinds: Iterable[str]) -> float:
        """Long enough to take in events of these kinds, as a multiple of the usual pause."""
        return max((self.pauses[kind] for kind in kinds if kind in self.pauses), default=1.0)

    def settle(self, players: object, options: object) -> tuple[int, Options]:
        """The number of players and every option's value, with defaults for what is missing."""
        info = self.info
        if players is None:
            players = info.default_players
        if not is_whole(players) or players not in info.players:
            least, most = info.players[0], info.players[-1]
            allowed = f"{least} player" if least == most else f"{least} to {most} players"
            raise UserError(f"{info.name} is for {allowed}, not {quote(players)}.")
        chosen = choose_options(info.name, info.options, info.presets, options)
        if self.check_options:
            self.check_options(chosen)
        return players, chosen


AnyGame = Definition[object, View]
"""A game as shared code sees it. It may hand the game only that game's own states and views."""
