"""Records that are sent to the room: opening one, and cleaning one to be shared."""

import hashlib
import json
from typing import Any

from facedown.analysis.replay import check_length
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.core.record import read_fields
from facedown.games import find
from facedown.games.library import replaying
from facedown.room.table.names import names_in
from facedown.room.table.refusal import refusing_as
from facedown.room.table.snapshot import to_json

from .desk import Work


def _open(fields: dict[str, Any]) -> Work[tuple[Game, list[str]]]:
    game = yield from replaying(fields)
    if not find(game.id).listed:
        raise UserError("A group's game has its result sheet, and no review.")
    return game, names_in(fields, game.players)


def to_study(source: bytes) -> Work[tuple[Game, list[str]]]:
    """The game and its players' names. One that is too long is refused before it is played."""
    fields = read_fields(source)
    check_length(len(fields["moves"]))
    return (yield from _open(fields))


def to_share(source: bytes) -> Work[tuple[str, str, str]]:
    """A finished record's id, game and clean text. Only who has the record can know the id."""
    with refusing_as("bad_record"):
        game, names = yield from _open(given := read_fields(source))
        if not game.over:
            raise UserError("Only a finished game can be shared.")
    fields = json.loads(game.record().to_json()) | {"names": names}
    if given.get("practice") is True:
        fields["practice"] = True
    if given.get("key") is None:
        del fields["key"]
    text = to_json(fields)
    return hashlib.sha256(text.encode()).hexdigest()[:32], game.id, text
