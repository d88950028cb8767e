"""Building a room's file anew from all that can still be read of it. The damaged one is kept."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson
import sqlalchemy as sa

from facedown.core.errors import UserError
from facedown.room.table.fold import first, fold
from facedown.room.table.model import Table
from facedown.room.table.records import finished_record
from facedown.room.table.refusal import NeedsItsGame

from .backup import COMPANIONS, connected, draft_of, is_sound, put_in_place
from .database import LOCK_SECONDS, explaining, open_database, require_file, revision
from .faults import is_damage, is_lock
from .pages import rows_in
from .schema import entries, games, groups
from .store import REMEMBER


@dataclass
class Outcome:
    tables: int = 0
    games: int = 0
    groups: int = 0
    set_back: int = 0  # Tables that are known to have lost their later entries.
    lost: int = 0  # Tables that are known to have lost their first.
    unreadable: int = 0  # Rows.
    original: Path | None = None  # Where the damaged file now is. None if there was no damage.


def repair(path: Path) -> Outcome:
    require_file(path)
    with explaining(f"Can't repair {path}", None), draft_of(path) as partial:
        _require_unused(path)
        sound, before = _is_sound(path), path.stat()
        outcome = _rebuild(path, partial)
        if sound and not (outcome.set_back or outcome.lost or outcome.unreadable):
            return outcome
        if not (sound or outcome.tables or outcome.games or outcome.groups or _has_header(path)):
            raise UserError(f"Nothing of a room can be read in {path}, so it is left as it was.")
        _require_unused(path)
        if path.stat().st_mtime_ns != before.st_mtime_ns:
            raise UserError(f"{path} was changed meanwhile, so it is left as it is. Try again.")
        outcome.original = _set_aside(path)
        shutil.copymode(path, partial)
        if partial.stat().st_uid != before.st_uid:  # Root is mending the file of a service.
            shutil.chown(partial, before.st_uid, before.st_gid)
        put_in_place(partial, path)
    return outcome


def _require_unused(path: Path) -> None:
    """Closing as its only user also moves what the write-ahead log has into the file."""
    try:
        with closing(sqlite3.connect(path, timeout=LOCK_SECONDS)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_lock(error):
            raise UserError(f"{path} is in use. Stop the room, and then try again.") from None
        if not is_damage(error):
            raise


def _has_header(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def _is_sound(path: Path) -> bool:
    try:
        with connected(path) as connection:
            if revision(connection, path) is None:
                raise UserError(f"{path} is empty, so there is nothing to repair.")
            return is_sound(connection)
    except (sa.exc.DBAPIError, UnicodeDecodeError) as error:
        if is_damage(error):
            return False
        raise


def _set_aside(path: Path) -> Path:
    """As a copy, so that at no moment would a server find no file, and start an empty room."""
    original = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    with draft_of(original) as partial:
        shutil.copyfile(path, partial)
        partial.replace(original)
    for ending in COMPANIONS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").replace(f"{original}{ending}")
    return original


def _rebuild(damaged: Path, partial: Path) -> Outcome:
    open_database(partial).dispose()
    outcome = Outcome()
    with connected(partial) as new:
        for row in rows_in(damaged):
            try:
                _keep(new, row)
            except ValueError:
                outcome.unreadable += 1
        for code in new.scalars(sa.select(entries.c.code).distinct()).all():
            _mend_table(new, code, outcome)
        outcome.games, outcome.groups = (
            new.scalar(sa.select(sa.func.count()).select_from(each)) or 0
            for each in (games, groups)
        )
        new.commit()
    return outcome


def _keep(new: sa.Connection, row: tuple[object, ...]) -> None:
    """A page doesn't say whose it is, but the rows of each SQL table have a shape of their own."""
    match row:
        case (str(), int(), int() | float(), str(text), *_):
            table = entries
        case (str(), str(), int() | float(), str(text)):
            table = games
        case (str(), str(text), int() | float()):
            table = groups
        case (str(name), str(value)):
            new.execute(REMEMBER, {"name": name, "value": value})
            return
        case _:
            return
    orjson.loads(text)
    _insert(new, table, *row[:4])


def _insert(new: sa.Connection, table: sa.Table, *values: Any) -> None:
    names, places = ",".join(table.c.keys()[: len(values)]), ",".join("?" * len(values))
    new.exec_driver_sql(f"INSERT OR IGNORE INTO {table.name} ({names}) VALUES ({places})", values)


def _mend_table(new: sa.Connection, code: str, outcome: Outcome) -> None:
    """Keep as much of its log as replays, and make the records of its games again."""
    ours = entries.c.code == code
    table: Table | None = None
    for row in new.execute(sa.select(entries).where(ours).order_by(entries.c.version)).all():
        try:
            entry = orjson.loads(row.body) | {"at": row.at}
            after = fold(table, entry) if table else first(code, entry)
        except NeedsItsGame:  # It can't be judged without its file, so all of it is kept.
            outcome.tables += 1
            return
        except Exception:  # Damage can make an entry say anything.
            break
        if after.version != row.version:
            break
        if table and after.match and after.played != table.played:
            record = finished_record(after, after.match)
            _insert(new, games, after.match.id, after.game, row.at, record)
        table = after
    version = table.version if table else 0
    cut = new.execute(entries.delete().where(ours, entries.c.version > version)).rowcount > 0
    if table is None:
        outcome.lost += 1
        return
    game = table.started().id if table.playing else None
    if new.scalar(sa.select(games.c.id).where(games.c.id == game)):
        # It was played to the end, and its record shows every card. It can't be played again.
        _insert(new, entries, code, version + 1, time.time(), '{"kind":"end"}')
        cut = True
    outcome.tables += 1
    outcome.set_back += cut
