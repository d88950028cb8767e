"""The pile: what goes on it, and what clears it."""

from facedown.core.cards import JOKER, PACK, Cards
from facedown.core.errors import listed
from facedown.core.words import a_rank

ORDINARY = ("3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "A")  # Ruling: aces are high.
WILD = ("2", "10", "JK")
HEIGHT = {rank: height for height, rank in enumerate(ORDINARY + WILD)}

_ORDER = {card: (HEIGHT[card.rank], card.suit) for card in (*PACK, JOKER)}
_SORT_KEY = {card: n for n, card in enumerate(sorted(_ORDER, key=_ORDER.__getitem__))}.__getitem__

_FITTING: dict[str | None, frozenset[str]] = {None: frozenset(HEIGHT)} | {
    value: frozenset(ORDINARY[HEIGHT[value] :] + WILD) for value in ORDINARY
}


def in_order(cards: Cards) -> Cards:
    """Cards as a player sorts a hand: 3 up to ace, then those that go on anything."""
    return tuple(sorted(cards, key=_SORT_KEY))


def value(pile: Cards) -> str | None:
    """The rank to equal or beat, or None if anything goes."""
    for card in reversed(pile):
        if card is not JOKER:  # A joker keeps the value beneath it.
            return None if card.rank == "2" else card.rank
    return None


def fitting(pile_value: str | None) -> frozenset[str]:
    """The ranks that may be played on a pile of this value."""
    return _FITTING[pile_value]


def clears(pile: Cards, on_top: bool) -> bool:
    """Whether the cards just laid on the pile clear it."""
    rank = pile[-1].rank
    if rank == "10":
        return True
    if rank == "JK":
        return False
    alike = 0
    for card in reversed(pile):
        if card.rank == rank:
            alike += 1
        elif on_top and card is not JOKER:  # Ruling: a joker doesn't interrupt a four.
            break
    return alike >= 4


def what_fits(pile_value: str, jokers: bool) -> str:
    """Such as "a 9 or higher, a 2 or a 10"."""
    ordinary = a_rank(pile_value) + ("" if pile_value == "A" else " or higher")
    return listed([ordinary, "a 2", "a 10", *["a joker"] * jokers], "or")
