"""What every game for a room shows and tells alike."""

from dataclasses import dataclass
from typing import Any, Protocol

from facedown.core.errors import listed
from facedown.core.events import Event
from facedown.core.scene import Counter
from facedown.core.text.words import Audience, face

from .rules import Answer, Person, State

_DID = {"pass": "passed", "join": "joined", "leave": "left", "return": "came back"}
_DID |= {"undo": "is asked again"}


@dataclass(frozen=True)
class Round:
    """The part of a view that is about the people."""

    people: tuple[Person, ...]
    waiting: tuple[int, ...]  # The first is being asked.
    number: int
    last: Answer | None
    undo: int | None  # Whose answer or pass can be taken back.
    undo_is_a_pass: bool
    corrections: int


def round_of(state: State[Any]) -> Round:
    before = state.before
    undo, passed = before.waiting[0] if before else None, bool(before and before.last == state.last)
    people = state.people, state.waiting, state.round
    return Round(*people, state.last, undo, passed, state.corrections)


def counters(circle: Round) -> list[Counter]:
    scores = (Counter(f"person {n}", person.kept) for n, person in enumerate(circle.people))
    return [Counter("round", circle.number), *scores]


def name(audience: Audience, person: int) -> str:
    return audience.roster[person] if person < len(audience.roster) else f"Person {person}"


def tell(event: Event, audience: Audience) -> str:
    who, cards = name(audience, event.facts.get("person", 0)), listed(map(face, event.cards))
    match event.kind:
        case "deal":
            return f"The dealer shuffled {event.facts['size']} cards."
        case "guess":
            return f"{who} chose {event.facts['answer']}." + f" It was {cards}." * bool(cards)
        case "draw":
            return f"The dealer turned {cards}."
        case "finish":
            return "The dealer finished the game."
        case _:
            return f"{who} {_DID[event.kind]}."


class _Seen(Protocol):
    @property
    def circle(self) -> Round: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


def prompt(view: _Seen) -> str:
    waiting = view.circle.waiting
    return f"What does person {waiting[0]} choose?" if waiting else "Nobody is left to ask."


def verdict(view: _Seen, audience: Audience) -> str:
    return f"Together you scored {view.scores[0]}."
