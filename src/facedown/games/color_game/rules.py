"""The rules of the Color Game, as rules.md in this folder gives them."""

from dataclasses import dataclass
from typing import NamedTuple

from facedown.core.cards import PACK, Card, Cards
from facedown.core.contract.definition import Shuffles, Standing, top_scorers
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options

GRAMMAR = Grammar({"red": Takes.NOTHING, "black": Takes.NOTHING})
RED, BLACK = Move("red"), Move("black")


@dataclass(frozen=True)
class Guess:
    seat: int
    color: str
    card: Card
    right: bool


class State(NamedTuple):
    stock: Cards
    kept: tuple[Cards, ...]
    missed: Cards
    red_left: int
    last: Guess | None
    size: int  # Of the whole deck.


def pack(players: int, options: Options) -> Cards:
    packs: int = options.get("packs", 1)  # A view from before the option lacks it.
    return PACK * packs


def guesses_made(state: State) -> int:
    return state.size - len(state.stock)


def deal(players: int, options: Options, shuffles: Shuffles) -> tuple[State, Events]:
    size = len(deck := shuffles(0))
    state = State(deck, ((),) * players, (), size // 2, None, size)
    return state, (Event("deal", facts={"guesses": size // players}),)


def to_act(state: State) -> tuple[int, ...]:
    players = len(state.kept)
    rounds, seat = divmod(guesses_made(state), players)
    return (seat,) if rounds < state.size // players else ()


def legal(state: State, seat: int) -> tuple[Move, ...]:
    return RED, BLACK


def apply(state: State, seat: int, move: Move, shuffles: Shuffles) -> tuple[State, Events]:
    card, kept, missed = state.stock[0], state.kept, state.missed
    right = card.color == move.verb
    if right:
        kept = (*kept[:seat], (*kept[seat], card), *kept[seat + 1 :])
    else:
        missed = (*missed, card)
    red_left = state.red_left - (card.color == "red")
    guess = Guess(seat, move.verb, card, right)
    after = State(state.stock[1:], kept, missed, red_left, guess, state.size)
    return after, (Event("guess", seat, (card,), {"color": move.verb, "right": right}),)


def standing(state: State) -> Standing:
    scores = tuple(map(len, state.kept))
    return Standing(scores, () if to_act(state) else top_scorers(scores))
