"""The rules of Guess That Card, as rules.md in this folder gives them: a match, hand by hand."""

from typing import NamedTuple

from facedown.core.cards import PACK, Card, Cards
from facedown.core.contract.definition import Shuffles, Standing, top_scorers
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options

from .betting import (
    NO_CHOICE,
    REVISION,
    Choice,
    Round,
    ante_up,
    check_allowed,
    choice,
    next_lead,
    next_speaker,
    player_with,
    speak,
)
from .events import Action, began, drew, returned, spoke, took
from .habits import Habits, noted
from .showdown import THROWS, Duel, Pot, divided, remoteness, throw

GRAMMAR = Grammar(
    dict.fromkeys(("check", "call", "fold"), Takes.NOTHING)
    | {"bet 4": Takes.AMOUNT}
    | dict.fromkeys(THROWS, Takes.NOTHING),
    {"raise": "bet"},
)


Dealt = tuple[int, Card, tuple[Card | None, ...]]  # What a Hand begins with, and keeps.
LATEST = 64  # A move copies this many actions at the most, however long the betting has been.


class Hand(NamedTuple):
    number: int  # From 0.
    mystery: Card
    cards: tuple[Card | None, ...]
    betting: Round
    latest: tuple[Action, ...]
    won: tuple[int, ...]
    turn: int | None = None  # None once the betting has ended.
    choice: Choice = NO_CHOICE
    shown: tuple[int, ...] = ()  # The seats whose cards are face up.
    unsettled: tuple[Pot, ...] = ()
    duel: Duel | None = None
    earlier: tuple[Action, ...] = ()  # The betting before the latest.

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.earlier + self.latest

    @property
    def dealt(self) -> Dealt:
        return self.number, self.mystery, self.cards

    @property
    def chips(self) -> tuple[int, ...]:
        return tuple([player.chips for player in self.betting.seats])


class State(NamedTuple):
    options: Options
    hand: Hand
    last: Hand | None  # The latest hand that was settled.
    habits: tuple[Habits, ...]
    lead: int = 0  # In this hand.


def pack(players: int, options: Options) -> Cards:
    return PACK


def deal(
    players: int, options: Options, shuffles: Shuffles, revision: int = REVISION
) -> tuple[State, Events]:
    hand, events = deal_hand(0, 0, (options["chips"],) * players, options, shuffles, revision)
    return _play_on(State(options, hand, None, (Habits(),) * players), events, shuffles)


def deal_hand(
    number: int,
    lead: int,
    chips: tuple[int, ...],
    options: Options,
    shuffles: Shuffles,
    revision: int,
) -> tuple[Hand, Events]:
    deck = iter(shuffles(number))
    mystery = next(deck)
    cards = tuple([next(deck) if held else None for held in chips])
    betting = ante_up(chips, options, revision)
    antes = sum([player.ante for player in betting.seats])
    events = (began(number, antes), *[drew(seat, cards[seat]) for seat in betting.still_in])
    return go_round((number, mystery, cards), betting, (), lead, events)


def go_round(
    dealt: Dealt, betting: Round, latest: tuple[Action, ...], first: int, events: Events
) -> tuple[Hand, Events]:
    """Give the turn to the first seat from this one on that must speak, or end the betting."""
    turn, won = next_speaker(betting, first), (0,) * len(betting.seats)
    if turn is not None:
        return Hand(*dealt, betting, latest, won, turn, choice(betting, turn)), events
    unsettled, seat, spare = divided(betting)
    if spare:
        betting = _paid(betting, seat, spare)
        events += (returned(seat, spare),)
    shown = betting.still_in if len(betting.still_in) > 1 else ()  # Not if all but one fold.
    hand = Hand(*dealt, betting, latest, won, shown=shown, unsettled=unsettled)
    if shown:
        held = filter(None, [hand.cards[seat] for seat in shown])
        events += (Event("showdown", None, (hand.mystery, *held), {"seats": shown}),)
    return settle(hand, events)


