"""Typing an invented game's moves: any words that fit just one of them will do."""

from facedown.core.cards import RANK_WORDS, Card
from facedown.core.errors import IllegalMove, listed
from facedown.core.moves import Move

from ..moves import words_of
from .views import KitView

HELP = "Type any words that fit just one move, such as its card or its first letters."
MOST_OFFERED = 8


def _fits(typed: list[str], move: Move) -> bool:
    verb, *rest = move.split()
    left = [verb, *verb.split("-")[1:], *rest]
    for word in typed:
        whole = isinstance(word, Card) or not word.isalpha()
        found = [each for each in left if (each == word if whole else each.startswith(word))]
        found = found or [card for card in move.cards if card.rank == RANK_WORDS.get(word)]
        found = [each for each in found if each in left]
        if not found:
            return False
        left.remove(found[0])
    return True


def _some(moves: list[Move]) -> str:
    named = [repr(move.lower()) for move in moves[:MOST_OFFERED]]
    return listed([*named, *["more"] * (len(moves) > MOST_OFFERED)], "or")


def expand(view: KitView, typed: str) -> str | None:
    if " ".join(words_of(typed)) in view.legal:
        return typed
    fitting = [move for move in view.legal if _fits(words_of(typed, verbs=0), move)]
    if typed and len(fitting) > 1:
        raise IllegalMove(f"That could be {_some(fitting)}.")
    return fitting[0] if typed and fitting else None


def offer(view: KitView) -> str:
    return f"Type {_some(list(view.legal))}. A part of one will do."
