"""Lucky-o for a room: each in turn calls a suit, and the room earns its title."""

from dataclasses import dataclass, replace

from facedown.core.cards import Cards
from facedown.core.circle import showing
from facedown.core.circle.rules import PEOPLE, VERBS, Circle, State, Turned
from facedown.core.contract.definition import Definition, Shuffles, by_score
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options
from facedown.core.scene import Scene, Zone
from facedown.core.view import CommonFields, View

from . import GAME as ALONE
from . import rules

GRAMMAR = Grammar({"suit H": Takes.SUIT, **VERBS})


class Rules(Circle[rules.State]):
    answers = rules.CALLS[:4]

    def pack(self, players: int, options: Options) -> Cards:
        return rules.DECK

    def lay_out(self, options: Options, shuffles: Shuffles) -> rules.State:
        return rules.deal(1, options, shuffles)[0]

    def turn(
        self, table: rules.State, person: int, answer: Move, shuffles: Shuffles
    ) -> Turned[rules.State]:
        after, (event,) = rules.apply(table, 0, answer, shuffles)
        return Turned(after, event.cards, len(after.face_up) - len(table.face_up))

    def next_to_ask(self, state: State[rules.State]) -> tuple[int, ...]:
        return (state.waiting or state.present) if state.table.stock else ()


@dataclass(frozen=True)
class LuckyOGroupView(View, game="lucky-o-group", grammar=GRAMMAR):
    circle: showing.Round
    stock: int
    title: str


class Views:
    def build(
        self, state: State[rules.State], seat: int | None, common: CommonFields
    ) -> LuckyOGroupView:
        stock, title = len(state.table.stock), rules.title(len(state.table.face_up))
        return LuckyOGroupView(**common, circle=showing.round_of(state), stock=stock, title=title)

    def scene(self, view: LuckyOGroupView) -> Scene:
        return [Zone("deck", hidden=view.stock), *showing.counters(view.circle)]

    def reveal(self, state: State[rules.State]) -> list[Zone]:
        return []


GAME = Definition[State[rules.State], LuckyOGroupView](
    replace(
        ALONE.info, id="lucky-o-group", name="Lucky-o with a group", options={"people": PEOPLE}
    ),
    revisions=(Rules(),),
    grammar=GRAMMAR,
    views=Views(),
    story=showing,
    bots={},
    measure=by_score("cards"),
    listed=False,
)
