"""Lucky-o's easy and medium bots. Neither dares a rank."""

from collections import Counter

from facedown.core.dice import Dice
from facedown.core.moves import Move

from .view import LuckyOView


def easy(view: LuckyOView, dice: Dice) -> Move:
    """Calls any suit but the one that has just come."""
    stale = view.last.card.suit if view.last else ""
    return dice.pick([move for move in view.legal if move.verb == "suit" and move.word != stale])


def medium(view: LuckyOView, dice: Dice) -> Move:
    """Calls the suit that it has seen least."""
    seen = Counter(card.suit for card in view.face_up + view.misses)
    suits = [move for move in view.legal if move.verb == "suit"]
    fewest = min(seen[move.word] for move in suits)
    return dice.pick([move for move in suits if seen[move.word] == fewest])
