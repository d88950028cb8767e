"""What the room knows in the Color Game with a group."""

from dataclasses import dataclass, field

from facedown.core.circle.rules import Person, State
from facedown.core.circle.showing import Round, round_of
from facedown.core.scene import Counter, Scene, Zone
from facedown.core.view import CommonFields, View

from .rules import GRAMMAR, Deck, Guess


@dataclass(frozen=True)
class ColorGroupView(View, game="color-group", grammar=GRAMMAR):
    people: tuple[Person, ...]
    asking: int | None  # None when no round can begin.
    best: tuple[int, ...]  # Those who have kept the most, if anybody has kept a card.
    round: int
    stock: int
    red_seen: int
    black_seen: int
    last: Guess | None
    corrections: int
    circle: Round | None = field(default=None, compare=False)  # Older views lack it.


def build(state: State[Deck], seat: int | None, common: CommonFields) -> ColorGroupView:
    (cards, turned), last = state.table, state.last
    red = sum(card.color == "red" for card in cards[:turned])
    most = max(1, *(person.kept for person in state.people))
    return ColorGroupView(
        **common,
        people=state.people,
        asking=state.waiting[0] if state.waiting else None,
        best=tuple(number for number, person in enumerate(state.people) if person.kept == most),
        round=state.round,
        stock=len(cards) - turned,
        red_seen=red,
        black_seen=turned - red,
        last=Guess(last.person, last.move.verb, last.cards[0], bool(last.gain)) if last else None,
        corrections=state.corrections,
        circle=round_of(state),
    )


def scene(view: ColorGroupView) -> Scene:
    return [
        Counter("round", view.round),
        Zone("deck", hidden=view.stock),
        Zone("last card", cards=(view.last.card,) if view.last else ()),
        *(Counter(f"person {number}", person.kept) for number, person in enumerate(view.people)),
    ]


def reveal(state: State[Deck]) -> list[Zone]:
    return []
