"""How a finished game went for one seat, for a player's own history."""

from typing import Any

from facedown.core.record import read_fields
from facedown.core.words import Voice
from facedown.games import find
from facedown.games.library import loads

from .names import MOST_NAMES, read_name
from .refusal import Refusal


def result(source: bytes, seat: int | None) -> dict[str, Any]:
    try:
        game = loads(source)
        view = game.view(seat)
    except ValueError as error:
        raise Refusal("bad_record", str(error)) from None
    if not game.over:
        raise Refusal("bad_record", "This game was not finished.")
    definition, fields = find(game.id), read_fields(source)
    names = _names(fields.get("names"))
    names += [f"Seat {number}" for number in range(len(names), game.players)]
    voice = Voice(seat, names, _names(fields.get("roster")))
    measure = definition.measure
    return {
        "game": game.id,
        "name": definition.info.name,
        "players": game.players,
        "options": view.options,
        "verdict": definition.story.verdict(view, voice),
        "won": seat in game.winners,
        "value": None if seat is None else measure.of(view, seat),
        "unit": measure.unit,
        "fewer_is_better": measure.fewer_is_better,
    }


def _names(given: object) -> list[str]:
    """A record's names are a courtesy, so any that can't be used are done without."""
    if not (isinstance(given, list) and all(isinstance(name, str) for name in given)):
        return []
    try:
        return [read_name(name) for name in given[:MOST_NAMES]]
    except Refusal:
        return []
