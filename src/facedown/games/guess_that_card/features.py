"""Guess That Card as numbers."""

from facedown.core.contract.features import Field
from facedown.core.moves import Move

from .betting import CALL, CHECK, FOLD, MOST_BETS
from .showdown import THROWS
from .view import GuessThatCardView

MOST_SEATS, DOUBLINGS = 10, 13

FIELDS = (
    Field("card", 13, "1 for the rank of your card."),
    Field("pot", 1, "The pot, over all the chips in the game."),
    Field("to_call", 1, "What a call costs, over the pot as it would be after it."),
    Field("bets", 1, "Bets and raises in this hand, over 4, and 1 at the most."),
    Field("hand", 1, "This hand's number, over the number of hands."),
    Field("no_limit", 1, "1 in no-limit."),
    Field("duel", 3, "1 if you are in a duel, then your wins and your rival's, over 2."),
    Field(
        "seats",
        6 * MOST_SEATS,
        "Six for each of ten seats: 1 if it is still in, 1 if it has spoken since the last bet, "
        "its chips over all the chips, its stake over the pot, and the shares of its chances to "
        "bet and to fold that it has taken.",
    ),
)
_BETS = ("bet least", *(f"bet least x{2**n}" for n in range(1, DOUBLINGS + 1)), "all in")
ACTIONS = (FOLD, CHECK, CALL, *THROWS, *_BETS)
PAR_IS_EXACT = None

_INDEX = {action: index for index, action in enumerate(ACTIONS)}


def observe(view: GuessThatCardView) -> list[float]:
    me, options, duel = view.seat or 0, view.options, view.duel
    everything, pot = view.players * options["chips"], view.pot
    bets = sum([action.move.verb == "bet" for action in view.actions])
    numbers = [0.0] * 13
    if view.card:
        numbers[view.card.value - 2] = 1.0
    numbers += (
        pot / everything,
        view.to_call / (pot + view.to_call or 1),
        bets / MOST_BETS if bets < MOST_BETS else 1.0,
        view.hand_number / options["hands"],
        options["betting"] == "no-limit",
    )
    if duel and me in duel.seats:
        mine = duel.seats.index(me)
        numbers += (1, duel.wins[mine] / 2, duel.wins[1 - mine] / 2)
    else:
        numbers += (0.0, 0.0, 0.0)
    for seat in range(me - view.players, me)[:MOST_SEATS]:
        player, habits = view.seats[seat], view.habits[seat]
        numbers += (
            player.still_in,
            player.spoken,
            player.chips / everything,
            player.stake / pot if pot > player.stake else bool(player.stake),
            (habits.bets + habits.raises) / (habits.could_bet + habits.could_raise or 1),
            habits.folds / (habits.faced or 1),
        )
    return numbers


def choices(view: GuessThatCardView) -> dict[int, Move]:
    """Where only one bet is allowed, it is the least, though it be all the chips."""
    found, next_bet = {}, _INDEX["bet least"]
    for move in view.legal:
        if move.verb != "bet":
            found[_INDEX[move]] = move
        elif move.number == view.most_bet != view.least_bet:
            found[_INDEX["all in"]] = move
        else:
            found[next_bet] = move
            next_bet += 1
    return found
