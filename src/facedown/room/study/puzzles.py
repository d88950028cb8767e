"""A try at the daily puzzle. Its search is small, but too long to keep the tables waiting."""

from contextlib import suppress
from datetime import date

from facedown.games.pickle.puzzles.attempts import attempt
from facedown.room.table.refusal import Refusal, refusing_as
from facedown.room.table.snapshot import to_json

from .desk import Work


def _read_day(day: str) -> date:
    with suppress(ValueError):
        if (found := date.fromisoformat(day)).isoformat() == day:
            return found
    raise Refusal("malformed", "A day is written like 2026-12-25.")


def attempted(day: str, moves: tuple[str, ...]) -> Work[str]:
    yield None
    with refusing_as("illegal_move"):
        return to_json(attempt(_read_day(day), moves))
