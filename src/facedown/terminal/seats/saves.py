"""Saved games against bots: their two formats, and finding them.

Format 1 is a record with two more fields. It is written when a sitting ends. Format 2 is the
journal of a sitting, which is left behind only by a kill: a first line that holds such a record,
and a line for each move since.
"""

import json
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from facedown.bots.levels import seat_names
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.core.record import LARGEST_RECORD, read_fields
from facedown.games import find
from facedown.games.library import from_fields
from facedown.terminal.data_folder import data_folder

_JOURNAL = b'{"terminal_save":2,"record":'


def new_id() -> str:
    return secrets.token_hex(4)


def names_at(game: Game, bots: Sequence[str]) -> list[str]:
    """Given the levels from seat 1 on, so far as they are known."""
    levels = [*bots, *[""] * game.players][: game.players - 1]
    return ["You", *seat_names(game.id, levels)]


@dataclass
class SavedGame:
    """A game, and what else is needed to go on with it."""

    game: Game
    bots: tuple[str, ...]  # For seat 1 and on.
    seed: int | None
    id: str = field(default_factory=new_id)
    practice: bool = False  # A move has been taken back.

    def path(self, suffix: str) -> Path:
        return data_folder() / f"{self.game.id}.{self.id}{suffix}"

    def as_record(self) -> bytes:
        record = json.loads(self.game.record().to_json())
        record["names"] = names_at(self.game, self.bots)
        record["terminal"] = {"bots": self.bots, "seed": self.seed, "id": self.id}
        return json_line(record | {"practice": True} if self.practice else record)

    def as_journal(self) -> bytes:
        return _JOURNAL + self.as_record().rstrip() + b"}\n"


def json_line(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def read_record(path: Path) -> bytes:
    """The record in a file, which may be a journal. It is not checked here."""
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from None
    journal = source.startswith(_JOURNAL) and len(source) <= LARGEST_RECORD
    return _record_in_journal(source) if journal else source


def _record_in_journal(source: bytes) -> bytes:
    first, *lines = source.rstrip().splitlines()
    record = read_fields(first.removeprefix(_JOURNAL).removesuffix(b"}"))
    for number, line in enumerate(lines, start=2):
        try:
            record["moves"].append(json.loads(line))
        except (ValueError, RecursionError):
            if number <= len(lines):  # The last may have been cut short as it was written.
                raise UserError(f"Line {number} of the save is damaged.") from None
    return json_line(record)


def read_saved_game(source: bytes) -> SavedGame:
    """Any record will do. One that was not played in a terminal names no bots."""
    fields = read_fields(source)
    game, practice = from_fields(fields), fields.get("practice") is True
    match fields.get("terminal"):
        case {"bots": list(bots), "seed": int() | None as seed, "id": str(name)}:
            if re.fullmatch("[0-9a-f]{8}", name) and all(isinstance(bot, str) for bot in bots):
                return SavedGame(game, tuple(bots), seed, name, practice)
    return SavedGame(game, (), None, practice=practice)


def includes(later: Game, earlier: Game) -> bool:
    """Whether they are the same game, and the first has got at least as far."""
    new, old = later.record(), earlier.record()
    return (
        (new.game, new.players, new.options) == (old.game, old.players, old.options)
        and new.decks[: len(old.decks)] == old.decks
        and new.moves[: len(old.moves)] == old.moves
    )


def unfinished(game: str | None) -> list[Path]:
    """The latest first."""
    found, name = [], f"{find(game).info.id if game else '*'}.{'[0-9a-f]' * 8}"
    for suffix in (".json", ".jsonl"):
        for path in data_folder().glob(name + suffix):
            with suppress(OSError):
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]
