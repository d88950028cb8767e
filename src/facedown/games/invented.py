"""Adding people's own games to the registry.

A game's file is code. Only the command line, a program's own call and an installed package come
here. A request or a record only ever names a game, and `find` never loads one.
"""

import os
import re
import tokenize
import unicodedata
from pathlib import Path

from facedown.core.contract.definition import AnyGame
from facedown.core.contract.invented import Origin
from facedown.core.contract.precomputed import prepared
from facedown.core.errors import UserError, quote

from . import DEFINITIONS, named, register

LONGEST_ID = 40
LARGEST_FILE = 1_000_000


def is_file(game: object) -> bool:
    """Whether a game is named by its file, and not by its id."""
    return isinstance(game, os.PathLike) or (
        isinstance(game, str) and game.strip().lower().endswith(".py")
    )


def id_for(stem: str) -> str:
    """As far as it can be, the stem itself. An id goes in addresses and in the names of files."""
    letters = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    game = re.sub(r"[^\w-]+", "-", letters).strip("-_")
    if not 0 < len(game) <= LONGEST_ID:
        raise UserError(
            f"A game's id comes from its file's name, and {quote(stem)} won't do. "
            f"Use up to {LONGEST_ID} letters from a to z, digits and hyphens."
        )
    return game


def check_free(game: str, path: str) -> None:
    """The same file may be loaded again, once it has been changed."""
    other = named(game)
    if other and not (other.origin and other.origin.path == path):
        source = f", from {other.origin.path}" if other.origin else ""
        raise UserError(
            f"The id {game!r} is taken by {other.info.name}{source}. Give {path} another name."
        )


def read(path: Path, installed: bool = False) -> Origin:
    try:
        with tokenize.open(path) as file:  # As Python itself reads it.
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        raise UserError(f"Can't read {path}. Save it as UTF-8.") from None
    if len(text) > LARGEST_FILE:
        raise UserError(f"A game's file can be {LARGEST_FILE // 10**6} MB at the most.")
    return Origin(str(path.resolve()), text, installed)


def add(game: str, origin: Origin, package: str = "") -> AnyGame:
    from facedown.kit.engine.loading import load

    known = DEFINITIONS.get(game)
    if known and known.origin and known.origin.version == origin.version:
        return known
    check_free(game, origin.path)
    return register(load(game, origin, package))


def add_file(file: str | os.PathLike[str]) -> AnyGame:
    """This runs it."""
    path = Path(os.path.expanduser(os.fspath(file).strip()))
    origin = read(path)
    return add(id_for(path.stem), origin)


def add_prepared() -> None:
    """The games that the static site was built with."""
    for game, (name, text) in prepared("games").items():
        add(game, Origin(name, text))
