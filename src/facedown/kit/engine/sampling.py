"""Going back from a view of an invented game to the states that could lie behind it."""

from contextlib import suppress

from facedown.core.contract.sampling import Imagine, ImpossibleView, Luck, require, unseen
from facedown.core.shuffles import Dealer

from ..mistakes import CAUGHT, Mistake
from ..moves import Move
from ..rules import TOGETHER
from .blueprint import Blueprint
from .position import Position, State, Value
from .views import KitView

TRIES = 200


class Sampler:
    def __init__(self, plan: Blueprint) -> None:
        self._plan = plan

    def prepare(self, view: KitView) -> Imagine[State]:
        """It passes over a deal in which the author's `moves` fails, or gives other moves."""
        deal = self._any_deal(view)

        def imagine(luck: Luck) -> State:
            for _ in range(TRIES):
                state = deal(luck)
                with suppress(*CAUGHT):
                    state = self._with_moves(state, view, luck)
                    if view.seat is None or set(state.legal[view.seat]) == set(view.legal):
                        return _as_listed(state, view)
            raise ImpossibleView("no deal of the unseen cards gives its moves")

        return imagine

    def moves_tell(self, view: KitView, luck: Luck) -> bool:
        """Whether the seat would have other moves, if the cards that it can't see lay otherwise."""
        assert view.seat is not None
        try:
            moves = self._position(self._any_deal(view)(luck)).list_moves(view.seat)
        except CAUGHT as error:  # Any other may only mean that no game could have come to this.
            return isinstance(error, Mistake) and error.kind == "no-move"
        return set(moves) != set(view.legal)

    def _position(self, state: State) -> Position:
        return Position(self._plan, state, Dealer(self._plan.pack, b"", ()), told=False)

    def _any_deal(self, view: KitView) -> Imagine[State]:
        """States with every card in a place, and as yet no moves."""
        plan, players, zones = self._plan, view.players, view.zones
        require(view.version == plan.origin.version[:12], "it is of another version of the file")
        require(not view.fault, "the game has stopped on a fault")
        places = [place[:2] for place in plan.places(players)]
        require(places == [(z.name, z.seat) for z in zones], "its zones are not this game's")
        certain = [zone.known if zone.hidden else zone.cards for zone in zones]
        rest = unseen(plan.pack, *certain)
        sizes = [zone.hidden and zone.hidden - len(zone.known) for zone in zones]
        require(sum(sizes) == len(rest), "its cards don't add up")
        nobody: tuple[tuple[Move, ...], ...] = ((),) * players
        base = State(
            players,
            view.options,
            (),
            tuple(zone.known for zone in zones),
            tuple(self._values(view, name) for name in plan.counters),
            (None,) * players,
            nobody,
            view.turn,
            view.moves,
            winners=view.winners,
            by_score=view.by_score,
        )

        def deal(luck: Luck) -> State:
            packets = zip(zones, certain, luck.deal(rest, sizes), strict=True)
            piles = (
                luck.shuffled(sure + more) if zone.hidden and sure else sure + more
                for zone, sure, more in packets
            )
            return base._replace(piles=tuple(piles))

        return deal

    def _with_moves(self, state: State, view: KitView, luck: Luck) -> State:
        """What others have sealed is any of their moves. The author's code may raise."""
        position = self._position(state)
        legal, sealed = list(state.legal), list(state.sealed)
        for seat in range(view.players):
            if seat in view.to_act:
                legal[seat] = position.list_moves(seat)
            elif view.turn == TOGETHER:
                moves = position.list_moves(seat)
                own = view.sealed if seat == view.seat else None
                sealed[seat] = moves[moves.index(own)] if own else luck.pick(moves)
        return state._replace(legal=tuple(legal), sealed=tuple(sealed))

    def _values(self, view: KitView, name: str) -> tuple[Value, ...]:
        if name == self._plan.scores:
            return view.scores
        values = tuple(each.value for each in view.counters if each.name == name)
        wanted = view.players if self._plan.counters[name].for_each_seat else 1
        require(len(values) == wanted, "its counters are not this game's")
        return values


def _as_listed(state: State, view: KitView) -> State:
    """In the view's order, which another process may not share if the author used a set."""
    legal = (
        tuple(sorted(moves, key=view.legal.index)) if seat == view.seat else moves
        for seat, moves in enumerate(state.legal)
    )
    return state._replace(legal=tuple(legal))
