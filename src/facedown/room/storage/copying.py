"""Moving a room from one database to another."""

import hashlib
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import Any

import orjson
import sqlalchemy as sa

from facedown.core.errors import UserError
from facedown.room.table.fold import fold_all
from facedown.room.table.refusal import Damaged, NeedsItsGame

from .database import explaining
from .faults import repair_advice
from .schema import entries, games, groups, settings
from .store import in_ascii

BATCH = 2000
_PLAYED = (entries, games, groups)


def _rows(connection: sa.Connection, table: sa.Table) -> sa.Result[Any]:
    query = sa.select(table).order_by(*table.primary_key).execution_options(yield_per=BATCH)
    return connection.execute(query)


def _portable(row: sa.Row[Any]) -> tuple[object, ...]:
    """Only in JSON can a room's text be other than ASCII."""
    return tuple(in_ascii(value) if isinstance(value, str) else value for value in row)


def _digest(rows: Iterable[sa.Row[Any]]) -> tuple[int, int]:
    """How many, and a sum of their hashes: two databases may sort text differently."""
    count = total = 0
    for row in rows:
        count += 1
        total += int.from_bytes(hashlib.sha256(orjson.dumps(_portable(row))).digest())
    return count, total


def _replay(connection: sa.Connection, source: Path) -> int:
    tables = 0
    for code, rows in groupby(_rows(connection, entries), lambda row: row.code):
        try:
            fold_all(code, None, (orjson.loads(row.body) | {"at": row.at} for row in rows))
        except NeedsItsGame:
            pass  # Its rows have been compared, which is all that can be done without its file.
        except (ValueError, TypeError, Damaged):
            advice = repair_advice(source)
            raise UserError(f"Table {code} is damaged, so nothing was copied. {advice}") from None
        tables += 1
    return tables


def copy_room(source: sa.Engine, target: sa.Engine) -> dict[str, int]:
    """All of it or none. It is read back, compared and replayed before it is committed."""
    path = Path(str(source.url.database))
    with explaining("Nothing was copied", path), source.connect() as old, target.connect() as new:
        new.execution_options(isolation_level="READ COMMITTED")
        # Nothing can be played in the old room meanwhile, only to be left behind.
        old.exec_driver_sql("BEGIN IMMEDIATE")
        new.exec_driver_sql("LOCK TABLE entries, games, groups, settings")
        if any(new.execute(sa.select(table).limit(1)).first() for table in _PLAYED):
            raise UserError("That database has a room in it already. Name an empty one.")
        new.execute(settings.delete())
        counts = {}
        for table in (*_PLAYED, settings):
            names = table.c.keys()
            for batch in _rows(old, table).partitions():
                rows = [dict(zip(names, _portable(row), strict=True)) for row in batch]
                new.execute(table.insert(), rows)
            counts[table.name], _ = copied = _digest(_rows(new, table))
            if copied != _digest(_rows(old, table)):
                raise UserError(f"The copy of {table.name} differs, so nothing was kept.")
        counts["tables"] = _replay(new, path)
        new.commit()
    return counts
