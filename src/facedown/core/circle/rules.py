"""Rounds, passes, corrections, latecomers and leavers, for any game that a room plays together."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from facedown.core.cards import Cards
from facedown.core.contract.definition import Shuffles, Standing
from facedown.core.errors import IllegalMove
from facedown.core.events import Event, Events
from facedown.core.moves import Move, Takes
from facedown.core.options import Option, Options

T = TypeVar("T")

MOST_PRESENT, MOST_EVER = 40, 100
PEOPLE = Option("people", 4, "People", "How many are playing.", limits=(1, MOST_PRESENT))
VERBS: Mapping[str, Takes] = {
    **dict.fromkeys(("pass", "undo", "finish", "join"), Takes.NOTHING),
    **dict.fromkeys(("leave 2", "return 2"), Takes.PERSON),
}
PASS, UNDO, FINISH, JOIN = map(Move, ("pass", "undo", "finish", "join"))


@dataclass(frozen=True)
class Person:
    first_round: int = 1
    present: bool = True
    guesses: int = 0
    kept: int = 0  # Cards or points.
    passes: int = 0


@dataclass(frozen=True)
class Answer:
    person: int
    move: Move
    cards: Cards
    gain: int
    round: int


@dataclass(frozen=True)
class State(Generic[T]):
    table: T  # The game's own.
    people: tuple[Person, ...]
    round: int = 0
    waiting: tuple[int, ...] = ()  # Still to be asked in this round. Empty if none can begin.
    last: Answer | None = None
    corrections: int = 0
    finished: bool = False
    before: "State[T] | None" = None  # The latest answer or pass, while it can be taken back.

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(number for number, person in enumerate(self.people) if person.present)

    def with_person(self, number: int, person: Person) -> "State[T]":
        return replace(self, people=(*self.people[:number], person, *self.people[number + 1 :]))


class Turned(NamedTuple, Generic[T]):
    table: T
    cards: Cards
    gain: int


class Circle(Generic[T]):
    """A game's rules for a room. A subclass says what is on the table, and what answers do."""

    answers: tuple[Move, ...]

    def pack(self, players: int, options: Options) -> Cards:
        raise NotImplementedError

    def lay_out(self, options: Options, shuffles: Shuffles) -> T:
        raise NotImplementedError

    def turn(self, table: T, person: int, answer: Move, shuffles: Shuffles) -> Turned[T]:
        raise NotImplementedError

    def next_to_ask(self, state: State[T]) -> tuple[int, ...]:
        """Who is left of this round, or else the next round's people. With nobody, play is over."""
        raise NotImplementedError

    def own_moves(self, state: State[T]) -> tuple[Move, ...]:
        """Any that the game adds for the dealer. It must then extend `apply`."""
        return ()

    def has_room(self, state: State[T]) -> bool:
        return bool(state.waiting) and len(state.present) < MOST_PRESENT

    def deal(self, players: int, options: Options, shuffles: Shuffles) -> tuple[State[T], Events]:
        state = State(self.lay_out(options, shuffles), (Person(),) * options["people"])
        size = len(self.pack(players, options))
        return self.go_on(state), (Event("deal", facts={"size": size}),)

    def to_act(self, state: State[T]) -> tuple[int, ...]:
        return () if state.finished else (0,)

    def legal(self, state: State[T], seat: int) -> tuple[Move, ...]:
        asking = (*self.answers, PASS) if state.waiting else ()
        always = (*self.own_moves(state), FINISH)
        room, people = self.has_room(state), range(len(state.people))
        joining = [JOIN] * (room and len(people) < MOST_EVER)
        leaving = (Move("leave", number=n) for n in state.present if state.waiting)
        returning = (Move("return", number=n) for n in people if room and n not in state.present)
        return (*asking, *always, *joining, *leaving, *returning, *[UNDO] * bool(state.before))

    def apply(
        self, state: State[T], seat: int, move: Move, shuffles: Shuffles
    ) -> tuple[State[T], Events]:
        if move not in self.legal(state, seat):
            raise IllegalMove(self.why_not(state, move))
        before, state = state.before, replace(state, before=None)
        if move == FINISH:
            return replace(state, finished=True, waiting=()), (Event("finish"),)
        if before and move == UNDO:
            corrections = state.corrections + (state.last != before.last)
            undone = Event("undo", facts={"person": before.waiting[0]})
            return replace(before, corrections=corrections), (undone,)
        if move in (*self.answers, PASS):
            after, event = self._answer(state, move, shuffles)
            return replace(self.go_on(after), before=state), (event,)
        number = len(state.people) if move == JOIN else move.number
        if move == JOIN:
            person = Person(state.round + 1)
        else:
            person = replace(state.people[number], present=move.verb == "return")
        state = replace(state, waiting=tuple(n for n in state.waiting if n != number))
        changed = Event(move.verb, facts={"person": number})
        return self.go_on(state.with_person(number, person)), (changed,)

    def _answer(self, state: State[T], move: Move, shuffles: Shuffles) -> tuple[State[T], Event]:
        number, state = state.waiting[0], replace(state, waiting=state.waiting[1:])
        person = state.people[number]
        if move == PASS:
            person = replace(person, passes=person.passes + 1)
            return state.with_person(number, person), Event("pass", facts={"person": number})
        table, cards, gain = self.turn(state.table, number, move, shuffles)
        answer = Answer(number, move, cards, gain, state.round)
        person = replace(person, guesses=person.guesses + 1, kept=person.kept + gain)
        state = replace(state, table=table, last=answer).with_person(number, person)
        return state, self.told("guess", answer)

    def told(self, kind: str, answer: Answer) -> Event:
        facts = {"person": answer.person, "answer": answer.move, "gain": answer.gain}
        return Event(kind, None, answer.cards, facts)

    def go_on(self, state: State[T]) -> State[T]:
        waiting = self.next_to_ask(state)
        return replace(
            state, waiting=waiting, round=state.round + (not state.waiting and bool(waiting))
        )

    def why_not(self, state: State[T], move: Move) -> str:
        if move == UNDO:
            return "There is no answer or pass to take back."
        if not state.waiting:
            return "Nobody is left to ask."
        if move == JOIN or (move.verb == "return" and not self.has_room(state)):
            return (
                f"There is no room: {MOST_PRESENT} can play at once, and {MOST_EVER} in one game."
            )
        if move.verb in ("leave", "return"):
            why = "is not playing" if move.verb == "leave" else "has not left"
            return f"Person {move.number} {why}. People are numbered from 0."
        return f"Person {state.waiting[0]} is being asked, and {move!s} is not an answer."

    def standing(self, state: State[T]) -> Standing:
        """The dealer's score is the whole room's."""
        return Standing((sum(person.kept for person in state.people),), (0,))
