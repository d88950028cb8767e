"""Finding, opening, migrating and copying the room's database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

from .schema import HEAD

MIGRATIONS = Path(__file__).with_name("migrations")


class DatabaseError(ValueError):
    """The database can't be used. The message says which one, and why."""


def locate(location: str | None) -> Path:
    """The file that a path or a sqlite:// URL names. With neither, the one in the data folder."""
    if not location:
        return user_data_path("facedown", appauthor=False) / "facedown.db"
    if "://" in location:
        try:
            url = sa.make_url(location)
        except (sa.exc.ArgumentError, ValueError):
            raise DatabaseError("--db must be a path, or a URL like sqlite:///room.db.") from None
        if url.get_backend_name() != "sqlite":
            raise DatabaseError(f"Facedown keeps games in SQLite, not in {url.get_backend_name()}.")
        location = url.database or ":memory:"
    if location == ":memory:":
        raise DatabaseError("--db must name a file, so that games outlive the server.")
    return Path(location).expanduser().resolve()


def open_database(path: Path) -> sa.Engine:
    """An engine on an up-to-date database, which is made if there is none."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the cards of games in progress.
        engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
        sa.event.listen(engine, "connect", _configure)
        _migrate(engine, path)
    except OSError as error:
        raise DatabaseError(f"Can't keep games in {path}: {error.strerror}.") from None
    except sa.exc.DBAPIError as error:
        raise DatabaseError(f"Can't keep games in {path}: {error.orig}.") from None
    return engine


def _configure(connection: Any, _record: object) -> None:
    # In WAL mode, only FULL keeps every commit through a power cut.
    connection.execute("PRAGMA synchronous=FULL")


def _migrate(engine: sa.Engine, path: Path) -> None:
    with engine.connect() as connection:
        if _revision(connection, path) != HEAD:
            # Alembic is slow to import, and most starts have nothing to migrate.
            from alembic import command
            from alembic.config import Config

            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            # sqlite3 would run DDL outside any transaction, and a crash would leave half of it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            command.upgrade(config, "head")
            connection.commit()
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _revision(connection: sa.Connection, path: Path) -> str | None:
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    if not {"alembic_version", "entries"} <= set(names):
        raise DatabaseError(f"{path} is some other program's database. Give --db another path.")
    revision = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
    if revision > HEAD:
        raise DatabaseError(f"{path} was written by a newer Facedown. Upgrade to open it.")
    return revision


def back_up(source: Path, target: Path) -> None:
    """Copy a database as it stood at one moment, even while a server writes to it."""
    if not source.is_file():
        raise DatabaseError(f"There is no database at {source}.")
    if target.exists():
        raise DatabaseError(f"{target} exists already. Name a new file.")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(partial)) as new:
                old.backup(new)
                new.execute("PRAGMA journal_mode=DELETE")  # One file, with nothing beside it.
                if (fault := new.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                    raise DatabaseError(f"{source} is damaged: {fault}")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise DatabaseError(f"Can't write {target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise DatabaseError(f"Can't copy {source} to {target}: {error}.") from None
