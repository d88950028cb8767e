"""What a rival's unseen cards are likely to be, judged from how they have played.

A seat's odds say, for each rank, how much likelier it is in the unseen hand than in the stock.
"""

from typing import Any

from . import layout as at
from .jit import Position, compiled, copies, lowest, size
from .rules import play, seat_at

KEPT_BACK = 0.15  # How often people hold on to a lower card that fits,
SPLIT = 0.5  # and to a strong card like the one that they play.
NOT_TRADED = 0.1  # And to a card that is better than one which they left face up.
EIGHT, JACK = 5, 7


def after_trading(up: int) -> list[float]:
    """The odds of the cards that a seat kept. A low card face up may show only carelessness."""
    worst = max(lowest(up), EIGHT)
    return [NOT_TRADED if rank > worst else 1.0 for rank in range(at.RANKS)]


@compiled
def _likelihood(s: Position, rank: int, on: int, laid: int) -> float:
    """The chance of this turn if the seat also held this rank, against that if it didn't."""
    if not copies(s[at.FITS + on], rank):
        return 1.0
    if laid == at.NO_RANK:
        return KEPT_BACK if s[at.FREE_PICKUP] else 0.0
    if rank >= at.TWO or rank == s[at.INVISIBLE]:
        return SPLIT if rank == at.TWO and laid == at.TEN else 1.0
    if rank == laid and rank >= JACK:
        return SPLIT
    return KEPT_BACK if rank <= laid else 1.0


@compiled
def note_turn(s: Position, odds: Any, on: int, laid: int, kept: int, drew: int) -> None:
    """A seat laid a rank on a value, or picked up. It kept some unseen cards, and drew others."""
    total = 0.0
    for rank in range(at.RANKS):
        odds[rank] *= _likelihood(s, rank, on, laid)
        total += odds[rank]
    scale = kept * at.RANKS / total if total else 0.0
    for rank in range(at.RANKS):
        odds[rank] = (odds[rank] * scale + drew) / (kept + drew) if kept else 1.0


@compiled
def leaning(odds: Any) -> int:
    """The odds in four bits each, as a position holds them."""
    most, packed = 1e-9, 0
    for rank in range(at.RANKS):
        most = max(most, odds[rank])
    for rank in range(at.RANKS):
        packed += max(int(15 * odds[rank] / most + 0.5), int(odds[rank] > 0)) << 4 * rank
    return packed


@compiled
def play_in_sight(s: Position, move: int, odds: Any) -> None:
    """Make a move, and keep up what the others can tell of the mover's hand."""
    seat, on, stock = s[at.TURN], s[at.VALUE], s[at.STOCK]
    play(s, move)
    drew, me = stock - s[at.STOCK], seat_at(seat)
    kept = size(s[me + at.HAND] - s[me + at.KNOWN]) - drew
    note_turn(s, odds[seat], on, move >> 4 if move < at.PICKUP else at.NO_RANK, kept, drew)
    s[at.GUESSES + at.GUESS * seat + at.LEANING] = leaning(odds[seat])
