"""The states that could lie behind a view of the Color Game."""

from facedown.core.contract.sampling import Imagine, require, unseen

from .rules import State, pack
from .view import ColorGameView


def prepare(view: ColorGameView) -> Imagine[State]:
    require(len(view.kept) == view.players, "it needs the kept cards of each seat")
    cards = pack(view.players, view.options)
    stock = unseen(cards, *view.kept, view.missed)
    red_left = sum(card.color == "red" for card in stock)
    known = view.kept, view.missed, red_left, view.last, len(cards)
    return lambda luck: State(luck.shuffled(stock), *known)
