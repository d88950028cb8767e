"""The rules of Guess That Card, as rules.md in this folder gives them: a match, hand by hand."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from facedown.core.cards import PACK, Card, Cards
from facedown.core.definition import Shuffles, Standing, top_scorers
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options

from .betting import Player, Round, ante_up, choices, next_speaker, speak
from .habits import Habits, noted
from .showdown import THROWS, Duel, Pot, pots, remoteness, throw, uncalled

GRAMMAR = Grammar(
    dict.fromkeys(("check", "call", "fold"), Takes.NOTHING)
    | {"bet 4": Takes.AMOUNT}
    | dict.fromkeys(THROWS, Takes.NOTHING),
    {"raise": "bet"},
)


@dataclass(frozen=True)
class Action:
    seat: int
    move: Move


class Hand(NamedTuple):
    number: int  # From 0.
    mystery: Card
    cards: tuple[Card | None, ...]
    betting: Round
    turn: int | None  # None once the betting has ended.
    actions: tuple[Action, ...]
    won: tuple[int, ...]
    unsettled: tuple[Pot, ...] = ()
    duel: Duel | None = None

    @property
    def shown(self) -> tuple[int, ...]:
        """The seats whose cards are face up. Nothing is shown when all but one fold."""
        still_in = self.betting.still_in
        return still_in if self.turn is None and len(still_in) > 1 else ()

    @property
    def chips(self) -> tuple[int, ...]:
        return tuple(player.chips for player in self.betting.seats)


class State(NamedTuple):
    options: Options
    hand: Hand
    last: Hand | None  # The latest hand that was settled.
    habits: tuple[Habits, ...]


def pack(players: int, options: Options) -> Cards:
    return PACK


def deal(players: int, options: Options, shuffles: Shuffles) -> tuple[State, Events]:
    hand, events = deal_hand(0, (options["chips"],) * players, options, shuffles)
    return _play_on(State(options, hand, None, (Habits(),) * players), events, shuffles)


def deal_hand(
    number: int, chips: tuple[int, ...], options: Options, shuffles: Shuffles
) -> tuple[Hand, Events]:
    deck = iter(shuffles(number))
    mystery = next(deck)
    cards = tuple(next(deck) if held else None for held in chips)
    betting = ante_up(chips, options)
    turn = next_speaker(betting, number % len(chips))
    hand = Hand(number, mystery, cards, betting, turn, (), (0,) * len(chips))
    antes = sum(player.ante for player in betting.seats)
    events: Events = (
        Event("deal", facts={"hand": number + 1, "antes": antes}),
        *(Event("draw", seat, secret={"card": card}) for seat, card in enumerate(cards) if card),
    )
    return (hand, events) if turn is not None else end_betting(hand, events)


def to_act(state: State) -> tuple[int, ...]:
    turn, duel = state.hand.turn, state.hand.duel
    if duel:
        return tuple(seat for seat, made in zip(duel.seats, duel.sealed, strict=True) if not made)
    return () if turn is None else (turn,)


def legal(state: State, seat: int) -> tuple[Move, ...]:
    return THROWS if state.hand.duel else choices(state.hand.betting, seat)


def apply(state: State, seat: int, move: Move, shuffles: Shuffles) -> tuple[State, Events]:
    hand, habits = state.hand, list(state.habits)
    if hand.duel:
        duel, events = throw(hand.duel, seat, move)
        hand, events = settle(hand._replace(duel=duel), events)
    else:
        hand, events = take_turn(hand, seat, move)
        habits[seat] = noted(habits[seat], state.hand.betting, seat, move)
    return _play_on(state._replace(hand=hand, habits=tuple(habits)), events, shuffles)


def take_turn(hand: Hand, seat: int, move: Move) -> tuple[Hand, Events]:
    betting = speak(hand.betting, seat, move)
    player = betting.seats[seat]
    kind = "raise" if move.verb == "bet" and hand.betting.highest else move.verb
    events = (Event(kind, seat, (), {"stake": player.stake, "all_in": not player.chips}),)
    turn = next_speaker(betting, seat + 1)
    hand = hand._replace(betting=betting, turn=turn, actions=(*hand.actions, Action(seat, move)))
    return (hand, events) if turn is not None else end_betting(hand, events)


def end_betting(hand: Hand, events: Events) -> tuple[Hand, Events]:
    hand = hand._replace(unsettled=pots(hand.betting))
    seat, spare = uncalled(hand.betting)
    if spare:
        hand = _pay(hand, seat, spare)
        events += (Event("return", seat, (), {"chips": spare}),)
    if hand.shown:
        cards = tuple(filter(None, (hand.cards[seat] for seat in hand.shown)))
        events += (Event("showdown", None, (hand.mystery, *cards), {"seats": hand.shown}),)
    return settle(hand, events)


def closest(hand: Hand, seats: tuple[int, ...]) -> tuple[int, ...]:
    ranked = {seat: remoteness(card, hand.mystery) for seat in seats if (card := hand.cards[seat])}
    return tuple(seat for seat in seats if ranked[seat] == min(ranked.values()))


def settle(hand: Hand, events: Events) -> tuple[Hand, Events]:
    """Pay out the pots, main pot first, as far as can be done without another throw."""
    while hand.unsettled:
        pot = hand.unsettled[0]
        best = closest(hand, pot.seats)
        winner: int | None = best[0]
        if len(best) > 1:
            if hand.duel is None or hand.duel.seats != best:
                events += (Event("duel", facts={"seats": best}),)
                hand = hand._replace(duel=Duel(best))
            winner = hand.duel.winner if hand.duel else None
        if winner is None:
            return hand, events
        facts = {"chips": pot.chips, "side_pot": any(hand.won), "showdown": bool(hand.shown)}
        events += (Event("win", winner, (), facts),)
        won = tuple(chips + pot.chips * (seat == winner) for seat, chips in enumerate(hand.won))
        hand = _pay(hand, winner, pot.chips)._replace(won=won, unsettled=hand.unsettled[1:])
    return hand._replace(duel=None), events


def _pay(hand: Hand, seat: int, chips: int) -> Hand:
    seats: list[Player] = list(hand.betting.seats)
    seats[seat] = replace(seats[seat], chips=seats[seat].chips + chips)
    return hand._replace(betting=hand.betting._replace(seats=tuple(seats)))


def _play_on(state: State, events: Events, shuffles: Shuffles) -> tuple[State, Events]:
    """Deal hands until somebody has a move to make or the match is over."""
    while not to_act(state):
        options, settled, _, habits = state
        if settled.number + 1 == options["hands"] or sum(map(bool, settled.chips)) == 1:
            return State(options, settled, settled, habits), events
        hand, more = deal_hand(settled.number + 1, settled.chips, options, shuffles)
        state, events = State(options, hand, settled, habits), events + more
    return state, events


def standing(state: State) -> Standing:
    return Standing(state.hand.chips, top_scorers(state.hand.chips))
