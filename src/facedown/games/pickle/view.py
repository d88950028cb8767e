"""What a seat knows in Pickle."""

from collections import Counter as Multiset
from dataclasses import dataclass, field, replace

from facedown.core.cards import Card, Cards
from facedown.core.errors import UserError
from facedown.core.scene import Counter, Scene, Zone
from facedown.core.view import CommonFields, View, construct

from .pile import fitting, in_order, value
from .rules import GRAMMAR, pack, trade
from .state import Seat, State, Turn, present

IMPOSSIBLE = "The cards in this view don't add up to a game of Pickle."


@dataclass(frozen=True)
class Player:
    """What everybody knows of a seat."""

    hand_size: int
    known: Cards  # Cards that were seen to go into its hand, and have not come out.
    up: tuple[Card | None, ...]  # Places 1 to 3.
    down: tuple[int, ...]  # The places that still have a face-down card.
    turns: tuple[Turn, ...]  # Its latest, while it has held cards that nobody has seen.


@dataclass(frozen=True)
class Blind:
    """Of the cards that the viewer has not seen, how many would go on the pile."""

    fitting: int
    unseen: int


@dataclass(frozen=True)
class PickleView(View, game="pickle", grammar=GRAMMAR):
    setting_up: bool
    hand: Cards
    up: Cards
    pile: Cards  # Bottom card first.
    to_beat: str | None  # The pile's value, or None if anything goes.
    stock: int
    cleared: Cards
    direction: int  # 1 while play goes up the seat numbers, -1 while it goes down.
    idle: int  # Moves toward a stalemate.
    seats: tuple[Player, ...]
    out: tuple[int, ...]  # The seats that have no cards left, first out first.
    # While a face-down card is due. It follows from the rest, and older views lack it.
    blind: Blind | None = field(default=None, compare=False)


def build(state: State, seat: int | None, common: CommonFields) -> PickleView:
    seats = list(state.seats)
    if seat is not None and state.sealed and state.sealed[seat]:
        seats[seat] = trade(seats[seat], state.sealed[seat])  # Only its owner sees a sealed trade.
    view = construct(
        PickleView,
        **common,
        setting_up=bool(state.sealed),
        hand=() if seat is None else seats[seat].hand,
        up=() if seat is None else present(seats[seat].up),
        pile=state.pile,
        to_beat=value(state.pile, state.options),
        stock=len(state.stock),
        cleared=state.cleared,
        direction=state.direction,
        idle=state.idle,
        seats=tuple(map(_player, seats)),
        out=state.out,
        blind=None,
    )
    if state.turn is not None and not seats[state.turn].playable:
        cards, fits = unseen(view), fitting(view.to_beat, view.options)
        return replace(view, blind=Blind(sum(card.rank in fits for card in cards), len(cards)))
    return view


def _player(seat: Seat) -> Player:
    down = tuple(place for place, card in enumerate(seat.down, start=1) if card)
    return Player(len(seat.hand), seat.known, seat.up, down, seat.turns)


def seen_to_play(player: Player) -> Cards:
    """What everybody knows of the cards that a seat plays from next."""
    return player.known if player.hand_size else present(player.up)


def hands_seen(view: PickleView) -> list[Cards]:
    return [view.hand if n == view.seat else seat.known for n, seat in enumerate(view.seats)]


def unseen(view: PickleView) -> Cards:
    """The cards that could be anywhere: in the stock, face down, or in another's hand."""
    left = Multiset(pack(view.players, view.options))
    for cards in (view.pile, view.cleared, *hands_seen(view), *(present(s.up) for s in view.seats)):
        left.subtract(cards)
    if min(left.values()) < 0:
        raise UserError(IMPOSSIBLE)
    return in_order(tuple(left.elements()))


def scene(view: PickleView) -> Scene:
    parts: Scene = [Zone("stock", hidden=view.stock), Zone("pile", cards=view.pile)]
    if view.direction < 0:
        parts.append(Counter("direction", "reversed"))
    for seat, player in enumerate(view.seats):
        mine = seat == view.seat
        parts += [
            Zone("face down", seat, places=player.down),
            Zone("face up", seat, present(player.up)),
            Zone("hand", seat, view.hand) if mine else Zone("hand", seat, hidden=player.hand_size),
        ]
    return parts


def reveal(state: State) -> list[Zone]:
    held = [
        Zone(label, number, cards)
        for number, seat in enumerate(state.seats)
        for label, cards in (("face down", present(seat.down)), ("hand", seat.hand))
    ]
    return [Zone("next card", cards=state.stock[:1]), *held]
