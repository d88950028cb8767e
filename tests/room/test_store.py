"""The database, and two rooms that race for one table's log."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from facedown.room import commands, schema
from facedown.room.database import MIGRATIONS, DatabaseError, locate, open_database
from facedown.room.refusal import Refusal
from facedown.room.room import Room
from facedown.room.store import Store
from facedown.room.turns import Timing


def test_the_migrations_give_the_schema_and_commits_reach_the_disk(tmp_path):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == schema.HEAD
    with open_database(tmp_path / "100% new/room?.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_path_and_a_url_name_the_same_database(tmp_path):
    assert locate(f"sqlite:///{tmp_path}/a.db") == locate(str(tmp_path / "a.db"))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE recipes (name)", "other program's"),
        (
            "CREATE TABLE entries (a); CREATE TABLE alembic_version AS SELECT '9999' version_num",
            "newer Facedown",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_change_is_left_alone(tmp_path, script, message):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as other:
        other.executescript(script)
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match=message):
        open_database(path)
    assert path.read_bytes() == before


def test_whoever_loses_a_race_catches_up_and_checks_again(tmp_path):
    async def race():
        one, other = (Room(Store(open_database(tmp_path / "room.db")), Timing()) for _ in range(2))
        here = await one.open(commands.open_table("pickle", 3, None, "Ada", "a"))
        there = await other.table(here.table.code)
        await one.change(here, lambda table: commands.join(table, "Ben", "b"))
        table = await other.change(there, lambda table: commands.join(table, "Cy", "c"))
        assert table.names == ["Ada", "Ben", "Cy"]
        with pytest.raises(Refusal, match="taken"):
            await one.change(here, lambda table: commands.join(table, "Di", "d"))
        await asyncio.gather(one.close(), other.close())

    # Playwright keeps a loop of its own running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, race()).result()
