"""The states that could lie behind a view of Water Sharks."""

from itertools import combinations

from facedown.core.cards import Cards
from facedown.core.contract.sampling import Imagine, Luck, require, unseen
from facedown.core.moves import Move

from .rules import Seat, State, in_order, pack, row_length, turn_over
from .view import WaterSharksView

MOST_DEALS = 10**6  # The rules set no limit, but no game has come near it.


def prepare(view: WaterSharksView) -> Imagine[State]:
    require(0 <= view.deal < MOST_DEALS, "there is no such deal")
    size, everybody = row_length(view.deal), range(view.players)
    playing = [seat for seat in everybody if seat in view.playing]
    require(len(playing) >= (2 if view.deal else view.players), "too few seats are playing")
    require(
        len(view.hand_sizes) == view.players and all(0 <= n <= size for n in view.hand_sizes),
        f"it needs a hand of up to {size} for each seat",
    )
    if view.over:
        return _turned_over(view, size)
    if view.seat in playing:
        _check_calls(view.calls, size - len(view.hand), size)
    hidden = unseen(
        pack(view.players, view.options), view.hand, *(call.cards for call in view.calls)
    )
    packets = [size if seat == view.seat else 2 * size for seat in playing]

    def imagine(luck: Luck) -> State:
        seats = [Seat()] * view.players
        for seat, cards in zip(playing, luck.deal(hidden, packets), strict=True):
            if seat == view.seat:
                seats[seat] = Seat(cards, in_order(view.hand), view.calls)
            else:
                row, held = cards[:size], size + view.hand_sizes[seat]
                seats[seat] = Seat(
                    row, in_order(cards[size:held]), _calls(cards[held:], size, luck)
                )
        return State(view.deal, tuple(seats), view.scores, view.shown, None)

    return imagine


def _calls(cards: Cards, size: int, luck: Luck) -> tuple[Move, ...]:
    """A rival's sealed calls with these cards. Any are as likely as any others."""
    if not cards:
        return ()
    places = luck.pick(list(combinations(range(1, size + 1), len(cards))))
    return tuple(
        Move(luck.pick(("higher", "lower")), (card,), place)
        for card, place in zip(cards, places, strict=True)
    )


def _check_calls(calls: tuple[Move, ...], wanted: int, size: int) -> None:
    places = tuple(call.number for call in calls)
    require(
        len(places) == wanted and places in combinations(range(1, size + 1), wanted),
        "each card that has left a hand needs a place of its own",
    )


def _turned_over(view: WaterSharksView, size: int) -> Imagine[State]:
    """At the end, nothing is hidden."""
    seats = [Seat()] * view.players
    for result in view.shown:
        require(0 <= result.seat < view.players and len(result.row) == size, "a row is amiss")
        _check_calls(result.calls, size, size)
        seats[result.seat] = Seat(result.row, (), result.calls)
    require(view.shown, "it is over with no row shown")
    cards = pack(view.players, view.options)
    unseen(cards, *(seat.row for seat in seats), *(c.cards for seat in seats for c in seat.calls))
    state, _ = turn_over(State(view.deal, tuple(seats), view.scores, (), None), lambda _: cards)
    return lambda luck: state
