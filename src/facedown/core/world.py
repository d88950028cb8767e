"""A position that can be played on: the one mutable thing around a game's pure rules."""

import operator
from typing import Any, NoReturn, Self

from .contract.definition import AnyGame, Rules
from .errors import IllegalMove, UserError, listed, quote
from .events import Events
from .moves import Move
from .options import Options
from .shuffles import Dealer
from .view import CommonFields, View


class World:
    """A position with every card in its place, and no past. `facedown.sample` makes them."""

    def __init__(
        self,
        definition: AnyGame,
        rules: Rules[object],
        players: int,
        options: Options,
        state: object,
        dealer: Dealer,
    ) -> None:
        self._definition = definition
        self._rules = rules
        self._players = players
        self._options = options
        self._state = state
        self._dealer = dealer
        self._to_act = rules.to_act(state)

    @property
    def id(self) -> str:
        """Which game this is, as a key of `facedown.GAMES`."""
        return self._definition.info.id

    @property
    def players(self) -> int:
        return self._players

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now, in order."""
        return self._to_act

    @property
    def over(self) -> bool:
        return not self._to_act

    @property
    def winners(self) -> tuple[int, ...]:
        return self._rules.standing(self._state).winners if self.over else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self._rules.standing(self._state).scores

    @property
    def fault(self) -> str:
        """If a mistake in an invented game's file has ended it, the line and the cause."""
        fault, origin = self._definition.fault(self._state), self._definition.origin
        return origin.describe(fault) if fault and origin else ""

    @property
    def state(self) -> Any:
        """The rules' own state, hidden cards and all. Its shape is not public."""
        return self._state

    def legal(self, seat: int) -> tuple[Move, ...]:
        """The seat's moves, which are none unless it is due to move."""
        seat = self._seat(seat)
        return self._rules.legal(self._state, seat) if seat in self._to_act else ()

    def play(self, seat: int, move: str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        seat = self._seat(seat)
        if seat not in self._to_act:
            raise IllegalMove(self._why_not_now(seat))
        rules, move = self._rules, self._definition.grammar.read(move)
        self._state, events = rules.apply(self._state, seat, move, self._dealer)
        self._to_act = rules.to_act(self._state)
        self._note(seat, move, events)

    def view(self, seat: int | None) -> View:
        """What the seat may know. `None` is a spectator."""
        seat = None if seat is None else self._seat(seat)
        state, to_act = self._state, self._to_act
        standing = self._rules.standing(state)
        common: CommonFields = {
            "game": self._definition.info.id,
            "seat": seat,
            "players": self._players,
            "options": self._options,
            "to_act": to_act,
            "legal": self._rules.legal(state, seat) if seat in to_act else (),
            "over": not to_act,
            "winners": () if to_act else standing.winners,
            "scores": standing.scores,
        }
        return self._definition.views.build(state, seat, common)

    def copy(self) -> Self:
        """A twin in the same position that goes its own way."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"_dealer": self._dealer.copy()}
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("A world has no record to pickle. Pickle its view and its seed instead.")

    def __repr__(self) -> str:
        return f"<World {self.id}, players: {self._players}, {self._stage()}>"

    def __str__(self) -> str:
        return str(self._shown())

    def _repr_html_(self) -> str:
        return self._shown()._repr_html_()

    def _shown(self) -> View:
        """A game is drawn as the first seat that is due sees it, so printing it spoils nothing."""
        return self.view(self._to_act[0] if self._to_act else None)

    def _seat(self, seat: Any) -> int:
        if type(seat) is not int and hasattr(seat, "__index__") and type(seat) is not bool:
            seat = operator.index(seat)  # NumPy's integers, for one
        if type(seat) is int and 0 <= seat < self._players:
            return seat
        seats = f"seats are 0 to {self._players - 1}" if self._players > 1 else "only seat is 0"
        raise UserError(f"There is no seat {quote(seat)}. The {seats}.")

    def _why_not_now(self, seat: int) -> str:
        if self.over:
            return "The game is over."
        waiting = "seats" if len(self._to_act) > 1 else "seat"
        return f"It isn't seat {seat}'s turn. The game waits for {waiting} {listed(self._to_act)}."

    def _stage(self) -> str:
        return "over" if self.over else f"to act: {listed(self._to_act)}"

    def _note(self, seat: int, move: Move, events: Events) -> None:
        """A move has been made. Only a Game remembers it."""
