"""The rules of the Color Game with a group, as rules.md in this folder gives them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from facedown.core.cards import PACK, Card, Cards
from facedown.core.circle.rules import UNDO, VERBS, Answer, Circle, Person, State, Turned
from facedown.core.contract.definition import Shuffles
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options

__all__ = ["Person"]  # Views that were pickled look for it here.

GRAMMAR = Grammar({**dict.fromkeys(("red", "black", "correct"), Takes.NOTHING), **VERBS})
RED, BLACK, CORRECT = Move("red"), Move("black"), Move("correct")


@dataclass(frozen=True)
class Guess:
    person: int
    color: str
    card: Card
    right: bool


class Deck(NamedTuple):
    cards: Cards
    turned: int = 0


class ColorCircle(Circle[Deck]):
    answers = RED, BLACK

    def pack(self, players: int, options: Options) -> Cards:
        packs: int = options["packs"]
        return PACK * packs

    def lay_out(self, options: Options, shuffles: Shuffles) -> Deck:
        return Deck(shuffles(0))

    def turn(self, table: Deck, person: int, answer: Move, shuffles: Shuffles) -> Turned[Deck]:
        card = table.cards[table.turned]
        return Turned(Deck(table.cards, table.turned + 1), (card,), int(card.color == answer))

    def next_to_ask(self, state: State[Deck]) -> tuple[int, ...]:
        """A round begins only if there is a card for everyone present."""
        enough = len(state.present) <= len(state.table.cards) - state.table.turned
        return state.waiting or (state.present if enough else ())

    def own_moves(self, state: State[Deck]) -> tuple[Move, ...]:
        return (CORRECT,) if state.last else ()

    def apply(
        self, state: State[Deck], seat: int, move: Move, shuffles: Shuffles
    ) -> tuple[State[Deck], Events]:
        if not (move == CORRECT and (last := state.last)):
            return super().apply(state, seat, move, shuffles)
        made = replace(last, move=BLACK if last.move == RED else RED, gain=1 - last.gain)
        person = state.people[made.person]
        person = replace(person, kept=person.kept + made.gain - last.gain)
        state = replace(state, last=made, corrections=state.corrections + 1, before=None)
        return state.with_person(made.person, person), (self.told("correct", made),)

    def told(self, kind: str, answer: Answer) -> Event:
        facts = {"person": answer.person, "color": answer.move.verb, "right": bool(answer.gain)}
        return Event(kind, None, answer.cards, facts)

    def why_not(self, state: State[Deck], move: Move) -> str:
        if move == CORRECT:
            return "Nobody has guessed yet, so there is nothing to correct."
        if not state.waiting and move != UNDO:
            return "No more rounds can be played. Finish, or correct the last guess."
        return super().why_not(state, move)


class FirstRevision(ColorCircle):
    """Nothing could be taken back, and nobody could return."""

    def legal(self, state: State[Deck], seat: int) -> tuple[Move, ...]:
        moves = super().legal(state, seat)
        return tuple(move for move in moves if move.verb not in ("undo", "return"))
