"""How a seat has bet in this match, which anybody at the table could have counted."""

from facedown.core.frozen import frozen
from facedown.core.moves import Move

from .betting import Choice


@frozen
class Habits:
    could_bet: int = 0  # With nothing to call.
    bets: int = 0
    faced: int = 0  # A bet or a raise.
    folds: int = 0
    could_raise: int = 0
    raises: int = 0


def noted(habits: Habits, choice: Choice, move: Move) -> Habits:
    could_bet, bets, faced, folds, could_raise, raises = vars(habits).values()
    could, bet, fold = bool(choice.stakes), move.verb == "bet", move.verb == "fold"
    if choice.owed:
        return Habits(could_bet, bets, faced + 1, folds + fold, could_raise + could, raises + bet)
    return Habits(could_bet + could, bets + bet, faced, folds, could_raise, raises)
