"""What the player knows in Lucky-o."""

from dataclasses import dataclass, field

from facedown.core.cards import Cards
from facedown.core.scene import Counter, Scene, Zone
from facedown.core.view import CommonFields, View

from .rules import GRAMMAR, TITLES, State, Turn, title


@dataclass(frozen=True)
class Rung:
    title: str
    least: int  # The score that earns it.


LADDER = tuple(Rung(name, least) for least, name in reversed(TITLES))


@dataclass(frozen=True)
class LuckyOView(View, game="lucky-o", grammar=GRAMMAR):
    stock: int
    face_up: Cards
    misses: Cards  # They lie face down, but each was seen. Bottom card first.
    last: Turn | None
    title: str  # What the score so far would earn.
    ladder: tuple[Rung, ...] = field(default=LADDER, compare=False)  # The lowest title first.


def build(state: State, seat: int | None, common: CommonFields) -> LuckyOView:
    return LuckyOView(
        **common,
        stock=len(state.stock),
        face_up=state.face_up,
        misses=state.misses,
        last=state.last,
        title=title(len(state.face_up)),
    )


def scene(view: LuckyOView) -> Scene:
    return [
        Zone("deck", hidden=view.stock),
        Zone("misses", hidden=len(view.misses)),
        Zone("face up", 0, view.face_up),
        Counter("score", len(view.face_up), 0),
    ]


def reveal(state: State) -> list[Zone]:
    return [Zone("next card", cards=state.stock[:1])]
