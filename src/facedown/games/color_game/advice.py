"""Best play in the Color Game: name the color of which more are left."""

from facedown.core.contract.advice import Appraisal, the_best
from facedown.core.moves import Move
from facedown.core.options import Options
from facedown.core.text.words import percent, so_many_of

from .counting import to_come
from .rules import BLACK, RED, pack
from .view import ColorGameView

FINE = 0.06


def _left(view: ColorGameView) -> dict[Move, int]:
    return {RED: view.red_left, BLACK: view.black_left}


def weights(view: ColorGameView) -> dict[Move, float]:
    return the_best(_left(view))


def appraise(view: ColorGameView) -> list[Appraisal]:
    seat, left = view.seat or 0, _left(view)
    half = len(pack(view.players, view.options)) // 2
    coming = to_come(view.red_left, view.black_left, view.players, seat, half)
    best = view.scores[seat] + float(coming)
    even = ", so either guess is as good" if view.red_left == view.black_left else ""
    return [
        Appraisal(
            move,
            best - (max(left.values()) - cards) / view.stock,
            True,
            f"{so_many_of(cards, view.stock, 'cards left')} {move}{even}.",
            move.capitalize(),
            percent(cards / view.stock),
        )
        for move, cards in left.items()
    ]


def par(players: int, options: Options, seat: int) -> float:
    half = len(pack(players, options)) // 2
    return float(to_come(half, half, players, seat, half))
