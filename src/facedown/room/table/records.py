"""The record that a finished game leaves."""

import json
from typing import Any

from facedown.core.game import Game

from .conditions import Conditions
from .model import Match, Table
from .snapshot import to_json
from .together import Together


def _fields(game: Game, names: list[str], conditions: Conditions) -> dict[str, Any]:
    return {**json.loads(game.record().to_json()), "names": names, **conditions.fields()}


def finished_record(table: Table, match: Match) -> str:
    """Where all played at once, it holds a record for each seat, and their shuffles only once."""
    bots = [None if person.human else person.bot for person in table.people]
    if not isinstance(match.game, Together):
        conditions = Conditions(match.practice, bots, sorted(match.stand_ins))
        more: dict[str, Any] = {"roster": table.roster} if table.roster else {}
        more |= {"day": table.day} if table.day else {}
        return to_json(_fields(match.game, table.names, conditions) | more)
    records = {}
    for seat, game in match.game.round.games.items():
        conditions = Conditions(match.practice, [bots[seat]], [0] * (seat in match.stand_ins))
        records[str(seat)] = _fields(game, [table.names[seat]], conditions)
    decks = max((each["decks"] for each in records.values()), key=len)
    own = {seat: each | {"decks": len(each["decks"])} for seat, each in records.items()}
    return to_json({"together": own, "decks": decks})


def own_record(stored: str, seat: str) -> str | None:
    """An ordinary record, from what was stored. `seat` is what follows the dot in a game's id."""
    if not stored.startswith('{"together":'):
        return None if seat else stored
    fields = json.loads(stored)
    own = fields["together"].get(seat or min(fields["together"], key=int))
    return own and to_json(own | {"decks": fields["decks"][: own["decks"]]})
