"""Options, views and moves as the kernel takes them."""

from collections import Counter
from collections.abc import Iterable

from facedown.core.cards import Card, Cards
from facedown.core.errors import UserError
from facedown.core.moves import Move
from facedown.core.options import Options

from ... import GAME
from ...pile import HEIGHT, ORDINARY, fitting
from ...rules import pack
from ...state import present
from ...view import IMPOSSIBLE, PickleView, Player, hands_seen, unseen
from . import layout as at
from .inference import after_trading, leaning, note_turn

Position = list[int]


def counts(cards: Iterable[Card]) -> int:
    return sum(1 << 4 * HEIGHT[card.rank] for card in cards)


def _mask(ranks: Iterable[str]) -> int:
    return sum(15 << 4 * HEIGHT[rank] for rank in ranks)


def _draws_forgotten(view: PickleView) -> int:
    """The cards drawn in turns that the view no longer lists."""
    dealt = view.players * (6 + view.options["hand_size"])
    noted = sum(turn.drew for seat in view.seats for turn in seat.turns)
    return int(len(pack(view.players, view.options)) - dealt - view.stock - noted)


def _leaning(s: Position, view: PickleView, seat: Player) -> int:
    oldest = seat.turns[0].kept if seat.turns else seat.hand_size - len(seat.known)
    from_the_deal = not view.setting_up and oldest > _draws_forgotten(view)
    odds = after_trading(counts(present(seat.up))) if from_the_deal else [1.0] * at.RANKS
    for turn in seat.turns:
        on, laid = HEIGHT.get(turn.on or "", at.ANYTHING), HEIGHT.get(turn.rank or "", at.NO_RANK)
        note_turn(s, odds, on, laid, turn.kept, turn.drew)
    return leaning(odds)


def encode(move: Move) -> int:
    if move.verb == "up":
        return counts(move.cards)
    if move.verb == "play":
        return 16 * HEIGHT[move.cards[0].rank] + len(move.cards)
    return at.PICKUP if move.verb == "pickup" else at.FLIP + move.number - 1


def undealt(players: int, options: Options, deck: Cards | None = None) -> Position:
    """A table with nothing on it but the deck, which is given top card first."""
    s = [0] * at.SIZE
    s[at.PLAYERS], s[at.HAND_SIZE] = players, options["hand_size"]
    s[at.ON_TOP] = options["four_of_a_kind"] == "on-top"
    s[at.LAST_LOSES] = options["finish"] == "last-loses"
    s[at.LOWEST_LEADS] = options["opener"] == "lowest-card"
    s[at.FREE_PICKUP] = options["free_pickup"]
    powers = {at.LOW: "low", at.SKIP: "skip", at.INVISIBLE: "invisible", at.REVERSE: "reverse"}
    for place, power in powers.items():
        s[place] = HEIGHT.get(options[f"{power}_card"], at.NO_RANK)
    s[at.FITS : at.CHANGING] = [_mask(fitting(value, options)) for value in (*ORDINARY, None)]
    cards = pack(players, options) if deck is None else deck
    s[at.CARDS : at.CARDS + len(cards)] = [HEIGHT[card.rank] for card in reversed(cards)]
    s[at.STOCK], s[at.HIDDEN] = len(cards), counts(cards)
    s[at.DIRECTION], s[at.VALUE] = 1, at.ANYTHING
    return s


def before_the_deal(players: int, options: Options) -> Position:
    """Like a view in which nothing has been seen, not even the face-up cards."""
    s = undealt(players, options)
    for seat in range(players):
        guess = at.GUESSES + at.GUESS * seat
        s[at.SEATS + at.SEAT * seat + at.DOWN] = 0x111
        s[guess + at.UNSEEN], s[guess + at.LEANING] = options["hand_size"] + 3, _mask(HEIGHT)
    return s


def _run(ranks: list[str]) -> int:
    return next((n for n, rank in enumerate(reversed(ranks)) if rank != ranks[-1]), len(ranks))


def seen_from(view: PickleView) -> Position:
    """What the seat can see, with every other card in the stock, ready to be dealt."""
    assert view.seat is not None
    GAME.settle(view.players, view.options)
    hands = hands_seen(view)
    s = undealt(view.players, view.options, unseen(view))
    s[at.HIDDEN] += counts(view.hand) - counts(view.seats[view.seat].known)
    s[at.TURN], s[at.DIRECTION], s[at.IDLE] = view.seat, view.direction, view.idle
    s[at.GONE_OUT], s[at.PILE] = len(view.out), counts(view.pile)
    s[at.VALUE] = HEIGHT[view.to_beat] if view.to_beat else at.ANYTHING
    laid = [card.rank for card in view.pile if card.rank != "JK"]
    visible = [rank for rank in laid if rank != view.options["invisible_card"]]
    if visible:
        s[at.RUN_RANK], s[at.RUN] = HEIGHT[visible[-1]], _run(visible)
    if laid[-1:] != visible[-1:]:
        s[at.CLEAR_RUN] = _run(laid)
    for number, (seat, hand) in enumerate(zip(view.seats, hands, strict=True)):
        me, guess = at.SEATS + at.SEAT * number, at.GUESSES + at.GUESS * number
        s[me + at.HAND], s[me + at.KNOWN] = counts(hand), counts(seat.known)
        s[me + at.UP] = counts(present(seat.up))
        s[me + at.DOWN] = sum(1 << 4 * (place - 1) for place in seat.down)
        s[guess + at.UNSEEN] = seat.hand_size - len(hand)
        s[guess + at.LEANING] = _leaning(s, view, seat)
    _check(s, view)
    return s


def _check(s: Position, view: PickleView) -> None:
    """Compiled code checks no bounds, and a view may have come from anywhere."""
    wanted = s[at.GUESSES + at.UNSEEN : at.LUCK : at.GUESS]
    hidden = sum(wanted) + sum(len(seat.down) for seat in view.seats)
    still_in = [
        n for n, seat in enumerate(view.seats) if seat.hand_size or seat.down or any(seat.up)
    ]
    sound = (
        min(wanted) >= 0
        and hidden + view.stock == s[at.STOCK]
        and view.stock >= 0
        and view.direction in (1, -1)
        and view.idle >= 0
        and len(still_in) == view.players - len(view.out) >= 2
        and view.seat in still_in
        and all(set(seat.down) <= {1, 2, 3} for seat in view.seats)
        and Counter(view.seats[view.seat or 0].known) <= Counter(view.hand)
    )
    if not sound:
        raise UserError(IMPOSSIBLE)
