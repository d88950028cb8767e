"""Hints and odds during a game. Where people play each other, all have them or none."""

from typing import Any

from facedown.bots.advice import advise
from facedown.games import find
from facedown.room.table.model import Table
from facedown.room.table.refusal import Refusal, refusing_as
from facedown.room.table.snapshot import part_of


def coaching(table: Table, token: str | None) -> dict[str, Any]:
    seat, person = table.admit(token)
    if not table.coach and (person.gone or not table.coached):
        raise Refusal(
            "coach_off", "Hints are off at this table, unless the host allows them for all."
        )
    match = table.started()
    view = match.game.view(seat)
    with refusing_as("not_allowed"):
        advice = advise(view)
    odds = {each.move: each.odds for each in advice if each.odds}
    odds |= find(table.game).parts.outlook(view)
    game_id = part_of(table, match, seat).id
    return {"game_id": game_id, "decision": person.decision, "advice": advice, "odds": odds}
