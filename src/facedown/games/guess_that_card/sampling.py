"""The states that could lie behind a view of Guess That Card."""

from collections.abc import Callable
from itertools import takewhile

from facedown.core.cards import PACK, Card
from facedown.core.contract.sampling import Imagine, ImpossibleView, Luck, require, unseen
from facedown.core.errors import IllegalMove

from .betting import Player, Round, ante_up, check_allowed, choice, next_lead, next_speaker, speak
from .rules import Hand, State, closest
from .showdown import MOST_DRAWS, THROWS, Duel, divided
from .view import DuelView, GuessThatCardView, Settled

ANY_CARD = PACK[0]  # Stands for the mystery card until one is dealt.


def prepare(view: GuessThatCardView) -> Imagine[State]:
    _check_shape(view)
    settled = view.last and _dealing(_settled(view, view.last), view.last.mystery, view.seat)
    if view.over:
        assert settled
        return lambda luck: _at_the_end(view, settled(luck))
    hand = _at_a_duel(view, view.duel) if view.duel else _in_the_betting(view)
    current, leads = _dealing(hand, view.mystery, view.seat), _leads(view)

    def imagine(luck: Luck) -> State:
        hand = current(luck)
        if view.duel:
            hand = hand._replace(duel=_duel(view, view.duel, luck))
        last = settled(luck) if settled else None
        return State(view.options, hand, last, view.habits, luck.pick(leads))

    return imagine


def _check_shape(view: GuessThatCardView) -> None:
    last, settled = view.last, view.hand_number - (not view.over)
    require(1 <= view.hand_number <= view.options["hands"], "the match has no such hand")
    require(last.number == settled > 0 if last else not settled, "its last hand is not the last")
    by_seat = [view.cards, view.seats, view.habits, *([last.cards, last.seats] if last else [])]
    require(all(len(each) == view.players for each in by_seat), "it lacks a seat or has too many")
    require(sum(player.ante > 0 for player in view.seats) > 1, "too few seats are playing")
    total = view.players * view.options["chips"]
    require(
        all(0 <= chips <= total for p in view.seats for chips in (p.chips, p.ante, p.stake))
        and sum(player.chips for player in view.seats) + view.pot == total,
        "its chips don't add up",
    )


def _dealing(hand: Hand, mystery: Card | None, viewer: int | None) -> Callable[[Luck], Hand]:
    """Gives the hand with whatever cards it lacks. Each hand has a shuffle of its own."""
    dealt_in = [player.ante > 0 for player in hand.betting.seats]
    require(
        all(
            bool(card) == (dealt_in[seat] and (seat == viewer or seat in hand.shown))
            for seat, card in enumerate(hand.cards)
        ),
        "it shows other cards than its seat could see",
    )
    hidden = unseen(PACK, [mystery], hand.cards)

    def dealt(luck: Luck) -> Hand:
        deck = iter(luck.shuffled(hidden))
        held = zip(hand.cards, dealt_in, strict=True)
        cards = tuple([card or (next(deck) if playing else None) for card, playing in held])
        return hand._replace(mystery=mystery or next(deck), cards=cards)

    return dealt


def _in_the_betting(view: GuessThatCardView) -> Hand:
    """A view lacks the size and the number of the full bets, so the betting is made again."""
    betting = ante_up(tuple(player.brought for player in view.seats), view.options, view.rules)
    turn = next_speaker(betting, _first_speaker(view))
    for action in view.actions:
        require(action.seat == turn, "a seat spoke out of turn")
        try:
            check_allowed(betting, action.seat, action.move)
        except IllegalMove:
            raise ImpossibleView(f"seat {action.seat} could not {action.move}") from None
        betting = speak(betting, action.seat, action.move)
        turn = next_speaker(betting, action.seat + 1)
    if turn is None:
        raise ImpossibleView("its betting has ended")
    dealt, won = (view.hand_number - 1, ANY_CARD, view.cards), (0,) * view.players
    return Hand(*dealt, betting, view.actions, won, turn, choice(betting, turn))


def _ended(view: GuessThatCardView, seats: tuple[Player, ...]) -> Round:
    """Of betting that has ended, only the seats still matter."""
    still_in = tuple(seat for seat, player in enumerate(seats) if player.still_in)
    require(still_in, "nobody is left in a hand")
    limit = view.options["betting"] == "limit"
    return Round(seats, view.options["bet"], limit, still_in, revision=view.rules)


def _settled(view: GuessThatCardView, last: Settled) -> Hand:
    betting = _ended(view, last.seats)
    shown = betting.still_in if len(betting.still_in) > 1 else ()
    return Hand(last.number - 1, ANY_CARD, last.cards, betting, (), last.won, shown=shown)


def _at_the_end(view: GuessThatCardView, hand: Hand) -> State:
    hand = hand._replace(earlier=(), latest=view.actions)
    return State(view.options, hand, hand, view.habits)


def _at_a_duel(view: GuessThatCardView, duel: DuelView) -> Hand:
    betting = _ended(view, view.seats)
    unsettled = divided(betting)[0]
    while unsettled and sum(pot.chips for pot in unsettled) > view.pot:
        unsettled = unsettled[1:]
    shown = betting.still_in
    if not (unsettled and view.mystery and all(view.cards[seat] for seat in shown)):
        raise ImpossibleView("it has a duel without a showdown")
    # Whoever won an earlier pot has no part in this one, and so was all in.
    paid = [seat for seat in shown if seat not in unsettled[0].seats]
    won = tuple(player.chips * (seat in paid) for seat, player in enumerate(view.seats))
    dealt = view.hand_number - 1, view.mystery, view.cards
    hand = Hand(*dealt, betting, view.actions, won, shown=shown, unsettled=unsettled)
    require(
        len(duel.seats) == 2 and duel.seats == closest(hand, unsettled[0].seats),
        "the seats in its duel are not tied",
    )
    require(
        duel.wins in ((0, 0), (0, 1), (1, 0), (1, 1))
        and 0 <= duel.draws < MOST_DRAWS
        and duel.mine in (None, *THROWS),
        "no duel goes like that",
    )
    return hand


def _duel(view: GuessThatCardView, duel: DuelView, luck: Luck) -> Duel:
    """A rival's sealed throw could be any."""
    sealed = tuple(
        duel.mine if seat == view.seat else None if seat in view.to_act else luck.pick(THROWS).verb
        for seat in duel.seats
    )
    return Duel(duel.seats, duel.wins, duel.draws, sealed, duel.last)


def _first_speaker(view: GuessThatCardView) -> int:
    return view.actions[0].seat if view.actions else view.to_act[0]


def _leads(view: GuessThatCardView) -> list[int]:
    """Who could have the lead. It passes over seats without chips, and a view has no note of it."""
    number, last = view.hand_number - 1, view.last
    antes = tuple(player.ante for player in view.seats)
    if view.rules == 1 or not last:
        return [number % view.players]
    if all(player.ante for player in last.seats):
        return [next_lead(number - 1, antes, view.rules)]
    leads = [seat for seat, ante in enumerate(antes) if ante]
    if view.duel and not view.actions:
        return leads
    # It is the first speaker, or a seat just before that whose ante was its last chip.
    first, spoke = _first_speaker(view), {action.seat for action in view.actions}
    require(first in leads, "a seat spoke out of turn")
    at = leads.index(first)
    before = reversed(leads[at + 1 :] + leads[:at])

    def all_in(seat: int) -> bool:
        return seat not in spoke and bool(view.duel or not view.seats[seat].chips)

    return [first, *takewhile(all_in, before)]
