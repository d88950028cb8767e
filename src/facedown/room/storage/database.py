"""Finding, opening and migrating the room's database."""

import errno
import logging
import math
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from facedown.core.errors import UserError
from facedown.core.extras import missing
from facedown.core.files import user_folder

from .faults import for_host, is_lock
from .schema import HEAD

log = logging.getLogger(__name__)

T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("migrations")
LOCK_SECONDS = 1  # How long a statement waits for another program, before people are told.
COMMAND_PATIENCE = 30  # How long a command waits for it. A server waits until it is stopped.
LOG_BYTES = 16_000_000  # The write-ahead log shrinks to this, after a long reader has let it grow.

# So that a database which vanishes without a word is given up on in seconds, and not in hours.
_NOTICING_LOSS: dict[str, Any] = {
    "application_name": "facedown",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


def locate(location: str | None) -> Path | sa.URL:
    """A PostgreSQL URL, or else a file. With nothing given, the one in the data folder."""
    if not location:
        try:
            return user_folder() / "facedown.db"
        except OSError as error:
            raise UserError(f"{error.strerror}, so name the room's file with --db.") from None
    if "://" in location:
        try:
            url = sa.make_url(location.strip())
        except (sa.exc.ArgumentError, ValueError):
            raise UserError("A database is a path, or a URL like postgresql://host/name.") from None
        backend = url.get_backend_name().lower()
        if backend in ("postgresql", "postgres"):
            return url.set(drivername="postgresql")
        if backend != "sqlite":
            raise UserError(f"Facedown keeps games in SQLite or PostgreSQL, not in {backend}.")
        location = url.database or ":memory:"
    if location == ":memory:" or "\0" in location:
        raise UserError("--db must name a file, so that games outlive the server.")
    # Path's own methods raise for an unknown ~user or a loop of links. Opening says what is wrong.
    return Path(os.path.realpath(os.path.expanduser(location)))


def describe(place: Path | sa.URL) -> str:
    """Without any password."""
    secrets = ["password", "sslpassword"]
    return str(place if isinstance(place, Path) else place.difference_update_query(secrets))


@contextmanager
def explaining(failure: str, place: Path | sa.URL | None) -> Iterator[None]:
    """Turn a fault of the disk or of the database into a message for the host."""
    try:
        yield
    except (OSError, UnicodeError, sqlite3.Error, sa.exc.DBAPIError, sa.exc.ArgumentError) as error:
        raise UserError(f"{failure}: {for_host(error, place)}") from None


def when_free(path: Path, patience: float, action: Callable[[], T]) -> T:
    """Do it as soon as no other program has the file locked, and say so if that means waiting."""
    started, told = time.monotonic(), False
    while True:
        try:
            return action()
        except (sqlite3.Error, sa.exc.DBAPIError) as error:
            if not is_lock(error) or time.monotonic() - started > patience:
                raise
        if not told:
            log.warning("Another program has locked %s. Waiting until it lets go.", path)
        told = True
        time.sleep(0.1)


def require_file(path: Path) -> None:
    if not os.path.isfile(path):
        raise UserError(f"There is no database at {path}.")


def open_database(place: Path | sa.URL, patience: float = math.inf) -> sa.Engine:
    """An engine on an up-to-date database. A file is made if there is none."""
    with explaining(f"Can't keep games in {describe(place)}", place):
        if isinstance(place, Path):
            _prepare(place)
            return when_free(place, patience, lambda: _open_file(place))
        return _open_postgres(place)


def _prepare(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds the cards of games in progress.
    if not path.is_file():
        raise OSError(errno.EINVAL, "it is a folder" if path.is_dir() else "it is not a file")
    # SQLite would open it all the same, and then refuse every move.
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "the file is read-only")
    if not os.access(path.parent, os.W_OK):
        raise OSError(errno.EACCES, "its folder is read-only")


def file_engine(path: Path) -> sa.Engine:
    """On the file as it is. Dispose of it before renaming the file, which Windows would refuse."""
    url, waiting = sa.URL.create("sqlite", database=str(path)), {"timeout": LOCK_SECONDS}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=waiting)
    sa.event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: Any, _record: object) -> None:
    # In WAL mode, only FULL keeps every commit through a power cut.
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore these.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA checkpoint_fullfsync=ON")
    connection.execute("PRAGMA secure_delete=ON")  # People's names must not linger in free space.
    connection.execute(f"PRAGMA journal_size_limit={LOG_BYTES}")


def _open_file(path: Path) -> sa.Engine:
    engine = file_engine(path)
    try:
        with engine.connect() as connection:
            if revision(connection, path) != HEAD:
                # sqlite3 would run DDL outside any transaction, and a crash would leave half of it.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                _migrate(connection)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except BaseException:
        engine.dispose()
        raise
    return engine


def _open_postgres(url: sa.URL) -> sa.Engine:
    if not find_spec("psycopg"):
        raise UserError(missing("PostgreSQL", "psycopg", "postgres"))
    # Left to take a database's own SQL_ASCII, psycopg would give bytes for text.
    query = _NOTICING_LOSS | dict(url.query) | {"client_encoding": "utf8"}
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg", query=query),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_timeout=3,
    )
    with engine.connect().execution_options(isolation_level="READ COMMITTED") as connection:
        if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
            raise OSError(errno.EROFS, "the database is read-only, as a standby is")
        # Of servers that start together, one migrates and the rest find it done.
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('facedown'))")
        if revision(connection, describe(url)) != HEAD:
            _migrate(connection)
    return engine


def _migrate(connection: sa.Connection) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()


def revision(connection: sa.Connection, place: object) -> str | None:
    """Of the schema, or None for an empty database. One that is not ours to change is refused."""
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    found = ""
    if {"alembic_version", "entries"} <= set(names):
        found = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
    if not (len(found) == len(HEAD) and found.isdecimal() and int(found)):
        raise UserError(f"{place} is some other program's database. Give --db another.")
    if found > HEAD:
        raise UserError(f"{place} was written by a newer Facedown. Upgrade to open it.")
    return found
