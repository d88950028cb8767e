"""Each page of a room's file is damaged in turn. Others play on, and a repair saves the rest."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

import pytest

from facedown.browser.binding import BrowserRoom
from facedown.core.errors import UserError
from facedown.room.host.room import Room
from facedown.room.storage.database_log import DatabaseLog
from facedown.room.storage.pages import rows_in
from facedown.room.storage.repair import repair
from facedown.room.storage.store import Row
from facedown.room.table.fold import fold_all
from facedown.room.table.refusal import Damaged
from tests.support.in_memory import MemoryStore
from tests.support.loops import in_a_loop

from .test_store import store_at

PAGE = 4096
TABLES, MOVES = 24, 12


def select(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


def damage(path, page, junk=bytes(PAGE)):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(junk)


def page_with(path, text):
    return path.read_bytes().rindex(text.encode()) // PAGE + 1


@in_a_loop
async def fill(path):
    """Games of Lucky-O. The first is finished."""
    door = BrowserRoom(MemoryStore(), print, 0)
    door.room = Room(log := DatabaseLog(store_at(str(path)), Counter(), shared=False))

    async def ask(path, token="", **body):
        return json.loads(await door.request(path, token, json.dumps(body)))

    for number in range(TABLES):
        seat = await ask("tables", game="lucky-o", name="Ada")
        at, token = f"tables/{seat['code']}", seat["token"]
        now = await ask(f"{at}/start", token)
        while now["legal"] and (number == 0 or now["decision"] < MOVES):
            now = await ask(f"{at}/moves", token, move=now["legal"][0], decision=now["decision"])
    await log.save_group("g", json.dumps(["Zoë"]), None)
    log.store.add_game("r" * 32, "pickle", json.dumps(["long"] * 2000))
    await log.close()


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    fill(path := tmp_path_factory.mktemp("whole") / "room.db")
    return path


@pytest.fixture
def path(whole, tmp_path):
    return shutil.copy(whole, tmp_path / "room.db")


def codes(path):
    oldest_first = "SELECT code FROM entries WHERE version = 1 ORDER BY rowid"
    return [code for (code,) in select(path, oldest_first)]


def test_the_pages_of_a_whole_file_give_its_rows_and_none_that_was_deleted(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA secure_delete=OFF")
        database.execute("DELETE FROM entries WHERE rowid BETWEEN 100 AND 300")
        database.execute("UPDATE entries SET rowid = -rowid WHERE rowid < 9")
    tables = ("entries", "games", "groups", "settings", "alembic_version")
    assert select(path, "PRAGMA freelist_count") > [(0,)]
    assert Counter(rows_in(path)) == Counter(
        row for table in tables for row in select(path, f"SELECT * FROM {table}")
    )


def test_a_write_that_meets_damage_fails_alone(path, caplog):
    ordered = sorted(codes(path))
    with closing(sqlite3.connect(path)) as database, database:  # So the index has many pages.
        rows = [(f"{ordered[0]}{number}",) for number in range(2000)]
        database.executemany("INSERT INTO entries VALUES (?, 1, 0, '{}', NULL)", rows)
    data, key = path.read_bytes(), f"{ordered[0]}1500".encode()
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    for number, page in enumerate(pages, 1):
        if page[0] == 10 and (key in page or key[:-1] + b"1" in page):  # A leaf of an index.
            damage(path, number)
    group = [Row(code, 999, 0, "{}") for code in (ordered[-1], f"{ordered[0]}1500", ordered[-2])]
    with closing(store_at(str(path))) as store:
        before, bad, after = store.append(group)
    assert (before, bad.code, after) == (True, "store_damaged", True)
    assert f'facedown repair --db "{path}"' in caplog.text


@pytest.mark.parametrize("table", ["entries", "games"])
def test_games_go_on_and_finish_when_the_page_for_new_rows_is_damaged(path, table):
    code, *_, last = codes(path)
    ((first_page,),) = select(path, "SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    ((newest,),) = select(path, f"SELECT body FROM entries WHERE code = '{last}' AND version = 2")
    ((version,),) = select(path, f"SELECT max(version) FROM entries WHERE code = '{code}'")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO entries VALUES ('NEWEST', 1, 0, ?, NULL)", [newest + "mark"])
    damage(path, page_with(path, newest + "mark") if table == "entries" else first_page)
    game = {"id": "new", "game": "lucky-o", "finished_at": 0, "record": "{}"}
    with closing(store_at(str(path))) as store:
        for step, finished in enumerate((None, game, None), 1):
            assert store.append([Row(code, version + step, 0, '{"kind":"end"}', finished)]) == [
                True
            ]
        assert len(store.log(code)) == version + 3


@pytest.mark.parametrize("nonsense", [b'"move":"\xff', b'"move":{{', b'"move":"?'])
def test_nonsense_inside_a_row_is_damage_too_and_is_never_quoted(path, nonsense, caplog):
    code = codes(path)[0]
    with closing(sqlite3.connect(path)) as database, database:
        spoiled = 'CAST(replace(CAST(body AS BLOB), \'"move":"\', ?) AS TEXT)'
        query = f"UPDATE entries SET body = {spoiled} WHERE code = ? AND version = 5"
        database.execute(query, (nonsense, code))
    with closing(store_at(str(path))) as store, pytest.raises(Damaged) as refused:
        fold_all(code, None, store.log(code))
    assert "facedown repair" in caplog.text
    assert '"seat"' not in caplog.text + str(refused.value)
    assert repair(path).set_back == 1
    with closing(store_at(str(path))) as store:
        table = fold_all(code, None, store.log(code))
    assert (table.version, table.match) == (5, None)  # Its record had shown every card.


@pytest.mark.slow
@pytest.mark.parametrize("junk", [bytes(PAGE), Random(1).randbytes(PAGE)], ids=["zeros", "noise"])
def test_whichever_page_is_damaged_a_repair_loses_only_what_was_on_it(whole, tmp_path, junk):
    data, all_codes = whole.read_bytes(), codes(whole)
    with closing(store_at(str(shutil.copy(whole, tmp_path / "whole.db")))) as store:
        logs = {code: store.log(code) for code in all_codes}
    records = select(whole, "SELECT id, record FROM games WHERE length(id) < 32")
    for page in range(1, len(data) // PAGE + 1):
        damage(path := shutil.copy(whole, tmp_path / f"{page}.db"), page, junk)
        with suppress(UserError), closing(store_at(str(path))) as store:
            for code in all_codes:
                with suppress(Damaged):
                    assert store.log(code) == logs[code]
        spoiled, was = path.read_bytes(), data[(page - 1) * PAGE : page * PAGE]
        assert repair(path).original.read_bytes() == spoiled
        assert select(path, "PRAGMA integrity_check") == [("ok",)]
        assert select(path, "SELECT id, record FROM games WHERE length(id) < 32") == records
        with closing(store_at(str(path))) as store:
            for code in all_codes:
                fold_all(code, None, log := store.log(code))
                assert log == logs[code] or (was[0] == 13 and code.encode() in was)
        assert repair(path).original is None