def to_act(state: State) -> tuple[int, ...]:
    turn, duel = state.hand.turn, state.hand.duel
    if duel:
        return tuple(seat for seat, made in zip(duel.seats, duel.sealed, strict=True) if not made)
    return () if turn is None else (turn,)


def legal(state: State, seat: int) -> tuple[Move, ...]:
    return THROWS if state.hand.duel else state.hand.choice.moves


def apply(state: State, seat: int, move: Move, shuffles: Shuffles) -> tuple[State, Events]:
    hand, habits = state.hand, state.habits
    if hand.duel:
        duel, events = throw(hand.duel, seat, move)
        hand, events = settle(hand._replace(duel=duel), events)
    else:
        habits = (*habits[:seat], noted(habits[seat], hand.choice, move), *habits[seat + 1 :])
        hand, events = take_turn(hand, seat, move)
    return _play_on(State(state.options, hand, state.last, habits, state.lead), events, shuffles)


def take_turn(hand: Hand, seat: int, move: Move) -> tuple[Hand, Events]:
    if move not in hand.choice.moves:
        check_allowed(hand.betting, seat, move)
    betting = speak(hand.betting, seat, move)
    player, raised = betting.seats[seat], betting.highest > hand.betting.highest > 0
    action, event = spoke(seat, move, raised, player.stake, not player.chips)
    earlier, latest = (
        (hand.earlier, hand.latest) if len(hand.latest) < LATEST else (hand.actions, ())
    )
    hand, events = go_round(hand.dealt, betting, (*latest, action), seat + 1, (event,))
    return hand._replace(earlier=earlier) if earlier else hand, events


def closest(hand: Hand, seats: tuple[int, ...]) -> tuple[int, ...]:
    if len(seats) == 1:
        return seats
    mystery, cards = hand.mystery, hand.cards
    ranked = sorted([(remoteness(card, mystery), seat) for seat in seats if (card := cards[seat])])
    (nearest, first), (next_nearest, second) = ranked[:2]  # Only two cards can be alike.
    return (first, second) if nearest == next_nearest else (first,)


def settle(hand: Hand, events: Events) -> tuple[Hand, Events]:
    """Pay out the pots, main pot first, as far as can be done without another throw."""
    betting, won, unsettled, duel = hand.betting, hand.won, hand.unsettled, hand.duel
    while unsettled:
        pot = unsettled[0]
        best = closest(hand, pot.seats)
        winner: int | None = best[0]
        if len(best) > 1:
            if duel is None or duel.seats != best:
                events += (Event("duel", facts={"seats": best}),)
                duel = Duel(best)
            winner = duel.winner
        if winner is None:
            break
        events += (took(winner, pot.chips, any(won), bool(hand.shown)),)
        won = (*won[:winner], won[winner] + pot.chips, *won[winner + 1 :])
        betting, unsettled = _paid(betting, winner, pot.chips), unsettled[1:]
    rest = (None, NO_CHOICE, hand.shown, unsettled, duel if unsettled else None, hand.earlier)
    return Hand(hand.number, hand.mystery, hand.cards, betting, hand.latest, won, *rest), events


def _paid(betting: Round, seat: int, chips: int) -> Round:
    seats, was = list(betting.seats), betting.seats[seat]
    seats[seat] = player_with(was.chips + chips, was.ante, was.stake, was.folded, was.spoken)
    return betting._replace(seats=tuple(seats))


def _play_on(state: State, events: Events, shuffles: Shuffles) -> tuple[State, Events]:
    """Deal hands until somebody has a move to make or the match is over."""
    while state.hand.turn is None and not state.hand.duel:
        options, settled = state.options, state.hand
        chips, revision = settled.chips, settled.betting.revision
        if settled.number + 1 == options["hands"] or chips.count(0) == len(chips) - 1:
            return state._replace(last=settled), events
        lead = next_lead(state.lead, chips, revision)
        hand, more = deal_hand(settled.number + 1, lead, chips, options, shuffles, revision)
        state, events = State(options, hand, settled, state.habits, lead), events + more
    return state, events


def standing(state: State) -> Standing:
    chips = state.hand.chips
    return Standing(chips, top_scorers(chips) if state.hand.turn is None else ())
