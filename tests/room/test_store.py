"""The store, on SQLite and on PostgreSQL, and two rooms that race for one table's log."""

import asyncio
import json
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from facedown.core.errors import UserError
from facedown.room.cluster.notify import Notifier
from facedown.room.host.log import Finished
from facedown.room.host.room import Room
from facedown.room.storage import schema
from facedown.room.storage.database import MIGRATIONS, locate, open_database
from facedown.room.storage.database_log import DatabaseLog
from facedown.room.storage.postgres import SharedStore
from facedown.room.storage.store import Row, Store
from facedown.room.table import commands, seating
from facedown.room.table.refusal import Refusal
from tests.support.loops import in_a_loop


def store_at(database):
    engine = open_database(locate(database))
    return SharedStore(engine) if "://" in database else Store(engine)


@pytest.fixture
def store(database):
    with closing(store_at(database)) as opened:
        yield opened


def test_the_migrations_give_the_schema_and_commits_reach_the_disk(store):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == schema.HEAD
    with store._engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        wanted = {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"}
        wanted |= {"PRAGMA fullfsync": 1, "PRAGMA checkpoint_fullfsync": 1}  # For macOS.
        wanted = {"SHOW synchronous_commit": "on"} if isinstance(store, SharedStore) else wanted
        assert {ask: connection.exec_driver_sql(ask).scalar() for ask in wanted} == wanted


def test_a_taken_version_loses_alone_and_takes_its_record_with_it(store):
    def write(code, version, said, game=None):
        game = game and {"id": game, "game": "pickle", "finished_at": 5.0, "record": '{"a":"é"}'}
        return Row(code, version, 1.25 * version, json.dumps({"kind": said}), game)

    assert store.append([write("AAA", 1, "100% \u0000 'é'"), write("BBB", 1, "b")]) == [True, True]
    group = [write("CCC", 1, "c"), write("AAA", 1, "late", "lost"), write("BBB", 2, "end", "won")]
    assert store.append(group) == [True, False, True]
    assert store.log("AAA") == [{"kind": "100% \u0000 'é'", "at": 1.25}]
    assert store.log("BBB", after=1) == [{"kind": "end", "at": 2.5}]
    assert (store.record("lost"), store.record("won")) == (None, '{"a":"é"}')
    assert sorted(store.latest()) == [("AAA", 1, 1.25), ("BBB", 2, 2.5), ("CCC", 1, 1.25)]
    for code in ("AAA", "BBB"):
        store.delete_table(code, version=1)
    assert [len(store.log(code)) for code in ("AAA", "BBB", "CCC")] == [0, 2, 1]
    store.add_game("won", "pickle", "another")
    assert store.record("won") == '{"a":"é"}'


def test_groups_and_settings_are_kept(store):
    assert store.save_group("g", "[1]", None)
    assert [store.save_group("g", text, "[1]") for text in ("[2]", "[3]")] == [True, False]
    assert store.group("g") == "[2]"
    assert store.save_group("g", None, "[2]")
    store.remember("port", "1")
    assert (store.group("g"), store.setting("port"), len(store.setting("room"))) == (None, "1", 32)


def test_a_write_that_meets_damage_in_postgresql_fails_alone(postgres, caplog):
    with closing(store_at(postgres.new_database())) as store:
        with store._engine.connect() as connection:
            connection.exec_driver_sql(
                "CREATE FUNCTION bad() RETURNS trigger LANGUAGE plpgsql AS "
                "'BEGIN RAISE data_corrupted; END'; CREATE TRIGGER bad BEFORE INSERT ON entries "
                "FOR EACH ROW WHEN (NEW.code = 'B') EXECUTE FUNCTION bad()"
            )
        before, bad, after = store.append([Row(code, 1, 0, "{}") for code in "ABC"])
    assert (before, bad.code, after) == (True, "store_damaged", True)
    assert "Restore a backup" in caplog.text


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "EUC_JP"])
@in_a_loop
async def test_postgresql_keeps_any_name_whatever_its_encoding(postgres, encoding):
    name, store = "Zoë 李 🂡", store_at(postgres.new_database(encoding))
    log = DatabaseLog(store, Counter(), shared=True)
    code = (await Room(log).open(commands.open_table("pickle", 3, None, name, "a"))).code
    await log.save_group("g", json.dumps([name]), None)
    await log.add_record(Finished("r", "pickle", f'["{name}"]'))
    assert (await Room(log).table(code)).table.names[0] == name
    assert json.loads(await log.group("g")) == json.loads(await log.record("r")) == [name]
    await log.close()


def test_what_was_stored_in_latin1_as_it_is_still_reads(postgres):
    url = postgres.new_database("LATIN1")
    with closing(store_at(url)) as store, psycopg.connect(url, autocommit=True) as earlier:
        earlier.execute("INSERT INTO entries VALUES ('A', 1, 0, %s)", ['{"kind":"Zoë"}'])
        assert store.log("A") == [{"kind": "Zoë", "at": 0}]


def test_notes_cross_on_an_event_loop_like_that_of_windows(postgres):
    class NoReaders(asyncio.SelectorEventLoop):
        def add_reader(self, *details):
            raise NotImplementedError

        add_writer = add_reader

    async def exchange(settings):
        heard, listening = asyncio.Queue(), asyncio.Event()
        one = Notifier(
            settings, lambda _, notes: heard.put_nowait(notes), lambda _: listening.set()
        )
        other = Notifier(settings, lambda *_: None, lambda _: None)
        async with asyncio.timeout(20), asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.run()) for each in (one, other)]
            await listening.wait()
            other.send("too long", "x" * 8000)
            other.send("said", "李")
            assert await heard.get() == [["said", "李"]]
            for task in tasks:
                task.cancel()

    with closing(store_at(postgres.new_database("LATIN1"))) as store, ThreadPoolExecutor(1) as pool:
        runner = asyncio.Runner(loop_factory=NoReaders)
        pool.submit(runner.run, exchange(store.connection_settings)).result()
        pool.submit(runner.close).result()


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
    with pytest.raises(UserError, match=message):
        open_database(path)
    assert path.read_bytes() == before


def test_whoever_loses_a_race_catches_up_and_checks_again(database):
    async def race():
        one, other = (
            Room(DatabaseLog(store_at(database), Counter(), "://" in database)) for _ in range(2)
        )
        code = (await one.open(commands.open_table("pickle", 3, None, "Ada", "a"))).code
        here, there = await one.table(code), await other.table(code)
        await one.change(here, lambda table: seating.join(table, "Ben", "b"))
        table = await other.change(there, lambda table: seating.join(table, "Cy", "c"))
        assert table.names == ["Ada", "Ben", "Cy"]
        with pytest.raises(Refusal, match="taken"):
            await one.change(here, lambda table: seating.join(table, "Di", "d"))
        await asyncio.gather(one.log.close(), other.log.close())

    # Playwright keeps a loop of its own running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, race()).result()
