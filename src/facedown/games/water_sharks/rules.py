"""The rules of Water Sharks, as rules.md in this folder gives them."""

from dataclasses import dataclass
from typing import NamedTuple

from facedown.core.cards import PACK, Card, Cards, low_value, without
from facedown.core.contract.definition import Shuffles, Standing
from facedown.core.errors import IllegalMove
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options
from facedown.core.text.words import face

GRAMMAR = Grammar(
    {"higher QH 3": Takes.CARD_AND_PLACE, "lower 2C 1": Takes.CARD_AND_PLACE},
    {"high": "higher", "low": "lower"},
)


@dataclass(frozen=True)
class Result:
    """A seat's row once it has been turned over, place by place."""

    seat: int
    row: Cards
    calls: tuple[Move, ...]
    right: tuple[bool, ...]


class Seat(NamedTuple):
    row: Cards = ()
    hand: Cards = ()
    calls: tuple[Move, ...] = ()


class State(NamedTuple):
    deal: int  # 0 for the first deal, then the tie-breaks.
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    shown: tuple[Result, ...]  # The latest deal that was turned over.
    winner: int | None


def decks(players: int) -> int:
    return (players + 4) // 5  # Ruling: as many as the deal needs.


def pack(players: int, options: Options) -> Cards:
    return PACK * decks(players)


def row_length(deal_number: int) -> int:
    return (5, 2)[deal_number] if deal_number < 2 else 1


def deal(players: int, options: Options, shuffles: Shuffles) -> tuple[State, Events]:
    seats = _deal_to(tuple(range(players)), players, 0, shuffles)
    return State(0, seats, (0,) * players, (), None), (Event("deal"),)


def _deal_to(
    playing: tuple[int, ...], players: int, number: int, shuffles: Shuffles
) -> tuple[Seat, ...]:
    deck, size = shuffles(number), row_length(number)
    seats = [Seat()] * players
    for order, seat in enumerate(playing):
        packet = deck[order * 2 * size : (order + 1) * 2 * size]
        seats[seat] = Seat(packet[:size], in_order(packet[size:]))
    return tuple(seats)


def in_order(hand: Cards) -> Cards:
    return tuple(sorted(hand, key=lambda card: (low_value(card), card.suit)))


def to_act(state: State) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(state.seats) if seat.hand)


def free_places(seat: Seat) -> list[int]:
    taken = {call.number for call in seat.calls}
    return [place for place in range(1, len(seat.row) + 1) if place not in taken]


def legal(state: State, seat: int) -> tuple[Move, ...]:
    mine = state.seats[seat]
    places = free_places(mine)
    return tuple(
        Move(call, (card,), place)
        for card in dict.fromkeys(mine.hand)
        for place in places
        for call in ("higher", "lower")
    )


def apply(state: State, seat: int, move: Move, shuffles: Shuffles) -> tuple[State, Events]:
    mine, (card,) = state.seats[seat], move.cards
    if card not in mine.hand:
        raise IllegalMove(f"You don't have {face(card)} in your hand.")
    if move.number not in free_places(mine):
        free = ", ".join(map(str, free_places(mine)))
        raise IllegalMove(f"Place {move.number} is not free in your row. Free places: {free}.")
    calls = tuple(sorted((*mine.calls, move), key=lambda call: call.number))
    mine = Seat(mine.row, without(mine.hand, move.cards), calls)
    state = state._replace(seats=(*state.seats[:seat], mine, *state.seats[seat + 1 :]))
    secret = {"card": card, "call": move.verb, "place": move.number}
    placed = Event("place", seat, secret=secret)
    if to_act(state):
        return state, (placed,)
    state, events = turn_over(state, shuffles)
    return state, (placed, *events)


def is_right(call: Move, hidden: Card) -> bool:
    """Aces are lowest. Ruling: equal ranks make a wrong call."""
    mine, theirs = low_value(call.cards[0]), low_value(hidden)
    return mine > theirs if call.verb == "higher" else mine < theirs


def turn_over(state: State, shuffles: Shuffles) -> tuple[State, Events]:
    shown = tuple(
        Result(number, seat.row, seat.calls, tuple(map(is_right, seat.calls, seat.row)))
        for number, seat in enumerate(state.seats)
        if seat.row
    )
    right = {result.seat: sum(result.right) for result in shown}
    events = tuple(
        Event("show", result.seat, result.row, {"calls": result.calls, "right": right[result.seat]})
        for result in shown
    )
    scores = state.scores if state.deal else tuple(right.values())
    best = tuple(seat for seat, calls in right.items() if calls == max(right.values()))
    if len(best) == 1:
        return state._replace(scores=scores, shown=shown, winner=best[0]), events
    number = state.deal + 1
    seats = _deal_to(best, len(state.seats), number, shuffles)  # Ruling: only the tied play on.
    tie = Event("tie", facts={"seats": best, "size": row_length(number)})
    return State(number, seats, scores, shown, None), (*events, tie)


def standing(state: State) -> Standing:
    return Standing(state.scores, () if state.winner is None else (state.winner,))
