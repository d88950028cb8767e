"""The host's commands for an evening, and for a game that everyone plays at once."""

import secrets
from collections.abc import Collection

from facedown.games import find

from .commands import GUESSER
from .entries import Entry, GoOn
from .evening import MOST_GAMES
from .host_commands import between_games, start
from .model import Mode, Table
from .refusal import Refusal, refusing_as
from .together import Together


def plan_evening(table: Table, games: list[str]) -> Entry:
    """Name the games that are still to come. With none, the evening ends here."""
    between_games(table)
    with refusing_as("bad_settings"):
        chosen = [find(game) for game in games]
    if not all(each.listed for each in chosen):
        raise Refusal("bad_settings", "A group's game can't be part of an evening.")
    played = len(table.evening.awards) if table.evening and table.evening.to_come else 0
    if played + len(chosen) > MOST_GAMES:
        raise Refusal("bad_settings", f"An evening has {MOST_GAMES} games at the most.")
    return {"kind": "evening", "games": [each.info.id for each in chosen]}


def next_game(table: Table, number: int, absent: Collection[int]) -> Entry | None:
    """Deal the evening's game of this number, from 1. Asking twice deals it once."""
    evening = table.evening
    if evening and number <= len(evening.awards) + (table.playing and table.started().scored):
        return None
    if not (evening and evening.to_come and number == len(evening.awards) + 1):
        raise Refusal("not_allowed", f"Game {number} of an evening is not the next one here.")
    definition = find(evening.to_come[0])
    mode: Mode = "turns" if definition.together is None else "together"
    options = table.options if table.game == definition.info.id else None
    options = definition.settle(None, options if mode == "turns" else None)[1]
    entry = start(
        table._replace(game=definition.info.id, options=options, mode=mode),
        "medium",
        False,
        absent=absent,
    )
    entry["evening"] = {"game": definition.info.id, "options": options, "mode": mode}
    return entry


def go_on(table: Table, number: int, connected: frozenset[int], finish: bool) -> Entry | None:
    """Turn the card of this round, with a guess for each straggler. Asking twice turns it once."""
    game = table.started().game
    if not isinstance(game, Together):
        raise Refusal("not_allowed", "That is only for a game which everyone plays at once.")
    table.check_not_paused()
    if finish and len(game.round.going) == len(game.round.games):
        raise Refusal("not_allowed", "Nobody has finished yet.")
    if finish and not game.over:
        return None if table.started().hurried else GoOn(kind="go-on", moves=[], finish=True)
    if number != game.round.number or not game.to_act:
        return None
    moves = [(seat, str(secrets.choice(game.view(seat).legal))) for seat in game.to_act]
    late = [table.people[seat] for seat in game.to_act]
    # Somebody who is not even connected is not waited for again, until they come back.
    away = [
        each.id for each in late if not each.bot and each.id not in connected and each.timed_out
    ]
    return GoOn(kind="go-on", moves=moves, away=away, level=GUESSER)
