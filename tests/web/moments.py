"""Tables of Pickle that are one move short of something worth seeing."""

from collections.abc import Callable
from itertools import count
from typing import Any

import facedown
from tests.support.seeded import seeded_table


def find_moment(
    wanted: Callable[[Any], bool], players: int, options: dict[str, Any]
) -> tuple[int, list[tuple[int, facedown.Move]]]:
    """The first seed and its moves, the last of which is seat 0's and brings what is wanted."""
    for seed in count():
        game, bot = facedown.new("pickle", players, options, seed=seed), facedown.bot("easy", 1)
        moves, told = [], len(game.events(0))
        while not game.over and len(moves) < 120:
            seat = game.to_act[0]
            moves.append((seat, bot.choose(game.view(seat))))
            game.play(*moves[-1])
            events = game.events(0, told)
            told += len(events)
            if seat == 0 and wanted({event["kind"]: event for event in events}):
                return seed, moves
    raise AssertionError


def table_before(server, wanted, players=2, **options):
    """The clients, and the move that the first of them is to make."""
    seed, (*moves, (_, last)) = find_moment(wanted, players, options)
    clients = seeded_table(server, "pickle", seed, ["Ada", "Ben", "Cy"][:players], **options)
    for seat, move in moves:
        clients[seat].move(move)
    return clients, last


def winning_flip(events):
    return "flip" in events and "out" in events


def ten(events):
    return "play" in events and "clear" in events and events["play"]["cards"][0].rank == "10"


def four(events):
    return "play" in events and "clear" in events and not ten(events)


def reversal(events):
    return "reverse" in events


def big_pickup(events):
    return "pickup" in events and "flip" not in events and len(events["pickup"]["cards"]) >= 8
