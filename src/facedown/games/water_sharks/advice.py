"""Best play in Water Sharks: call each card toward the side with more unseen cards."""

from facedown.core.cards import PACK, Card, low_value
from facedown.core.contract.advice import Appraisal, UnscoredPhase
from facedown.core.moves import Move
from facedown.core.options import Options
from facedown.core.text.words import face, percent, so_many_of

from .chances import distribution, either_side, mean
from .rules import decks
from .view import WaterSharksView

FINE = 0.05
TIE_BREAK = UnscoredPhase("In a tie-break", "right calls in the tie-break")


def _sides(view: WaterSharksView) -> dict[Card, dict[str, int]]:
    dealt = view.hand + tuple(call.cards[0] for call in view.calls)
    ranks, suits = list(map(low_value, dealt)), 4 * decks(view.players)
    return {
        card: dict(zip(("higher", "lower"), either_side(rank, ranks, suits=suits), strict=True))
        for card, rank in zip(dealt, ranks, strict=True)
    }


def weights(view: WaterSharksView) -> dict[Move, float]:
    """Any card may go first and any place is as good, so the expert works from the left."""
    card, place = view.hand[0], min(move.number for move in view.legal)
    side = _sides(view)[card]
    return {Move(max(side, key=side.__getitem__), (card,), place): 1.0}


def appraise(view: WaterSharksView) -> list[Appraisal]:
    sides, unseen = _sides(view), len(PACK) * decks(view.players) - view.places
    made = sum(sides[call.cards[0]][call.verb] for call in view.calls)
    best = made + sum(max(sides[card].values()) for card in view.hand)
    appraisals = []
    for move in view.legal:
        (card,) = move.cards
        right = sides[card][move.verb]
        calls = (best - max(sides[card].values()) + right) / unseen
        side = "below" if move.verb == "higher" else "above"
        appraisals.append(
            Appraisal(
                move,
                view.scores[view.seat or 0] if view.deal else calls,  # A tie-break scores nothing.
                True,
                f"{so_many_of(right, unseen, 'unseen cards')} {side} {face(card)}.",
                f"{face(card)} {move.verb}",
                percent(right / unseen),
                merit=calls,
                subject=(card, move.number),  # Each card is a choice of its own: higher or lower.
                unscored=TIE_BREAK if view.deal else None,
            )
        )
    return appraisals


def par(players: int, options: Options, seat: int) -> float:
    return mean(distribution(suits=4 * decks(players)))
