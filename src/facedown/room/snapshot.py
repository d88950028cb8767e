"""What a table shows to one seat, or to a spectator. All that it says of a game is from a view."""

import json
from collections.abc import Collection
from typing import Any

from facedown.core.scene import Zone
from facedown.core.words import Voice
from facedown.games import find

from .refusal import Refusal
from .table import Match, Person, Table

to_json = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False).encode


def public_part(table: Table, connected: Collection[int]) -> dict[str, Any]:
    """The table apart from its game, which is the same for everybody."""
    return {
        "game": table.game,
        "options": table.options,
        "seats": [person and _seat(person, connected) for person in table.seats],
        "host": table.host,
        "timer": table.timer,
        "deadline": table.deadline,
        "played": table.played,
        "commitment": table.match and table.match.commitment,
    }


def _seat(person: Person, connected: Collection[int]) -> dict[str, Any]:
    return {
        "id": person.id,
        "name": person.name,
        "human": person.human,
        "bot": person.bot,
        "gone": person.gone,
        "connected": person.id in connected,
        "timed_out": person.timed_out,
        "wins": person.wins,
    }


def private_part(table: Table, seat: int | None) -> dict[str, Any]:
    """A snapshot, but for its `table`."""
    person = None if seat is None else table.seats[seat]
    snapshot: dict[str, Any] = {
        "code": table.code,
        "version": table.version,
        "seat": seat,
        "decision": person and person.decision,
        "game_id": None,
        "legal": (),
        "view": None,
        "over": False,
        "events": (),
        "event_count": 0,
        "prompt": None,
        "verdict": None,
    }
    if match := table.match:
        view, story, names = match.game.view(seat), find(table.game).story, table.names
        snapshot.update(
            game_id=match.id,
            legal=view.legal,
            view=view,
            over=view.over,
            events=match.game.events(seat, match.earlier_events, names),
            event_count=match.game.event_count,
            prompt=story.prompt(view) if view.legal else None,
            verdict=story.verdict(view, Voice(seat, names)) if view.over else None,
        )
    return snapshot


def events(table: Table, seat: int | None, after: int) -> dict[str, Any]:
    match = table.match
    return {
        "game_id": match and match.id,
        "events": match.game.events(seat, after, table.names) if match else [],
        "event_count": match.game.event_count if match else 0,
    }


def scene(table: Table, seat: int | None) -> dict[str, Any]:
    if table.match is None:
        raise Refusal("not_started", "The game has not begun.")
    parts = find(table.game).sight.scene(table.match.game.view(seat))
    return {
        "version": table.version,
        "zones": [part for part in parts if isinstance(part, Zone)],
        "counters": [part for part in parts if not isinstance(part, Zone)],
    }


def finished_record(table: Table, match: Match) -> str:
    return to_json(json.loads(match.game.record().to_json()) | {"names": table.names})
