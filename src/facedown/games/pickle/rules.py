"""The rules of Pickle, as rules.md in this folder gives them."""

from functools import lru_cache
from itertools import combinations

from facedown.core.cards import JOKER, PACK, Card, Cards, without
from facedown.core.contract.definition import Shuffles
from facedown.core.errors import IllegalMove
from facedown.core.events import Event, Events
from facedown.core.moves import Grammar, Move, Takes
from facedown.core.options import Options
from facedown.core.text.words import a_rank, face

from .order import following, opener, standing, to_act
from .pile import clears, fitting, in_order, value, what_fits
from .state import Seat, State, present, vacate

__all__ = ["apply", "deal", "legal", "pack", "standing", "to_act"]

GRAMMAR = Grammar(
    {
        "up 10H 2C AS": Takes.CARDS,
        "play 7H 7S": Takes.CARDS,
        "pickup": Takes.NOTHING,
        "flip 2": Takes.PLACE,
    },
    {"pick up": "pickup", "pick-up": "pickup"},
)
PICKUP = Move("pickup")
FLIPS = tuple(Move("flip", number=place) for place in (1, 2, 3))


def pack(players: int, options: Options) -> Cards:
    deck = (*PACK, JOKER, JOKER) if options["jokers"] else PACK
    return deck * ((players + 3) // 4)


def deal(players: int, options: Options, shuffles: Shuffles) -> tuple[State, Events]:
    deck, packet = shuffles(0), 6 + options["hand_size"]
    packets = [deck[seat * packet : (seat + 1) * packet] for seat in range(players)]
    seats = tuple(Seat(in_order(cards[6:]), cards[3:6], cards[:3]) for cards in packets)
    state = State(options, seats, deck[players * packet :], (), (), None, 1, 0, ((),) * players)
    return state, (Event("deal"),)


def legal(state: State, seat: int) -> tuple[Move, ...]:
    mine = state.seats[seat]
    if state.sealed:
        trios = combinations(sorted(mine.hand + present(mine.up)), 3)
        return tuple(map(_up_move, dict.fromkeys(trios)))
    if cards := mine.hand or in_order(mine.playable):
        moves = _plays(cards, fitting(value(state.pile, state.options), state.options))
    else:
        moves = tuple(flip for flip, card in zip(FLIPS, mine.down, strict=True) if card)
    return (
        moves if moves and not (state.options["free_pickup"] and state.pile) else (*moves, PICKUP)
    )


def _plays(cards: Cards, ranks: frozenset[str]) -> tuple[Move, ...]:
    """Suits never matter, so there is one play for each rank and count."""
    plays = []
    alike: Cards = ()
    for card in cards:
        if card.rank in ranks:
            alike = (*alike, card) if alike and alike[0].rank == card.rank else (card,)
            plays.append(_play_move(alike))
    return tuple(plays)


@lru_cache(maxsize=2048)
def _play_move(cards: Cards) -> Move:
    return Move("play", cards)


@lru_cache(maxsize=32768)
def _up_move(cards: Cards) -> Move:
    return Move("up", cards)


def apply(state: State, seat: int, move: Move, shuffles: Shuffles) -> tuple[State, Events]:
    if state.sealed:
        if move.verb != "up":
            raise IllegalMove("First choose your three face-up cards, as in 'up 10h 2c as'.")
        return choose_up(state, seat, move.cards)
    if move.verb == "play":
        return play(state, seat, move.cards)
    if move.verb == "flip":
        return flip(state, seat, move.number)
    if move.verb == "pickup":
        return pick_up(state, seat)
    raise IllegalMove("Nobody trades cards once play has begun.")


def choose_up(state: State, seat: int, cards: Cards) -> tuple[State, Events]:
    mine = state.seats[seat]
    if len(cards) != 3:
        raise IllegalMove(f"Choose three cards to lie face up, not {len(cards)}.")
    _require_held(cards, mine.hand + present(mine.up), "among your hand and face-up cards")
    sealed = (*state.sealed[:seat], cards, *state.sealed[seat + 1 :])
    ready = Event("ready", seat, secret={"up": cards})
    if not all(sealed):
        return state._replace(sealed=sealed), (ready,)
    seats = tuple(map(trade, state.seats, sealed))
    shown = (Event("set", n, present(other.up)) for n, other in enumerate(seats))
    turn = opener(seats, state.options)
    leads = [Event("lead", turn)] * (state.options["opener"] == "lowest-card")
    return state._replace(seats=seats, sealed=(), turn=turn), (ready, *shown, *leads)


def trade(mine: Seat, chosen: Cards) -> Seat:
    """Swap so that the chosen cards lie face up. One that already does keeps its place."""
    taken = without(present(mine.up), chosen)
    laid = without(chosen, present(mine.up))
    incoming = iter(laid)
    up = tuple(card or next(incoming) for card in vacate(mine.up, taken))
    return Seat(in_order(without(mine.hand, laid) + taken), up, mine.down, in_order(taken))


def play(state: State, seat: int, cards: Cards) -> tuple[State, Events]:
    mine = state.seats[seat]
    if mine.hand:
        _require_held(cards, mine.hand, "in your hand", mine.up)
    elif mine.playable:
        _require_held(cards, mine.playable, "among your face-up cards")
    else:
        raise IllegalMove("Only your face-down cards are left. Turn one over, as in 'flip 1'.")
    rank = cards[0].rank
    if len(cards) > 1 and any(card.rank != rank for card in cards):
        raise IllegalMove("Cards that are played together must all be of one rank.")
    to_beat = value(state.pile, state.options)
    if to_beat and rank not in fitting(to_beat, state.options):
        raise IllegalMove(
            f"{a_rank(rank).capitalize()} can't go on {a_rank(to_beat)}. {_way_on(state, seat)}"
        )
    if not mine.hand:
        mine = mine._replace(up=vacate(mine.up, cards))
        return lay(state, seat, mine, Event("play", seat, cards, {"from": "up"}), progress=True)
    known = mine.known and without(mine.known, cards)
    mine = Seat(without(mine.hand, cards), mine.up, mine.down, known, mine.turns)
    return lay(state, seat, mine, Event("play", seat, cards, {"from": "hand"}), progress=False)


def flip(state: State, seat: int, place: int) -> tuple[State, Events]:
    mine = state.seats[seat]
    if mine.playable:
        first = "the cards in your hand" if mine.hand else "your face-up cards"
        raise IllegalMove(f"Face-down cards come last. First play {first}.")
    card = mine.down[place - 1] if 1 <= place <= 3 else None
    if card is None:
        left = " or ".join(str(n) for n, lying in enumerate(mine.down, start=1) if lying)
        raise IllegalMove(f"You have no face-down card at place {place}. Turn over {left}.")
    mine = mine._replace(down=(*mine.down[: place - 1], None, *mine.down[place:]))
    fits = card.rank in fitting(value(state.pile, state.options), state.options)
    turned = Event("flip", seat, (card,), {"place": place, "fits": fits})
    if fits:
        return lay(state, seat, mine, turned, progress=True)
    state, events = _take_pile(state._replace(pile=(*state.pile, card)), seat, mine, idle=0)
    return state, (turned, *events)


def pick_up(state: State, seat: int) -> tuple[State, Events]:
    mine, options = state.seats[seat], state.options
    if PICKUP not in legal(state, seat):
        if options["free_pickup"]:
            raise IllegalMove("There is no pile to pick up.")
        if not mine.playable:
            raise IllegalMove("You must try a face-down card. Turn one over, as in 'flip 1'.")
        raise IllegalMove(f"You must play if you can. {_way_on(state, seat)}")  # Ruling.
    mine = mine.noting(value(state.pile, options), None, 0)
    return _take_pile(state, seat, mine, state.idle + 1)


def _take_pile(state: State, seat: int, mine: Seat, idle: int) -> tuple[State, Events]:
    pile = state.pile
    mine = mine._replace(hand=in_order(mine.hand + pile), known=in_order(mine.known + pile))
    seats = (*state.seats[:seat], mine, *state.seats[seat + 1 :])
    turn = following(seat, len(seats), state.direction, state.out)  # Ruling: the next seat leads.
    after = state._replace(seats=seats, pile=(), turn=turn, idle=idle)
    return _unless_stalemate(after, (Event("pickup", seat, pile),))


def lay(state: State, seat: int, mine: Seat, laid: Event, progress: bool) -> tuple[State, Events]:
    """Put cards that fit on the pile, with all that follows from it."""
    options, direction, out = state.options, state.direction, state.out
    cards, rank = laid.cards, laid.cards[0].rank
    stock, pile, cleared = state.stock, state.pile + cards, state.cleared
    events: Events = (laid,)
    if len(cards) % 2 and rank in ("JK", options["reverse_card"]):  # Ruling: each reverses once.
        direction = -direction
        events += (Event("reverse", seat),)
    if again := clears(pile, options):
        events += (Event("clear", seat, pile),)
        cleared, pile, progress = cleared + pile, (), True
    drawn: Cards = ()
    if stock and (wanted := options["hand_size"] - len(mine.hand)) > 0:
        drawn, stock, progress = stock[:wanted], stock[wanted:], True
        mine = Seat(in_order(mine.hand + drawn), mine.up, mine.down, mine.known, mine.turns)
        events += (Event("draw", seat, (), {"count": len(drawn)}, {"drawn": drawn}),)
    mine = mine.noting(value(state.pile, options), rank, len(drawn))
    seats = (*state.seats[:seat], mine, *state.seats[seat + 1 :])
    if not mine.hand and not mine.cards_left:
        events += (Event("out", seat),)
        out, again = (*out, seat), False
        if options["finish"] == "first-out" or len(out) == len(seats) - 1:
            return State(options, seats, stock, pile, cleared, None, direction, 0, (), out), events
    skips = len(cards) if pile and rank == options["skip_card"] else 0
    turn = seat if again else following(seat, len(seats), direction, out, skips)
    if skips:
        events += (Event("skip", turn),)
    idle = 0 if progress else state.idle + 1
    after = State(options, seats, stock, pile, cleared, turn, direction, idle, (), out)
    return _unless_stalemate(after, events)


def _unless_stalemate(state: State, events: Events) -> tuple[State, Events]:
    if not state.stalemate:
        return state, events
    return state._replace(turn=None), (*events, Event("stalemate"))


def _require_held(
    cards: Cards, held: Cards, where: str, for_later: tuple[Card | None, ...] = ()
) -> None:
    for card in cards:
        if cards.count(card) <= held.count(card):
            continue
        if card in for_later:
            raise IllegalMove("Your face-up cards must wait until your hand is empty.")
        if card in held:
            raise IllegalMove(f"You named {face(card)} more often than you hold it.")
        raise IllegalMove(f"You don't have {face(card)} {where}.")


def _way_on(state: State, seat: int) -> str:
    to_beat = value(state.pile, state.options)
    if to_beat is None:
        return "Anything goes."
    if legal(state, seat) == (PICKUP,):
        return "Nothing of yours fits, so pick up the pile."
    return f"Play {what_fits(to_beat, state.options)}."
