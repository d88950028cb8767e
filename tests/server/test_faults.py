"""A real server meets another program's lock, a damaged page, its caps, and a change of date."""

import json
import os
import shlex
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.room.test_damage import damage, page_with
from tests.room.test_store import store_at
from tests.support.server import QUICK, Server, play_out, until

from .test_durability import started
from .test_shared import next_with

pytestmark = pytest.mark.slow

FAKETIME = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)


def logged(server, words):
    return until(lambda: next((x for x in server.log.read_text().split("\n") if words in x), None))


def test_a_lock_is_waited_for_at_the_start_and_told_of_later(tmp_path):
    server = Server(tmp_path, *QUICK)
    store_at(str(server.db)).close()
    with closing(sqlite3.connect(server.db)) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        server.launch()
        logged(server, "Waiting until it lets go")
    try:
        host = started(server.wait(), "lucky-o")
        with closing(sqlite3.connect(server.db)) as other, host.socket(extras=True) as socket:
            other.execute("BEGIN IMMEDIATE")
            socket.send(json.dumps(move := {"move": "suit H", "decision": 0}))
            to_all = next_with(socket, lambda message: message.get("type") == "store")["message"]
            told = next_with(socket, lambda message: "error" in message)["error"]["message"]
            assert told == to_all
            assert told.startswith("Another program has locked the server's database.")
            assert host.refusal("moves", **move) == (503, "store_unavailable")
            assert host.get()["decision"] == 0
        assert host.post("moves", **move)["decision"] == 1
        said = server.log.read_text()
        assert (said.count("Nothing can be stored"), said.count("can be written again")) == (1, 1)
    finally:
        server.__exit__()


def test_other_tables_play_on_past_a_damaged_page_and_the_logs_advice_mends_it(tmp_path, here):
    with Server(tmp_path, *QUICK) as server:
        hosts = [started(server, "lucky-o") for _ in range(40)]
        lucky, unlucky = hosts[0], hosts[-1]
        game_id = unlucky.get()["game_id"]
        server.stop()
        damage(server.db, page_with(server.db, game_id))  # The page to which all new rows go.
        server.start()
        assert unlucky.refusal("moves", move="suit H", decision=0) == (503, "store_damaged")
        with unlucky.socket() as socket:
            assert "Tell whoever runs the room" in socket.recv(20)
            with pytest.raises(ConnectionClosed, match="4503"):
                socket.recv(20)
        end, newcomer = play_out(lucky), started(server, "lucky-o")
        advice = shlex.split(logged(server, "is damaged").partition("run: facedown ")[2])
        assert "facedown repair" in here("backup", tmp_path / "copy.db", "--db", server.db).stderr
        assert "Stop the room" in here(*advice).stderr
        moved = newcomer.move()
        server.stop(kill=True)  # The latest moves are only in the write-ahead log.
        assert "You can start the room again" in here(*advice).stdout
        server.start()
        assert (lucky.get(), newcomer.get()) == (end, moved)
        assert lucky.get("record")["moves"]
        assert here("backup", tmp_path / "copy.db", "--db", server.db).returncode == 0


def test_a_full_room_refuses_what_is_new_and_its_host_can_make_space(tmp_path, database, here):
    with Server(tmp_path, *QUICK, "--idle", "0.4", db=database) as server:
        post, storage = server.http.post, lambda *flags: here("storage", "--db", database, *flags)
        done, playing = started(server, "lucky-o"), started(server, "water-sharks")
        game_id, record = play_out(done)["game_id"], done.get("record")
        shared = post("/api/records/share", json=record).json()
        group = post("/api/groups", json={"names": ["Ann"]}).json()["id"]
        another = record | {"names": ["Ben"]}

        storage("--cap", "0")
        logged(server, "facedown storage")
        refused = [
            post("/api/tables", json={"game": "pickle", "name": "Ada"}),
            done.request("POST", "start", {}),
            post("/api/groups", json={"names": ["Ann"]}),
            post("/api/records/share", json=another),
        ]
        assert {(r.status_code, r.json()["error"]["code"]) for r in refused} == {(409, "room_full")}
        assert server.http.get(f"/api/games/{play_out(playing)['game_id']}/record").is_success
        assert post("/api/records/share", json=record).json() == shared
        assert post(f"/api/groups/{group}", json={"names": ["Bo"]}).is_success

        with closing(store_at(database)) as store:
            store.add_game("f" * 32, "pickle", " " * 1_000_000)
        assert "Shared reviews        1.0 MB of 1\n" in storage("--cap", "1").stdout
        until(lambda: done.request("POST", "start", {}).is_success)
        assert "shared reviews" in post("/api/records/share", json=another).text
        old = ("--delete", "reviews", "--older-than")
        assert "Deleted 0 shared reviews" in storage(*old, "1", "--yes").stdout
        assert "this deletes 2 shared reviews" in storage(*old, "0").stdout
        assert "Deleted 2 shared reviews" in storage(*old, "0", "--yes").stdout
        until(lambda: post("/api/records/share", json=another).is_success)
        assert server.http.get(f"/api/games/{game_id}/record").is_success


if sys.platform == "linux":

    @pytest.mark.skipif(not FAKETIME, reason="libfaketime is not installed.")
    def test_a_real_change_of_date_times_nobody_out_and_expires_nothing(tmp_path):
        def set_date(offset):
            (tmp_path / "next").write_text(offset)
            os.replace(tmp_path / "next", tmp_path / "date")

        set_date("+0")
        faked = {
            "LD_PRELOAD": str(FAKETIME),
            "FAKETIME_TIMESTAMP_FILE": str(tmp_path / "date"),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        }
        # libfaketime shifts the deadline of time.sleep even on the monotonic clock, and it fails.
        sleeping = (
            "import select, time; time.sleep = lambda seconds: select.select([], [], [], seconds)\n"
            "from facedown.cli import main; main()"
        )
        server = Server(tmp_path, *QUICK, **faked)
        server.command = [sys.executable, "-c", sleeping]
        with server, closing(store_at(str(server.db))) as store:
            idle, timed = started(server, "lucky-o"), started(server, "lucky-o")
            with timed.socket(extras=True) as socket:
                began = time.monotonic()
                timed.post("timer", seconds=5)
                set_date("+400d")
                timed.post("lock", locked=True)
                after = next_with(socket, lambda message: message.get("decision"), 30)
                assert time.monotonic() - began >= 5
                assert after["table"]["deadline"] > time.time() + 399 * 24 * 3600
            server.stop()
            store.remember("idle_tables", "")
            server.start()
            until(lambda: store.setting("idle_tables"))  # It has looked for tables to delete.
            assert idle.get()["decision"] == 0
