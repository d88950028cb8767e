"""Blackwidowstar for a room: everyone picks a suit, and then the dealer turns the cards."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from facedown.core.cards import SUITS, Card, Cards
from facedown.core.circle import showing
from facedown.core.circle.rules import MOST_PRESENT, PEOPLE, VERBS, Circle, State, Turned
from facedown.core.contract.definition import Definition, Shuffles, by_score
from facedown.core.events import Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options
from facedown.core.scene import Scene, Zone
from facedown.core.view import CommonFields, View

from . import GAME as ALONE
from . import rules

GRAMMAR = Grammar({"suit H": Takes.SUIT, "draw": Takes.NOTHING, **VERBS})


class Table(NamedTuple):
    cards: rules.State
    picks: dict[int, str]  # By person.


class Rules(Circle[Table]):
    answers = rules.GUESSES

    def pack(self, players: int, options: Options) -> Cards:
        return rules.pack(1, options)

    def lay_out(self, options: Options, shuffles: Shuffles) -> Table:
        """The cards fall alike whatever the guess, so any will do to let them be turned."""
        return Table(rules.deal(1, options, shuffles)[0]._replace(guess=SUITS[0]), {})

    def turn(self, table: Table, person: int, answer: Move, shuffles: Shuffles) -> Turned[Table]:
        return Turned(Table(table.cards, table.picks | {person: answer.word}), (), 0)

    def next_to_ask(self, state: State[Table]) -> tuple[int, ...]:
        """Everybody is asked once. So a latecomer is asked before another card is turned."""
        people = state.people
        return tuple(n for n in state.present if not (people[n].guesses or people[n].passes))

    def has_room(self, state: State[Table]) -> bool:
        return bool(state.table.cards.stock) and len(state.present) < MOST_PRESENT

    def own_moves(self, state: State[Table]) -> tuple[Move, ...]:
        return (rules.DRAW,) if state.table.cards.stock and not state.waiting else ()

    def apply(
        self, state: State[Table], seat: int, move: Move, shuffles: Shuffles
    ) -> tuple[State[Table], Events]:
        if move not in self.own_moves(state):
            return super().apply(state, seat, move, shuffles)
        cards, (drawn, *_) = rules.apply(state.table.cards, 0, move, shuffles)
        state = replace(state, table=Table(cards, state.table.picks), before=None)
        for number, suit in state.table.picks.items():
            if suit == cards.winning_suit:
                state = state.with_person(number, replace(state.people[number], kept=1))
        return state, (drawn,)


@dataclass(frozen=True)
class BlackwidowstarGroupView(View, game="blackwidowstar-group", grammar=GRAMMAR):
    circle: showing.Round
    stock: int
    tops: Cards  # Of the four piles.
    picks: tuple[str | None, ...]  # By person.
    turned: Card | None  # The latest.
    taken_off: Cards  # In ties.
    winning_suit: str | None


class Views:
    def build(
        self, state: State[Table], seat: int | None, common: CommonFields
    ) -> BlackwidowstarGroupView:
        cards, picks = state.table
        return BlackwidowstarGroupView(
            **common,
            circle=showing.round_of(state),
            stock=len(cards.stock),
            tops=tuple(pile[-1] for pile in cards.piles),
            picks=tuple(map(picks.get, range(len(state.people)))),
            turned=cards.last,
            taken_off=cards.taken_off,
            winning_suit=cards.winning_suit,
        )

    def scene(self, view: BlackwidowstarGroupView) -> Scene:
        piles = Zone("piles", cards=view.tops)
        return [Zone("deck", hidden=view.stock), piles, *showing.counters(view.circle)]

    def reveal(self, state: State[Table]) -> list[Zone]:
        return []


GAME = Definition[State[Table], BlackwidowstarGroupView](
    replace(
        ALONE.info,
        id="blackwidowstar-group",
        name="Blackwidowstar with a group",
        options={"people": PEOPLE},
    ),
    revisions=(Rules(),),
    grammar=GRAMMAR,
    views=Views(),
    story=showing,
    bots={},
    measure=by_score("winners"),
    listed=False,
)
