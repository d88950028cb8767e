"""Nothing is lost: not to a kill, a full disk or the passing of time."""

import contextlib
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil
import pytest

import facedown
from tests.support.server import FACEDOWN, QUICK, Client, Server, play_out, until

FIXTURES = Path(__file__).parents[1] / "fixtures"


def started(server, game, **options):
    host = server.open(game, **options)
    host.post("start")
    return host


def test_after_a_kill_every_acknowledged_move_is_there(tmp_path):
    with Server(tmp_path, *QUICK) as server:
        hosts = [started(server, "right-or-wrong", target=100) for _ in range(6)]
        acknowledged = {}

        def keep_moving(host):
            with contextlib.suppress(httpx.TransportError):
                for decision in range(99):
                    acknowledged[host] = host.post("moves", move="above 1", decision=decision)

        with ThreadPoolExecutor(6) as pool:
            moving = pool.map(keep_moving, hosts)
            until(lambda: len(acknowledged) == 6 and acknowledged[hosts[0]]["decision"] > 10)
            server.stop(kill=True)
            list(moving)
        server.start()
        for host, last in acknowledged.items():
            assert (
                host.get(f"events?after={last['event_count'] - 2}")["events"][:2] == last["events"]
            )
            # The move that was in flight may or may not be stored. Sending it again settles it.
            again = host.post("moves", move="above 1", decision=last["decision"])
            assert again["view"]["rounds"] == last["decision"] + 1


@pytest.mark.slow
def test_a_bot_that_was_due_at_a_kill_moves_after_it(tmp_path):
    with Server(tmp_path, "--bot-pace", "1000") as server:
        host = started(server, "color-game")
        waiting = host.move()
        server.stop(kill=True)
        server.flags = QUICK
        server.start()
        assert waiting["view"]["to_act"] == [1]
        assert play_out(host)["game_id"] == waiting["game_id"]


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can cap another process's files.")
@pytest.mark.slow
def test_a_full_disk_gives_a_clear_error_and_no_half_made_move(tmp_path):
    with Server(tmp_path, *QUICK) as server:
        host = started(server, "lucky-o")
        before = host.move()
        process = psutil.Process(server.process.pid)
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (Path(f"{server.db}-wal").stat().st_size, roomy[1]))
        answer = host.request("POST", "moves", {"move": "suit H", "decision": 1})
        assert answer.status_code == 503
        assert "full" in answer.json()["error"]["message"]
        assert host.get() == before
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        after = host.post("moves", move="suit H", decision=1)
        server.stop(kill=True)
        server.start()
        assert host.get() == after


def test_an_idle_table_leaves_memory_and_comes_back_the_same(tmp_path):
    with Server(tmp_path, *QUICK, "--idle", "0.2") as server:
        host = started(server, "lucky-o")
        before = host.move()
        until(lambda: server.http.get("/api/health").json()["tables"] == 0)
        assert host.get() == before


@pytest.mark.slow
def test_an_abandoned_table_expires_and_its_finished_game_is_kept(tmp_path):
    with Server(tmp_path, *QUICK, "--idle", "0.1", "--expire-days", "0.00001") as server:
        host = started(server, "water-sharks")
        game_id = play_out(host)["game_id"]
        until(lambda: time.sleep(0.5) or host.request("GET").status_code == 404)
        assert facedown.loads(server.http.get(f"/api/games/{game_id}/record").text).over


@pytest.mark.slow
def test_a_backup_of_a_live_room_can_be_served(server, tmp_path):
    host = started(server, "lucky-o")
    before = host.move()
    backup = [*FACEDOWN, "backup", tmp_path / "room.db", "--db", server.db]
    subprocess.run(backup, check=True, capture_output=True)
    host.move()
    assert b"exists already" in subprocess.run(backup, check=False, capture_output=True).stderr
    with Server(tmp_path, *QUICK) as copy:
        assert Client(copy, host.code, host.token).get() == before


def test_tokens_and_tickets_are_stored_only_as_hashes(server):
    host = server.open("pickle")
    secrets = (host.token, host.join("Ben").token, host.post("tickets")["ticket"])
    with contextlib.closing(sqlite3.connect(server.db)) as database:
        stored = "".join(database.iterdump())
    assert host.code in stored
    assert not any(secret in stored for secret in secrets)


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("stored-*")), ids=lambda path: path.name)
def test_what_a_release_stored_opens_whole(folder, tmp_path):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    game = facedown.load(folder / "record.json")
    assert [game.over, list(game.scores)] == expected["record"]
    shutil.copy(folder / "room.db", tmp_path)
    with Server(tmp_path, *QUICK, "--expire-days", "100000") as server:
        for table in expected["tables"]:
            seats = [Client(server, table["code"], token) for token in table["tokens"]]
            snapshot = seats[0].get()
            assert_holds(snapshot, table["snapshot"])
            for action, body in table.get("first", ()):
                seats[0].post(action, **body)
            if snapshot["view"]:
                assert play_out(*seats)["over"]
        for group_id, group in expected.get("groups", {}).items():
            assert_holds(server.http.get(f"/api/groups/{group_id}").json(), group)
        for game_id, scores in expected["finished"].items():
            record = server.http.get(f"/api/games/{game_id}/record").text
            assert list(facedown.loads(record).scores) == scores


def assert_holds(now, then):
    """Later versions may add fields, and must keep these."""
    if isinstance(then, dict):
        for name, value in then.items():
            assert_holds(now[name], value)
    elif isinstance(then, list):
        for item, value in zip(now, then, strict=True):
            assert_holds(item, value)
    else:
        assert now == then


@pytest.mark.skipif(not psutil.POSIX, reason="It sends a POSIX signal.")
def test_a_closed_socket_leaves_nothing_of_ours_for_a_full_collection(tmp_path):
    counting = (
        "import gc, signal, sys; from facedown.cli import main\n"
        "gc.collect, full = lambda n=2: 0, gc.collect\n"
        "gc.set_debug(gc.DEBUG_SAVEALL)\n"
        "def report(*_):\n"
        "    full()\n"
        "    print('found', {type(each).__module__ for each in gc.garbage}, file=sys.stderr)\n"
        "signal.signal(signal.SIGUSR1, report)\n"
        "main()"
    )
    server = Server(tmp_path, *QUICK)
    server.command = [sys.executable, "-c", counting]
    with server:
        host = started(server, "lucky-o")
        with host.socket() as socket:
            socket.recv(5)
        until(lambda: not host.person()["connected"])
        server.process.send_signal(signal.SIGUSR1)
        until(lambda: "found" in server.log.read_text())
    assert "facedown.server" not in server.log.read_text()


@pytest.mark.slow
def test_a_sealed_choice_and_an_evening_outlive_a_kill(tmp_path):
    with Server(tmp_path, *QUICK) as server:
        host = server.open("color-game")
        guest = host.join("Ben")
        host.post("evening", games=["lucky-o", "pickle"])
        host.post("evening/next", number=1)
        guest.move("rank Q")
        server.stop(kill=True)
        server.start()
        assert guest.get()["chosen"] == "rank Q"
        host.move()
        now = guest.get()
        assert now["view"]["last"]["call"] == "rank Q"
        assert now["table"]["evening"]["games"] == ["lucky-o", "pickle"]
