"""People's names and tables' codes. The page has the same rule, in `web/js/names/name.js`."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping

from .refusal import Refusal

LONGEST_NAME = 40
MOST_NAMES = 100

# No vowels, so that a code spells nothing, and few letters that sound alike across a room.
LETTERS = "BCFHJKLMQRSTWXYZ"
CODE_LENGTH = 6

_JOINERS = "\u200c\u200d"  # Some scripts and emoji can't be written without them.

# Characters are listed, because Python and a browser may know different versions of Unicode.
# These are drawn as a gap: white space, Hangul fillers, the empty braille cell and the like.
_BLANK = re.compile(
    r"[\t-\r\x1c- \x85\xa0\u115f\u1160\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u2800\u3000"
    r"\u303f\u3164\uffa0\ufffc\U00013441\U00013442\U00016fe4\U0001d159]+"
)
# These are not drawn, but shape the character before them: joiners and variation selectors.
_SHAPING = re.compile(rf"[{_JOINERS}\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]+")
_SHAPING_NOTHING = re.compile(rf"(^| ){_SHAPING.pattern}")
# The flags of England, Scotland and Wales are a black flag and invisible tags that spell a region.
_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"
    for region in ("gbeng", "gbsct", "gbwls")
)
# All other control, format and default-ignorable characters, and halves of surrogate pairs.
_FLAG_OR_INVISIBLE = re.compile(
    rf"({_FLAGS})|[\x00-\x1f\x7f-\x9f\xad\u034f\u0600-\u0605\u061c\u06dd\u070f\u0890\u0891\u08e2"
    r"\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff0-\ufffb"
    r"\U000110bd\U000110cd\U00013430-\U0001343f\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
# A phone's keyboard curls an apostrophe where a laptop's doesn't.
_PLAIN_SIGNS = str.maketrans("\u2018\u2019\u02bc\u2010", "'''-")


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and dashes."""
    return typed if typed.isalpha() and typed.isupper() else re.sub(r"[\W_]", "", typed).upper()


def tidy_name(typed: str) -> str:
    """A name on one line, without characters that are invisible or steer a terminal.

    It is empty if there is nothing to see.
    """
    visible = _FLAG_OR_INVISIBLE.sub(r"\1", _BLANK.sub(" ", typed))
    name = " ".join(_SHAPING_NOTHING.sub(" ", visible).split())
    if all(char == " " or unicodedata.category(char)[0] == "M" for char in _SHAPING.sub("", name)):
        return ""
    return unicodedata.normalize("NFC", name)


def name_key(name: str) -> str:
    """Equal for two spellings of one name, whatever their case, form and invisible characters."""
    plain = unicodedata.normalize("NFKD", _SHAPING.sub("", tidy_name(name)))
    return " ".join(unicodedata.normalize("NFKD", plain.casefold()).translate(_PLAIN_SIGNS).split())


def read_name(typed: str) -> str:
    name = tidy_name(typed)
    if not name:
        raise Refusal("bad_name", "Please give a name.")
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"A name can have {LONGEST_NAME} characters at the most.")
    return name


def read_names(typed: list[str]) -> list[str]:
    """The first of each name keeps it, and the others get numbers that nobody in the list has."""
    if len(typed) > MOST_NAMES:
        raise Refusal("bad_name", f"A group can have {MOST_NAMES} names at the most.")
    names = [read_name(name) for name in typed]
    keys = [name_key(name) for name in names]
    used = set(keys)
    for index, key in enumerate(keys):
        if key in keys[:index]:
            names[index] = _numbered(names[index], used)
            used.add(name_key(names[index]))
    return names


def is_text(char: str) -> bool:
    steering = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return not steering or char.isspace() or char in _JOINERS


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if somebody has it already: Margaret, Margaret 2."""
    return _numbered(name, {name_key(other) for other in taken})


def _numbered(name: str, used_keys: set[str]) -> str:
    candidate, number = name, 1
    while name_key(candidate) in used_keys:
        number += 1
        suffix = f" {number}"
        candidate = tidy_name(name[: LONGEST_NAME - len(suffix)] + suffix)
    return candidate


def names_in(record: Mapping[str, object], seats: int, field: str = "names") -> list[str]:
    """A record's names are a courtesy, so any that can't be used are done without.

    With no seats, they are the names of a group's people, however many there are.
    """
    given = record.get(field)
    if not isinstance(given, list) or not all(isinstance(name, str) for name in given):
        given = []
    names = [tidy_name(name) for name in given[: seats or MOST_NAMES]]
    names += [""] * (seats - len(names))
    return [
        name if 0 < len(name) <= LONGEST_NAME else f"{'Seat' if seats else 'Person'} {number}"
        for number, name in enumerate(names)
    ]
