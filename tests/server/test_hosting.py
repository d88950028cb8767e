"""What docs/hosts/hosting.md tells an operator to do."""

import json
import logging
import re
import select
import shlex
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import pytest
import typer

from facedown.cli.serving import serve
from facedown.room.storage.store import Row
from facedown.room.table.commands import open_table
from facedown.server.process.logs import _Json, _Text
from tests.room.test_store import store_at
from tests.support.nginx import HOSTING, NGINX, Nginx
from tests.support.postgres import free_port
from tests.support.server import QUICK, Client, Server, play_out

from .test_durability import FIXTURES, assert_holds

pytestmark = pytest.mark.slow

PAGE = HOSTING.read_text(encoding="utf-8")
UNIT = re.search(r"```ini\n(.*?)```", PAGE, re.DOTALL)[1]


def test_a_room_is_copied_dumped_restored_and_played_on(postgres, here, home):
    expected = json.loads((FIXTURES / "stored-1/expected.json").read_text(encoding="utf-8"))
    shutil.copy(FIXTURES / "stored-1/room.db", home)
    postgres.run("createdb", "facedown")
    copy = re.search("^facedown (copy-db .*)", PAGE, re.MULTILINE)[1]
    words = copy.replace("postgresql:///facedown", postgres.url("facedown")).split()
    assert "every table replays" in here(*words).stdout
    assert "has a room in it already" in here(*words).stderr
    for line in re.findall("^(?:pg_dump|createdb|pg_restore) .*", PAGE, re.MULTILINE):
        postgres.run(*shlex.split(line))
    with Server(home, *QUICK, "--expire-days=100000", db=postgres.url("restored")) as server:
        for table in expected["tables"]:
            seats = [Client(server, table["code"], token) for token in table["tokens"]]
            assert_holds(snapshot := seats[0].get(), table["snapshot"])
            assert not snapshot["view"] or play_out(*seats)["over"]
        for game_id in expected["finished"]:
            assert server.http.get(f"/api/games/{game_id}/record").is_success


def test_a_room_with_any_names_is_copied_into_latin1(postgres, here, home):
    url, entry = postgres.new_database("LATIN1"), open_table("pickle", 2, None, "李 🂡", "a")
    with closing(store_at("room.db")) as old:
        old.append([Row("ABCDEF", 1, 0, json.dumps(entry, ensure_ascii=False))])
    assert here("copy-db", "room.db", url).returncode == 0
    with closing(store_at(url)) as new:
        assert new.log("ABCDEF")[0]["name"] == "李 🂡"


def test_a_damaged_room_is_not_half_copied(postgres, here, home):
    url = postgres.new_database()
    shutil.copy(FIXTURES / "stored-1/room.db", home / "good.db")
    with sqlite3.connect(shutil.copy(home / "good.db", home / "bad.db")) as bad:
        bad.execute("DELETE FROM entries WHERE version = 1")
    assert "is damaged" in here("copy-db", "bad.db", url).stderr
    assert here("copy-db", "good.db", url).returncode == 0


@pytest.mark.skipif(not NGINX, reason="nginx is not installed, so the hosting recipe is untested.")
def test_the_units_settings_serve_behind_the_nginx_recipe(postgres, tmp_path):
    settings = dict(re.findall("^Environment=(FACEDOWN_[^C].*?)=(.*)", UNIT, re.MULTILINE))
    with (
        Server(tmp_path, db=postgres.new_database(), **settings | {"FACEDOWN_PORT": "1"}) as server,
        Nginx.in_front_of(tmp_path, [free_port(), server.port, free_port()]) as nginx,
        httpx.Client(
            base_url=nginx.url, headers={"Host": "cards.example.org"}, trust_env=False
        ) as web,
    ):
        code = web.post("/api/tables", json={"game": "pickle", "name": "Ada"}).json()["code"]
        link = web.get(f"/api/tables/{code}/invitation").json()["link"]
        assert link == f"https://cards.example.org/#/t/{code}"
        assert [http.get("/metrics").status_code for http in (web, server.http)] == [404, 200]


@pytest.mark.skipif(not NGINX, reason="nginx is not installed, so the hosting recipe is untested.")
def test_all_of_nginxs_workers_together_keep_the_servers_level(tmp_path):
    with ExitStack() as stack:
        keep = stack.enter_context
        held = {keep(socket.create_server(("127.0.0.1", 0))): 0 for _ in range(3)}
        nginx = keep(Nginx.in_front_of(tmp_path, [each.getsockname()[1] for each in held]))
        for _ in range(60):
            page = keep(socket.create_connection(("127.0.0.1", nginx.port)))
            page.sendall(b"GET / HTTP/1.1\r\nHost: cards.example.org\r\n\r\n")
            (chosen,), _, _ = select.select(held, [], [], 20)
            keep(chosen.accept()[0])
            held[chosen] += 1
            assert max(held.values()) - min(held.values()) <= 1


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed.")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "facedown@8061.service"
    unit.write_text(UNIT.replace("/opt/facedown/bin", str(Path(sys.executable).parent)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, check=False)
    assert (done.returncode, b"facedown@" in done.stderr) == (0, False), done.stderr


def test_every_setting_is_a_flag_and_a_variable_and_metrics_are_off_by_default(server):
    app = typer.Typer(add_completion=False)
    app.command()(serve)
    named = {each.name: each.envvar for each in typer.main.get_command(app).params}
    assert named.pop("games") is None  # Only the command line runs a game's file.
    assert named == {name: f"FACEDOWN_{name.upper()}" for name in named}
    assert server.http.get("/metrics").status_code == 404


@pytest.mark.parametrize("formatter", [_Json(), _Text()])
def test_what_an_exception_says_stays_out_of_the_log(formatter):
    try:
        raise ValueError("You don't have " + "7H")
    except ValueError:
        record = logging.makeLogRecord(
            {"msg": "Failed.\nhandle: 7H", "exc_info": sys.exc_info(), "levelname": "ERROR"}
        )
    line = formatter.format(record)
    assert ("ValueError" in line, "test_hosting.py" in line, "7H" in line) == (True, True, False)
