"""The games that a process has without being told: those of packages, and those of its parent."""

import json
import logging
import os
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from facedown.core.errors import UserError, first_line

from . import DEFINITIONS
from .invented import add, id_for, read

GROUP = "facedown.games"
FOR_WORKERS = "_FACEDOWN_GAME_FILES"

log = logging.getLogger(__name__)


def share_with_workers() -> None:
    """Processes that this one starts will load the same files, unless those have changed."""
    origins = {game: each.origin for game, each in DEFINITIONS.items() if each.origin}
    files = {game: [o.path, o.version] for game, o in origins.items() if not o.installed}
    os.environ[FOR_WORKERS] = json.dumps(files)


@cache
def add_installed() -> None:
    """One package's mistake must not keep anybody from the other games."""
    for entry in entry_points(group=GROUP):
        try:
            _add_entry(entry)
        except Exception as error:  # Finding its module runs the package's own code.
            log.warning("The installed game %r is left out. %s", entry.name, first_line(error))
    for game, (path, version) in json.loads(os.environ.get(FOR_WORKERS, "{}")).items():
        with suppress(UserError):
            if (origin := read(Path(path))).version == version:
                add(game, origin)


def _add_entry(entry: EntryPoint) -> None:
    spec = find_spec(entry.module)
    if not (spec and spec.origin):
        raise UserError(f"There is no module {entry.module}.")
    add(id_for(entry.name), read(Path(spec.origin), installed=True), spec.parent or "")
