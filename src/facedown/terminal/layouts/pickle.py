"""Pickle: the others in the order of play, the stock and the pile, and then your own cards."""

from itertools import groupby

from facedown.core.cards import Cards
from facedown.games.pickle.view import PickleView

from ..pen import GAP, GOLD, Block, Pen, beside, stack, width_of

PILE_SHOWN = 4


def layout(view: PickleView, pen: Pen) -> Block:
    rivals = pen.flow(
        (stack(_plate(view, pen, seat), _places(view, pen, seat, pen.far)) for seat in pen.others),
        gap=4,
    )
    places = pen.titled(_places(view, pen, pen.me, pen.near), "On the table")
    mine = beside([places, _hand(view, pen, pen.width - width_of(places) - 4)], gap=4)
    return stack(rivals, GAP, _middle(view, pen), GAP, _plate(view, pen, pen.me), mine)


def _plate(view: PickleView, pen: Pen, seat: int) -> Block:
    held = "is out" if seat in view.out else f"holds {view.seats[seat].hand_size}"
    return pen.plate(seat, "" if seat == view.seat else held, longest=8 if view.players > 3 else 20)


def _faded(view: PickleView, rank: str) -> bool:
    fitting = {move.cards[0].rank for move in view.legal if move.cards}
    return bool(view.legal) and not view.setting_up and rank not in fitting


def _places(view: PickleView, pen: Pen, seat: int, size: int) -> Block:
    player, in_play = view.seats[seat], seat == view.seat and not view.hand
    return pen.row(
        pen.card(card, size, in_play and _faded(view, card.rank))
        if card
        else pen.back(size, place if in_play and not view.up else "")
        if place in player.down
        else pen.slot(size)
        for place, card in enumerate(player.up, start=1)
    )


def _middle(view: PickleView, pen: Pen) -> Block:
    top = pen.row(pen.card(card, pen.near) for card in view.pile[-PILE_SHOWN:])
    goal = "or lower" if view.to_beat == view.options["low_card"] else "to beat"
    needed = f" · {view.to_beat} {goal}" if view.to_beat else ""
    pile = pen.titled(top or pen.slot(pen.near), f"Pile {len(view.pile)}{needed}", GOLD)
    reversed_ = pen.text("Reversed", GOLD) if view.direction < 0 else []
    return beside(
        [
            pen.titled(pen.deck(view.stock, pen.near), f"Stock {view.stock}"),
            stack(pen.text(" " * min(20, pen.width // 4)), pile)[1:],
            pen.titled(pen.deck(len(view.cleared), pen.near), f"Cleared {len(view.cleared)}"),
            reversed_,
        ]
    )


def _hand(view: PickleView, pen: Pen, width: int) -> Block:
    """A hand too wide for the table shows one card of each rank, and how many there are."""
    if not view.hand:
        return []
    cards = pen.row(pen.card(card, pen.near, _faded(view, card.rank)) for card in view.hand)
    if width_of(cards) <= width:
        return pen.titled(cards, "In hand")
    ranks: list[Cards] = [tuple(alike) for _, alike in groupby(view.hand, lambda card: card.rank)]
    sets = [
        pen.titled(pen.card(alike[0], pen.near, _faded(view, alike[0].rank)), f"×{len(alike)}")
        for alike in ranks
    ]
    if width_of(spaced := pen.row(sets)) <= width:
        return spaced
    shown = [pen.titled(pen.card(a[0], 1, _faded(view, a[0].rank)), f"×{len(a)}") for a in ranks]
    return pen.row(shown)
