"""Pickle's easy and medium bots."""

from facedown.core.dice import Dice
from facedown.core.moves import Move

from .pile import HEIGHT, WILD, fitting
from .state import present
from .view import PickleView, Player


def easy(view: PickleView, dice: Dice) -> Move:
    """Trades nothing and lays its lowest rank, but now and then whatever comes to hand."""
    if view.setting_up:
        return Move("up", view.up)
    if view.legal[0].verb == "flip" or dice.chance(0.25):
        return dice.pick(view.legal)
    return min(view.legal, key=lambda move: (HEIGHT[move.cards[0].rank], -len(move.cards)))


def medium(view: PickleView, dice: Dice) -> Move:
    """Sheds low cards, saves strong ones, and watches what the next seat is known to hold.

    Its weights are in steps of one rank, and were found by playing many games.
    """
    if view.setting_up:
        return max(view.legal, key=_worth_face_up)
    if view.legal[0].verb == "flip" or (view.idle > 30 and dice.chance(0.3)):
        return dice.pick(view.legal)  # A change of habit gets it out of a circle.
    return min(view.legal, key=lambda move: _cost(view, move))


def _worth_face_up(move: Move) -> float:
    ranks = [card.rank for card in move.cards]
    matched = len(ranks) - len(set(ranks))  # A pair goes in one turn.
    return sum(HEIGHT[rank] for rank in ranks) + 4.8 * matched


def _cost(view: PickleView, move: Move) -> float:
    rank, laid = move.cards[0].rank, len(move.cards)
    if rank in WILD:
        return (16 if rank == "10" else 9) + (laid - 1) * (5 if view.stock else -0.9)
    cost = float(HEIGHT[rank])
    if view.stock and HEIGHT[rank] >= HEIGHT["J"]:
        cost += 3 * (laid - 1)  # One strong card does the job.
    else:
        kept = sum(card.rank == rank for card in view.hand or view.up) - laid
        cost += kept * (5 if view.stock else 3.6)
    if sum(card.rank == rank for card in view.pile) + laid >= 4:
        return cost - 2.7
    following = view.seats[((view.seat or 0) + view.direction) % view.players]
    stuck = _chance_stuck(following, rank)
    nearly_out = not view.stock and following.hand_size <= 1
    # A small pile can do the next seat more good than harm.
    harm = 0.44 * len(view.pile) - 2.3 + 2.4 * nearly_out
    return cost - stuck * harm - 2.8 * (stuck == 1)


def _chance_stuck(player: Player, rank: str) -> float:
    """Roughly how likely a seat is to have nothing that goes on this rank."""
    seen = player.known if player.hand_size else present(player.up)
    if any(card.rank in fitting(rank) for card in seen):
        return 0.0
    unseen = player.hand_size - len(seen) if player.hand_size else int(not seen)
    return float((HEIGHT[rank] / 13) ** unseen)
