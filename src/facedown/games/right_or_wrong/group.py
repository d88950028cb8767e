"""Right or Wrong for a room: each in turn picks a card, toward one target."""

from dataclasses import dataclass, replace

from facedown.core.cards import PACK, Cards
from facedown.core.circle import showing
from facedown.core.circle.rules import PEOPLE, VERBS, Circle, State, Turned
from facedown.core.contract.definition import Definition, Shuffles, by_score
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options
from facedown.core.scene import Scene, Zone
from facedown.core.view import CommonFields, View

from . import GAME as ALONE
from . import rules

GRAMMAR = Grammar({"above 2": Takes.PLACE, "below 4": Takes.PLACE, **VERBS})


class Rules(Circle[rules.State]):
    answers = rules.PICKS

    def pack(self, players: int, options: Options) -> Cards:
        return PACK

    def lay_out(self, options: Options, shuffles: Shuffles) -> rules.State:
        return rules.deal(1, options, shuffles)[0]

    def turn(
        self, table: rules.State, person: int, answer: Move, shuffles: Shuffles
    ) -> Turned[rules.State]:
        after, (picked, *_) = rules.apply(table, 0, answer, shuffles)
        return Turned(after, picked.cards, after.points - table.points)

    def next_to_ask(self, state: State[rules.State]) -> tuple[int, ...]:
        return (state.waiting or state.present) if rules.to_act(state.table) else ()


@dataclass(frozen=True)
class RightOrWrongGroupView(View, game="right-or-wrong-group", grammar=GRAMMAR):
    circle: showing.Round
    face_up: Cards


class Views:
    def build(
        self, state: State[rules.State], seat: int | None, common: CommonFields
    ) -> RightOrWrongGroupView:
        circle = showing.round_of(state)
        return RightOrWrongGroupView(**common, circle=circle, face_up=state.table.face_up)

    def scene(self, view: RightOrWrongGroupView) -> Scene:
        return [Zone("face up", cards=view.face_up), *showing.counters(view.circle)]

    def reveal(self, state: State[rules.State]) -> list[Zone]:
        return []


GAME = Definition[State[rules.State], RightOrWrongGroupView](
    replace(
        ALONE.info,
        id="right-or-wrong-group",
        name="Right or Wrong with a group",
        options={"people": PEOPLE, **ALONE.info.options},
    ),
    revisions=(Rules(),),
    grammar=GRAMMAR,
    views=Views(),
    story=showing,
    bots={},
    measure=by_score("points"),
    listed=False,
)
