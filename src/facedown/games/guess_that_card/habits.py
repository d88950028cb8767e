"""How a seat has bet in this match, which anybody at the table could have counted."""

from dataclasses import dataclass

from facedown.core.moves import Move

from .betting import Round, bet_range, to_call


@dataclass(frozen=True)
class Habits:
    could_bet: int = 0  # With nothing to call.
    bets: int = 0
    faced: int = 0  # A bet or a raise.
    folds: int = 0
    could_raise: int = 0
    raises: int = 0


def noted(habits: Habits, betting: Round, seat: int, move: Move) -> Habits:
    facing, could = to_call(betting, seat) > 0, bool(bet_range(betting, seat))
    return Habits(
        habits.could_bet + (could and not facing),
        habits.bets + (move.verb == "bet" and not facing),
        habits.faced + facing,
        habits.folds + (move.verb == "fold"),
        habits.could_raise + (could and facing),
        habits.raises + (move.verb == "bet" and facing),
    )
