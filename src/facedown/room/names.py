"""People's names and tables' codes."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from facedown.core.record import read_fields

from .refusal import Refusal

LONGEST_NAME = 40
MOST_NAMES = 100

# No vowels, so that a code spells nothing, and few letters that sound alike across a room.
LETTERS = "BCFHJKLMQRSTWXYZ"
CODE_LENGTH = 6

_JOINERS = "\u200c\u200d"  # Some scripts and emoji can't be written without them.


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and dashes."""
    return typed if typed.isalpha() and typed.isupper() else re.sub(r"[\W_]", "", typed).upper()


def read_name(typed: str) -> str:
    """A name on one line, without characters that are invisible or steer a terminal."""
    name = " ".join("".join(filter(is_text, unicodedata.normalize("NFC", typed))).split())
    if not name.strip(_JOINERS + " "):
        raise Refusal("bad_name", "Please give a name.")
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"A name can have {LONGEST_NAME} characters at the most.")
    return name


def read_names(typed: list[str]) -> list[str]:
    if len(typed) > MOST_NAMES:
        raise Refusal("bad_name", f"A group can have {MOST_NAMES} names at the most.")
    names: list[str] = []
    for name in typed:
        names.append(distinct(read_name(name), names))
    return names


def is_text(char: str) -> bool:
    steering = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return not steering or char.isspace() or char in _JOINERS


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if somebody has it already: Margaret, Margaret 2."""
    used = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in used:
        number += 1
        suffix = f" {number}"
        candidate = name[: LONGEST_NAME - len(suffix)] + suffix
    return candidate


def names_in(record: bytes, seats: int, field: str = "names") -> list[str]:
    """A record's names are a courtesy, so any that can't be used are done without."""
    given, names = read_fields(record).get(field), []
    if isinstance(given, list) and all(isinstance(name, str) for name in given):
        with suppress(Refusal):
            names = [read_name(name) for name in given[: seats or MOST_NAMES]]
    return names + [f"Seat {number}" for number in range(len(names), seats)]
