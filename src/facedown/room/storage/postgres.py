"""A store that several servers share.

Every statement commits by itself. So a server that freezes or loses its network never holds a
lock that the others would wait for.
"""

import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any

import orjson
import sqlalchemy as sa

from facedown.core.errors import first_line
from facedown.room.table.entries import Entry
from facedown.room.table.refusal import Refusal

from .store import Row, Store

log = logging.getLogger(__name__)

# An entry must follow a stored one, or a table that has expired could grow a log with no start.
# Rows go in by code, so that two servers' groups can't deadlock.
_APPEND = """
WITH given AS (
    SELECT * FROM json_to_recordset(%s::json)
    AS given(code varchar, version int, at float8, body text, game json, due float8)
), stored AS (
    INSERT INTO entries (code, version, at, body, due)
    SELECT code, version, at, body, due FROM given
    WHERE version = 1
        OR (SELECT true FROM entries e WHERE e.code = given.code AND e.version = given.version - 1)
    ORDER BY code ON CONFLICT DO NOTHING RETURNING code
), finished AS (
    INSERT INTO games (id, game, finished_at, record)
    SELECT game->>'id', game->>'game', at, game->>'record' FROM given JOIN stored USING (code)
    WHERE game IS NOT NULL
)
SELECT code FROM stored
"""
_NEWS = """
SELECT known.key, later.version, later.at, later.body FROM json_each_text(%s::json) known, LATERAL (
    SELECT * FROM entries WHERE code = known.key AND version > known.value::int OFFSET 0
) later ORDER BY later.version
"""
_OWED = """
SELECT code FROM entries owing WHERE due > %s AND due <= %s
AND NOT EXISTS (SELECT FROM entries WHERE code = owing.code AND version = owing.version + 1)
"""


class SharedStore(Store):
    usual_cap = 50_000
    _length = "octet_length"  # Which needn't read the text.

    def __init__(self, engine: sa.Engine) -> None:
        super().__init__(engine)
        _, self.connection_settings = engine.dialect.create_connect_args(engine.url)

    def _insert(self, writes: Sequence[Row]) -> list[bool]:
        rows = orjson.dumps([write._asdict() for write in writes]).decode()
        with self._transaction() as connection:
            stored = set(connection.exec_driver_sql(_APPEND, (rows,)).scalars())
        return [write.code in stored for write in writes]

    def _avoid_damage(self, write: Row) -> bool:
        return False

    def wipe(self) -> None:
        """That is for PostgreSQL's own vacuum."""

    def log(self, code: str, after: int = 0) -> list[Entry]:
        return self.news({code: after}).get(code, [])

    def news(self, versions: Mapping[str, int]) -> dict[str, list[Entry]]:
        """The entries after these versions, for the tables that have any."""
        found: dict[str, list[Sequence[Any]]] = {}
        with self._transaction() as connection:
            for code, *row in connection.exec_driver_sql(_NEWS, (json.dumps(dict(versions)),)):
                found.setdefault(code, []).append(row)
        return {code: self._entries(rows, versions[code]) for code, rows in found.items()}

    def owed(self, since: float, until: float) -> list[str]:
        """The tables at which a bot or a timer fell due between these times, and has not moved."""
        with self._transaction() as connection:
            return list(connection.exec_driver_sql(_OWED, (since, until)).scalars())

    def _unavailable(self, error: Exception) -> Refusal:
        """The cause names the database's host, which is for the log and not for players."""
        log.debug("A statement failed.", extra={"cause": first_line(getattr(error, "orig", error))})
        return Refusal("store_unavailable", "Reconnecting… No earlier move is lost.")

    def _remedy(self) -> str:
        return "Restore a backup, as docs/hosts/hosting.md describes."
