"""A game written down: options, shuffles and moves. See docs/bot-writers/records.md."""

import json
import re
from dataclasses import dataclass
from typing import Any

from .cards import Cards
from .errors import UserError, quote
from .options import Options, is_whole

FORMAT = 1
LARGEST_RECORD = 5_000_000


@dataclass(frozen=True)
class Record:
    """Everything needed to play a game again. It shows every card, hidden ones too."""

    game: str
    players: int
    options: Options
    decks: tuple[Cards, ...]
    moves: tuple[tuple[int, str], ...]
    key: str
    rules: int
    decks_to_come: tuple[Cards, ...] = ()
    source: str = ""  # The SHA-256 of an invented game's file.

    def to_json(self) -> str:
        data = {"format": FORMAT, **vars(self)}
        for name in ("decks_to_come", "source"):
            if not data[name]:
                del data[name]
        return json.dumps(data, separators=(",", ":"))


def read_fields(source: str | bytes) -> dict[str, Any]:
    """A record's fields, with their shapes checked. What they say is checked by replaying it."""
    data = _parse(source)
    for name in ("format", "game", "players", "decks", "moves"):
        if data.get(name) is None:
            raise UserError(f"This is not a whole Facedown record: it has no {name!r}.")
        if name == "format":
            _check_format(data[name])
    for name in ("decks", "moves", "decks_to_come"):
        if not isinstance(data.get(name, []), list):
            raise UserError(f"The record's {name!r} must be a list, not {quote(data[name])}.")
    for number, pair in enumerate(data["moves"], start=1):
        if not (isinstance(pair, list) and len(pair) == 2):
            raise UserError(f"Move {number} of the record must be a pair, [seat, move].")
    key = data.get("key")
    if key is not None and not (isinstance(key, str) and re.fullmatch("[0-9a-fA-F]{64}", key)):
        raise UserError("The record's 'key' must be 64 hexadecimal digits.")
    return data


def _check_format(version: object) -> None:
    if is_whole(version) and version > FORMAT:
        raise UserError(
            f"This record has format {quote(version)}, from a newer Facedown. Upgrade to open it."
        )
    if not is_whole(version) or version != FORMAT:
        raise UserError(f"The record's 'format' must be {FORMAT}, not {quote(version)}.")


def _parse(source: str | bytes) -> dict[str, Any]:
    if not isinstance(source, (str, bytes)):
        raise UserError(f"A record is JSON text, not {quote(source)}.")
    if len(source) > LARGEST_RECORD:
        raise UserError(f"A record can be {LARGEST_RECORD // 10**6} MB at the most.")
    try:
        # From bytes, json detects UTF-8, UTF-16 and their byte order marks by itself.
        data = json.loads(source.removeprefix("\ufeff") if isinstance(source, str) else source)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise UserError("The record is empty.") from None
        raise UserError(f"The record is not valid JSON. {error}.") from None
    except UnicodeDecodeError:
        raise UserError("The record is not text in UTF-8 or UTF-16.") from None
    except (RecursionError, ValueError):
        raise UserError("The record holds JSON too deep or a number too long to read.") from None
    if not isinstance(data, dict):
        raise UserError(f"A record is a JSON object, not {quote(data)}.")
    return data
