"""Reading and writing tables' logs, finished games and groups. Every method blocks."""

import json
import logging
import math
import os
import re
import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple

import orjson
import sqlalchemy as sa

from facedown.room.table.entries import Entry
from facedown.room.table.refusal import Damaged, Refusal

from .faults import for_players, is_damage, repair_advice
from .schema import entries, games, groups, settings

log = logging.getLogger(__name__)

Kind = Literal["tables", "games", "reviews", "groups"]

ROW_BYTES = 60  # About what a row's keys and index take, beside its text.
REMINDER_SECONDS = 60
LARGEST_TO_REWRITE = 50_000_000
DELETED_AT_ONCE = 20  # So that a running server never waits long for the lock.
REMEMBER = sa.text(
    "INSERT INTO settings (name, value) VALUES (:name, :value) "
    "ON CONFLICT (name) DO UPDATE SET value = excluded.value"
)
# A shared review's id is 32 digits of a hash. That of a game which was played here is shorter.
_SHARED = sa.func.length(games.c.id) == 32


class Row(NamedTuple):
    """A row of `entries`, with the row of `games` if that entry finished one."""

    code: str
    version: int
    at: float
    body: str
    game: dict[str, Any] | None = None
    due: float | None = None


def in_ascii(json_text: str) -> str:
    """The same JSON, as a database of any encoding can hold it."""
    if json_text.isascii():
        return json_text
    return re.sub(r"[^\x00-\x7f]+", lambda found: json.dumps(found[0])[1:-1], json_text)


