"""How a finished game went for one seat, for a player's own history."""

from dataclasses import dataclass
from typing import Any

from facedown.core.record import read_fields
from facedown.core.text.words import Audience
from facedown.games import find
from facedown.games.library import replaying
from facedown.room.table.conditions import read_conditions
from facedown.room.table.daily import day_of
from facedown.room.table.names import names_in
from facedown.room.table.refusal import Refusal, refusing_as
from facedown.room.table.snapshot import to_json

from .desk import Work


@dataclass
class Result:
    game: str
    name: str
    players: int
    options: dict[str, Any]
    verdict: str
    won: bool
    value: float | None  # In the game's measure.
    day: str | None
    margin: int | None  # The cards by which a duel was won. Below 0 if it was lost.
    unit: str
    fewer_is_better: bool
    practice: bool
    bots: list[str | None] | None
    stand_ins: list[int]
    counts: bool  # For a best, a streak or a rating: it was no practice, and the seat's own play.


def result(source: bytes, seat: int | None) -> Work[str]:
    with refusing_as("bad_record"):
        fields = read_fields(source)
        game = yield from replaying(fields)
        view = game.view(seat)
    if not game.over:
        raise Refusal("bad_record", "This game was not finished.")
    definition = find(game.id)
    audience = Audience(seat, names_in(fields, game.players), names_in(fields, 0, "roster"))
    measure = definition.measure
    conditions = read_conditions(fields, game.players)
    duel = definition.daily if game.players == 2 else None
    found = Result(
        game=game.id,
        name=definition.info.name,
        players=game.players,
        options=dict(view.options),
        verdict=definition.story.verdict(view, audience),
        won=seat in game.winners,
        value=None if seat is None else measure.of(view, seat),
        day=day_of(game, fields.get("day")),
        margin=duel.margin(view, seat) if duel and seat is not None else None,
        unit=measure.unit,
        fewer_is_better=measure.fewer_is_better,
        **conditions._asdict(),
        counts=not (conditions.practice or seat in conditions.stand_ins or game.fault),
    )
    return to_json(found)
