"""Pickle as numbers. Suits never matter, so a play is a rank and a count."""

from functools import lru_cache
from itertools import combinations

from facedown.core.contract.features import RANK_INDEX, Field, by_rank, one_hot
from facedown.core.moves import Move
from facedown.core.options import Options

from .house import POWERS
from .pile import in_order
from .rules import FLIPS, PICKUP
from .state import STALEMATE
from .view import PickleView

MOST_SEATS, MOST_ALIKE, MOST_CARDS, RANKS = 8, 8, 108, len(RANK_INDEX)
SEAT_SIZE = 3 + 2 * RANKS

FIELDS = (
    Field("hand", RANKS, "Cards of each rank in your hand, over 8."),
    Field("pile", RANKS, "Cards of each rank in the pile, over 8."),
    Field("cleared", RANKS, "Cards of each rank that have been cleared, over 8."),
    Field("to_beat", RANKS, "1 for the pile's value. All are 0 if anything goes."),
    Field("run", 1, "Cards of one rank on top of the pile, over 4, and 1 at the most."),
    Field("stock", 1, "Cards in the stock, over 108."),
    Field("setting_up", 1, "1 while face-up cards are chosen."),
    Field("idle", 1, "Moves toward a stalemate, over 200."),
    Field(
        "options",
        6 + len(POWERS) * RANKS,
        "1 for each of `jokers`, `four_of_a_kind=on-top`, `finish=last-loses`, `free_pickup` and "
        "`ten_on_low`, then `hand_size` over 5, then 1 for the rank of each of the low, skip, "
        "invisible and reverse cards.",
    ),
    Field(
        "seats",
        SEAT_SIZE * MOST_SEATS,
        "31 for each of eight seats: 1 if it has cards, its hand's size over 108, its face-down "
        "cards over 3, its face-up cards by rank over 8, and the cards known to be in its hand by "
        "rank over 8.",
    ),
)

_PLAYS = tuple(f"play {rank} x{n}" for rank in RANK_INDEX for n in range(1, MOST_ALIKE + 1))
TRIOS = tuple(combinations(range(8), 3))  # Of the cards to choose from, weakest first.
ACTIONS = (*_PLAYS, PICKUP, *FLIPS, *(f"up {a} {b} {c}" for a, b, c in TRIOS))
PAR_IS_EXACT = None


def observe(view: PickleView) -> list[float]:
    pile, me, run = view.pile, view.seat or 0, 0
    while run < min(len(pile), 4) and pile[-1 - run].rank == pile[-1].rank:
        run += 1
    numbers = by_rank(view.hand, MOST_ALIKE, RANKS)
    numbers += by_rank(pile, MOST_ALIKE, RANKS)
    numbers += by_rank(view.cleared, MOST_ALIKE, RANKS)
    numbers += one_hot(RANK_INDEX.get(view.to_beat or ""), RANKS)
    numbers += (run / 4, view.stock / MOST_CARDS, view.setting_up, view.idle / STALEMATE)
    numbers += option_numbers(view.options)
    for step in range(min(view.players, MOST_SEATS)):
        seat = (me + step * view.direction) % view.players
        player = view.seats[seat]
        numbers += (seat not in view.out, player.hand_size / MOST_CARDS, len(player.down) / 3)
        numbers += by_rank(player.up, MOST_ALIKE, RANKS)
        numbers += by_rank(player.known, MOST_ALIKE, RANKS)
    return numbers


@lru_cache(maxsize=16)
def option_numbers(options: Options) -> tuple[float, ...]:
    return (
        options["jokers"],
        options["four_of_a_kind"] == "on-top",
        options["finish"] == "last-loses",
        options["free_pickup"],
        options["ten_on_low"],
        options["hand_size"] / 5,
        *(number for power in POWERS for number in one_hot(RANK_INDEX.get(options[power]), RANKS)),
    )


def choices(view: PickleView) -> dict[int, Move]:
    if view.setting_up and view.legal:
        cards = in_order(view.hand + view.up)
        return {
            index: Move("up", (cards[place] for place in trio))
            for index, trio in enumerate(TRIOS, start=len(ACTIONS) - len(TRIOS))
            if trio[-1] < len(cards)
        }
    return {_index(move): move for move in view.legal if len(move.cards) <= MOST_ALIKE}


def _index(move: Move) -> int:
    if move.verb == "play":
        return RANK_INDEX[move.cards[0].rank] * MOST_ALIKE + len(move.cards) - 1
    return len(_PLAYS) + move.number  # A pickup's number is 0.
