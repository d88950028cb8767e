"""Invented games in a room: their mistakes are contained, and their files may change."""

import sqlite3
from contextlib import closing

import pytest

import facedown
from facedown.room.storage.repair import repair
from tests.support.invented import line_of, write_game
from tests.support.server import QUICK, Server, play_out, until


def rows(server):
    with closing(sqlite3.connect(server.db)) as db:
        return db.execute("SELECT * FROM entries ORDER BY code, version").fetchall()


def test_a_game_that_raises_stops_alone_and_keeps_its_moves(tmp_path):
    crashing = write_game(tmp_path, "crash", after="1 / (len(self.pile) - 3)")
    looping = write_game(tmp_path, "loop", after="while True: pass")
    flags = ["--game", crashing, "--game", looping, "--game", write_game(tmp_path)]
    with Server(tmp_path, *QUICK, *map(str, flags)) as server:
        crash, loop, sound = (server.open(game, 2) for game in ("crash", "loop", "shed"))
        for table in (crash, loop, sound):
            table.post("start", bots="expert")
            table.move()
        stopped = crash.move()
        assert f"crash.py, line {line_of(crashing, '1 /')}: ZeroDivisionError" in stopped["verdict"]
        assert str(tmp_path) not in str(stopped)
        assert "ZeroDivisionError" in server.log.read_text("utf-8")
        assert "Invented for this room: Shed" in server.greeting
        assert len(crash.get("record")["moves"]) == 3
        assert "went round 100,000 times" in loop.get()["verdict"]

        until(lambda: sound.get()["legal"])
        assert len(sound.get("advice")["advice"]) == 2
        facedown.load_game(flags[-1])
        assert play_out(sound)["view"]["winners"]
        for table, counts in ((sound, True), (crash, False)):
            result = server.http.post("/api/records/result?seat=0", json=table.get("record"))
            assert result.json()["counts"] is counts

        server.stop(kill=True)
        server.start()
        assert crash.get()["verdict"] == stopped["verdict"]


@pytest.mark.slow
def test_a_table_waits_for_its_file_and_nothing_is_deleted(tmp_path):
    flags = (*QUICK, "--game", str(write_game(tmp_path)))
    with Server(tmp_path, *flags) as server:
        ada, other = server.open("lucky-o"), server.open("lucky-o")
        ada.post("setup", game="shed")
        ada.join("Ben")
        ada.post("start")
        before = ada.move()["view"]

        def refusal_with(*flags):
            server.stop()
            server.flags = flags
            server.start()
            assert other.get()["table"]["game"] == "lucky-o"
            answer = ada.request("GET")
            assert (answer.status_code, answer.json()["error"]["code"]) == (409, "game_changed")
            return answer.json()["error"]["message"]

        stored = rows(server)
        assert "file is not loaded" in refusal_with(*QUICK)
        write_game(tmp_path, after="self.points[seat] += 1")
        assert "shed.py has changed" in refusal_with(*flags)
        server.stop()
        outcome = repair(server.db)
        assert (outcome.tables, outcome.lost, outcome.set_back, rows(server)) == (2, 0, 0, stored)
        write_game(tmp_path)
        server.start()
        assert ada.get()["view"] == before


def test_no_request_loads_a_file(server, tmp_path):
    trap = write_game(tmp_path, declare=f"open({str(tmp_path / 'sprung')!r}, 'w').close()")
    record = {"format": 1, "game": str(trap), "players": 2, "decks": [], "moves": []}
    answers = [
        server.http.post("/api/tables", json={"game": str(trap), "name": "Ada"}),
        server.http.post("/api/odds", json={"game": str(trap)}),
        server.http.post("/api/records/replay", json=record),
        server.open("lucky-o").request("POST", "setup", {"game": str(trap)}),
    ]
    assert [answer.status_code for answer in answers] == [422] * 4
    assert not (tmp_path / "sprung").exists()