class Store:
    usual_cap = 2_000  # Megabytes for each kind of thing.
    _length = "length"

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._told_of_damage = -math.inf
        self._at_front = False

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, UnicodeDecodeError) as error:
            raise self._damaged() if is_damage(error) else self._unavailable(error) from error

    def append(self, writes: Sequence[Row]) -> list[bool | Damaged]:
        """Commit the writes together. One that can't be stored fails alone.

        False marks one whose version was taken already.
        """
        try:
            return [*self._insert(writes)]
        except (sa.exc.IntegrityError, Damaged) as error:
            if half := len(writes) // 2:
                return self.append(writes[:half]) + self.append(writes[half:])
            return [isinstance(error, Damaged) and (self._avoid_damage(writes[0]) or error)]

    def _insert(self, writes: Sequence[Row]) -> list[bool]:
        with self._transaction() as connection:
            rows = [(write.code, write.version, write.at, write.body) for write in writes]
            self._insert_rows(connection, "entries", ("code", "version", "at", "body"), rows)
            if finished := [write.game for write in writes if write.game]:
                names = games.c.keys()
                rows = [tuple(game[name] for name in names) for game in finished]
                self._insert_rows(connection, "games", names, rows)
        return [True] * len(writes)

    def _insert_rows(
        self, connection: sa.Connection, table: str, names: Sequence[str], rows: Sequence[Any]
    ) -> None:
        if self._at_front:
            lowest = connection.exec_driver_sql(f"SELECT min(rowid) FROM {table}").scalar() or 0
            names = ("rowid", *names)
            rows = [(lowest - number, *row) for number, row in enumerate(rows, 1)]
        # One statement, because sqlite3 gives up the GIL and fights for it at each.
        places = ",".join([f"({','.join('?' * len(names))})"] * len(rows))
        values = tuple(value for row in rows for value in row)
        connection.exec_driver_sql(
            f"INSERT INTO {table} ({','.join(names)}) VALUES {places}", values
        )

    def _avoid_damage(self, write: Row) -> bool:
        """SQLite adds every new row to the last page. If that is damaged, the first will do.

        Failing that, a game ends without its record, which a repair makes again from the log.
        """
        usual, bare = self._at_front, write._replace(game=None)
        ways = [(not usual, write), *([(usual, bare), (not usual, bare)] if write.game else [])]
        for at_front, row in ways:
            self._at_front = at_front
            with suppress(sa.exc.IntegrityError, Damaged):
                return self._insert([row])[0]
        self._at_front = usual
        return False

    def log(self, code: str, after: int = 0) -> list[Entry]:
        query = (
            sa.select(entries.c.version, entries.c.at, entries.c.body)
            .where(entries.c.code == code, entries.c.version > after)
            .order_by(entries.c.version)
        )
        with self._transaction() as connection:
            rows = connection.execute(query).all()
        return self._entries(rows, after)

    def _entries(self, rows: Iterable[Sequence[Any]], after: int) -> list[Entry]:
        """Not all damage is seen by the database: rows can be missing, or hold nonsense."""
        found: list[Entry] = []
        for version, at, body in rows:
            entry = self._parse(body, dict) | {"at": at}
            if version != after + len(found) + 1 or "kind" not in entry:
                # A log with no start is left by a table that changed just as it expired.
                if found or after or "kind" not in entry:
                    raise self._damaged()
                return []
            found.append(entry)
        return found

    def _parse(self, text: str, kind: type) -> Any:
        with suppress(ValueError):
            if isinstance(value := orjson.loads(text), kind):
                return value
        raise self._damaged()

    def record(self, game_id: str) -> str | None:
        with self._transaction() as connection:
            text: str | None = connection.scalar(
                sa.select(games.c.record).where(games.c.id == game_id)
            )
        return text

    def add_game(self, game_id: str, game: str, record: str) -> None:
        """Keep a game that was finished elsewhere, unless it is here already."""
        row = {"id": game_id, "game": game, "finished_at": time.time(), "record": in_ascii(record)}
        with suppress(sa.exc.IntegrityError), self._transaction() as connection:
            connection.execute(games.insert().values(row))

    def latest(self) -> list[tuple[str, int, float]]:
        """Each table's code, its version, and the time of its last change."""
        newest = sa.func.max(entries.c.version), sa.func.max(entries.c.at)
        with self._transaction() as connection:
            rows = connection.execute(sa.select(entries.c.code, *newest).group_by(entries.c.code))
            return [(code, version, at) for code, version, at in rows]

    def delete_table(self, code: str, version: int) -> None:
        """Unless it has changed since this version. Its finished games stay."""
        ours = entries.c.code == code
        newest = sa.select(sa.func.max(entries.c.version)).where(ours).scalar_subquery()
        with self._transaction() as connection:
            connection.execute(entries.delete().where(ours, newest == version))

    def group(self, group_id: str) -> str | None:
        with self._transaction() as connection:
            text: str | None = connection.scalar(
                sa.select(groups.c.names).where(groups.c.id == group_id)
            )
        if text is not None:
            self._parse(text, object)
        return text

    def save_group(self, group_id: str, text: str | None, before: str | None) -> bool:
        """Unless it has changed from `before`. None is a group that doesn't exist."""
        row = {"id": group_id, "names": text, "changed_at": time.time()}
        unchanged = groups.c.id == group_id, groups.c.names == before
        statement: sa.Executable = groups.insert().values(row)
        if before is not None:
            statement = (groups.update().values(row) if text else groups.delete()).where(*unchanged)
        with self._transaction() as connection:
            return connection.execute(statement).rowcount != 0

    def erase(self, code: str, game_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(entries.delete().where(entries.c.code == code))
            connection.execute(games.delete().where(games.c.id == game_id))

    def wipe(self) -> None:
        """Deleted rows are zeroed, but an earlier release's are not, and the log has old pages.

        Rewriting a large file would hold up every table, so that is left to a backup.
        """
        with self._transaction() as connection:
            if os.path.getsize(str(self._engine.url.database)) < LARGEST_TO_REWRITE:
                connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def cap(self) -> int:
        """In megabytes."""
        chosen = self.setting("cap") or ""
        return int(chosen) if chosen.isdecimal() else self.usual_cap

    def sizes(self) -> dict[Kind, int]:
        """In bytes."""

        def size(text: sa.Column[str]) -> sa.Select[Any]:
            return sa.select(sa.func.sum(getattr(sa.func, self._length)(text) + ROW_BYTES))

        queries: dict[Kind, sa.Select[Any]] = {
            "tables": size(entries.c.body),
            "games": size(games.c.record).where(~_SHARED),
            "reviews": size(games.c.record).where(_SHARED),
            "groups": size(groups.c.names),
        }
        with self._transaction() as connection:
            return {kind: connection.scalar(query) or 0 for kind, query in queries.items()}

    def older(self, kind: Kind, before: float) -> list[str]:
        """The ids of the games, reviews or groups that were last written before this time."""
        if kind == "groups":
            query = sa.select(groups.c.id).where(groups.c.changed_at < before)
        else:
            of_kind = _SHARED if kind == "reviews" else ~_SHARED
            query = sa.select(games.c.id).where(games.c.finished_at < before, of_kind)
        with self._transaction() as connection:
            return list(connection.scalars(query))

    def delete(self, kind: Kind, ids: Sequence[str]) -> None:
        table = groups if kind == "groups" else games
        for start in range(0, len(ids), DELETED_AT_ONCE):
            began, some = time.monotonic(), ids[start : start + DELETED_AT_ONCE]
            with self._transaction() as connection:
                connection.execute(table.delete().where(table.c.id.in_(some)))
            time.sleep(time.monotonic() - began)  # SQLite has no queue: leave others a gap.
        self.remember("cleared", secrets.token_hex(8))  # Running servers then measure again.

    def setting(self, name: str) -> str | None:
        with self._transaction() as connection:
            value: str | None = connection.scalar(
                sa.select(settings.c.value).where(settings.c.name == name)
            )
        return value

    def remember(self, name: str, value: str) -> None:
        with self._transaction() as connection:
            connection.execute(REMEMBER, {"name": name, "value": value})

    def close(self) -> None:
        self._engine.dispose()

    def _unavailable(self, error: Exception) -> Refusal:
        trouble = for_players(error)
        return Refusal(
            "store_unavailable",
            f"{trouble}. No earlier move is lost, and play goes on when it can.",
        )

    def _damaged(self) -> Damaged:
        if time.monotonic() - self._told_of_damage > REMINDER_SECONDS:
            self._told_of_damage = time.monotonic()
            log.error("Part of the database is damaged. %s", self._remedy())
        return Damaged()

    def _remedy(self) -> str:
        return repair_advice(str(self._engine.url.database))
