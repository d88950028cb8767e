"""An invented game's rules, as pure functions over a frozen state.

Whatever the author's code does wrong ends that game with a fault, in the position before. So the
move that brought it on can be stored like any other, and a replay comes to the same end.
"""

from collections.abc import Callable, Iterator

from facedown.core.cards import Cards
from facedown.core.contract.definition import Shuffles, Standing
from facedown.core.errors import IllegalMove, listed, quote
from facedown.core.events import Event, Events
from facedown.core.moves import Move
from facedown.core.options import Options

from ..mistakes import CAUGHT, Shortage, fault_of
from .blueprint import Blueprint, is_backstage
from .position import Position, State, before_the_deal
from .secrecy import check_secrets

MOVES_NAMED = 6


class Referee:
    def __init__(self, plan: Blueprint) -> None:
        self._plan = plan
        self._scores = [*plan.counters].index(plan.scores) if plan.scores else None

    def pack(self, players: int, options: Options) -> Cards:
        return self._plan.pack

    def deal(self, players: int, options: Options, shuffles: Shuffles) -> tuple[State, Events]:
        state = before_the_deal(self._plan, players, options, shuffles(0))
        state, events = self._step(state, shuffles, Position.deal, "deal")
        return state, (Event("deal"), *events)

    def to_act(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, moves in enumerate(state.legal) if moves)

    def legal(self, state: State, seat: int) -> tuple[Move, ...]:
        return state.legal[seat]

    def apply(
        self, state: State, seat: int, move: Move, shuffles: Shuffles
    ) -> tuple[State, Events]:
        legal = state.legal[seat]
        own = next((each for each in legal if each == move), None)
        if own is None:
            some = [*map(repr, legal[:MOVES_NAMED]), *["others"] * (len(legal) > MOVES_NAMED)]
            raise IllegalMove(f"{quote(move)} is not allowed now. You have {listed(some)}.")
        return self._step(state, shuffles, lambda position: position.play(seat, own), "play")

    def standing(self, state: State) -> Standing:
        scores = (0,) * state.players if self._scores is None else state.counters[self._scores]
        return Standing(scores, state.winners)  # type: ignore[arg-type]

    def _step(
        self, before: State, shuffles: Shuffles, act: Callable[[Position], None], method: str
    ) -> tuple[State, Events]:
        plan = self._plan
        position = Position(plan, before, shuffles, told=True)
        try:
            act(position)
            after = position.freeze()
            check_secrets(plan, before, after, position.now)
        except CAUGHT as error:
            fault = fault_of(error, plan.origin)
            fault = fault._replace(line=fault.line or plan.line_of(method))
            if isinstance(error, Shortage):
                fault = fault._replace(words=f"{fault.words} {position.remedy()}")
            return before._replace(legal=((),) * before.players, fault=fault), (Event("fault"),)
        events = [*position.now.events, *self._changes(before, after)]
        # What a move did with its cards says all that there is to say of it.
        return after, tuple(each for each in events if not _needless(each, events))

    def _changes(self, before: State, after: State) -> Iterator[Event]:
        plan = self._plan
        for name, old, new in zip(plan.counters, before.counters, after.counters, strict=True):
            for index, (was, value) in enumerate(zip(old, new, strict=True)):
                if was != value and not is_backstage(name):
                    seat = index if plan.counters[name].for_each_seat else None
                    kind = "score" if name == plan.scores else "count"
                    yield Event(kind, seat, facts={"name": name, "was": was, "value": value})


def _needless(event: Event, events: list[Event]) -> bool:
    only_cards = event.kind == "choose" and event.facts["count"] and " " not in event.facts["words"]
    return only_cards and any(each.kind == "give" for each in events)
