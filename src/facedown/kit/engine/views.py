"""What a seat knows of an invented game. It follows from the declarations alone."""

from dataclasses import dataclass

from facedown.core.cards import Cards
from facedown.core.errors import UserError, quote
from facedown.core.moves import Move
from facedown.core.scene import Counter, Scene, Zone
from facedown.core.view import CommonFields, View, construct

from ..piles import Seen
from .blueprint import Blueprint, is_backstage, label
from .position import State


@dataclass(frozen=True)
class ZoneView:
    name: str
    seat: int | None
    cards: Cards  # From the bottom to the top, if this viewer may see them.
    hidden: int  # Otherwise, how many there are.
    known: Cards  # Of those that are not open to all, the ones that all know to be there.
    stacked: bool
    private: bool  # Only its owner sees it.


@dataclass(frozen=True)
class CounterView:
    name: str
    seat: int | None
    value: int | bool | str


@dataclass(frozen=True)
class KitView(View):
    version: str  # Of the game's file.
    zones: tuple[ZoneView, ...]
    counters: tuple[CounterView, ...]  # But for the scores.
    unit: str  # What the scores count, if there are any.
    turn: int
    moves: int  # How many have been made.
    sealed: Move | None  # This seat's choice, while others are still making theirs.
    by_score: bool  # It is over, and the scores decided it.
    fault: str  # What stopped the game, if anything did.

    def cards(self, zone: str, seat: int | None = None) -> Cards:
        """Those that can be seen in a zone. By default, the shared one or the viewer's own."""
        return self.zones[self._index(self.zones, zone, seat)].cards

    def counter(self, name: str, seat: int | None = None) -> int | str:
        return self.counters[self._index(self.counters, name, seat)].value

    def _index(self, parts: tuple[ZoneView | CounterView, ...], name: str, seat: int | None) -> int:
        for index, part in enumerate(parts):
            if part.name == name and part.seat in (None, self.seat if seat is None else seat):
                return index
        raise UserError(f"The view has no {quote(name)} for that seat.")


class Views:
    def __init__(self, plan: Blueprint) -> None:
        self._plan = plan

    def build(self, state: State, seat: int | None, common: CommonFields) -> KitView:
        plan, fault = self._plan, state.fault
        zones = tuple(
            construct(
                ZoneView,
                name=place.name,
                seat=place.seat,
                cards=cards if place.shows(seat) else (),
                hidden=0 if place.shows(seat) else len(cards),
                known=known,
                stacked=place.stacked,
                private=place.seen_by is Seen.OWNER,
            )
            for place, cards, known in zip(
                plan.places(state.players), state.piles, state.known, strict=True
            )
        )
        counters = tuple(
            CounterView(name, index if counter.for_each_seat else None, value)
            for (name, counter), values in zip(plan.counters.items(), state.counters, strict=True)
            if name != plan.scores
            for index, value in enumerate(values)
        )
        return KitView(
            **common,
            version=plan.origin.version[:12],
            zones=zones,
            counters=counters,
            unit=label(plan.scores or ""),
            turn=state.turn,
            moves=state.moves,
            sealed=None if seat is None else state.sealed[seat],
            by_score=state.by_score,
            fault=plan.origin.describe(fault) if fault else "",
        )

    def scene(self, view: KitView) -> Scene:
        scene: Scene = []
        if any(getattr(move, "player", -1) >= 0 for move in view.legal):
            scene += [Counter("seat", seat, seat) for seat in range(view.players)]
        for zone in (each for each in view.zones if not is_backstage(each.name)):
            shown = zone.cards[-1:] if zone.stacked else zone.cards
            if zone.private and not zone.stacked:
                shown = tuple(sorted(shown, key=lambda card: (card.value, card.suit)))
            scene.append(Zone(label(zone.name), zone.seat, shown, zone.hidden))
            if covered := len(zone.cards) - len(shown):
                scene.append(Counter("under it", covered, zone.seat))
        if view.unit:
            scene += [Counter(view.unit, score, seat) for seat, score in enumerate(view.scores)]
        drawn = (each for each in view.counters if not is_backstage(each.name))
        return scene + [Counter(label(c.name), shown_as(c.value), c.seat) for c in drawn]

    def reveal(self, state: State) -> list[Zone]:
        return [
            Zone(label(place.name), place.seat, cards[-1:] if place.stacked else cards)
            for place, cards in zip(self._plan.places(state.players), state.piles, strict=True)
            if cards and place.seen_by is not Seen.EVERYBODY and not is_backstage(place.name)
        ]


def shown_as(value: int | str) -> int | str:
    return ("yes" if value else "no") if isinstance(value, bool) else value
