"""Nobody gets in where they don't belong, and nobody takes more than their share."""

import contextlib
import json
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from facedown.server.middleware.rate_limits import SOCKETS
from tests.support.server import Client, Server, until


def live_url(client):
    return f"ws://127.0.0.1:{client.server.port}/api/tables/{client.code}/live"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9999"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(server, headers, status):
    body = {"game": "pickle", "name": "Ada"}
    assert server.http.post("/api/tables", json=body, headers=headers).status_code == status


def test_another_sites_page_cannot_open_a_socket(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(live_url(server.open("pickle")), origin="https://elsewhere.example", proxy=None)


def test_the_page_has_a_strict_policy(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("host", "sockets"),
    [
        ("192.168.1.7:8000", " ws://192.168.1.7:8000 wss://192.168.1.7:8000"),
        ("localhost", " ws://localhost wss://localhost"),
        ("[::1]:8000", ""),
        ("localhost/; img-src *", ""),
    ],
)
def test_the_policy_names_the_rooms_own_sockets_for_safari_15(server, host, sockets):
    policy = server.http.get("/", headers={"Host": host}).headers["content-security-policy"]
    assert f"connect-src 'self'{sockets}; manifest-src" in policy


def test_the_policy_names_the_public_address_whatever_host_a_proxy_sends(tmp_path):
    with Server(tmp_path, "--public-url", "https://cards.example.org/club") as server:
        policy = server.http.get("/").headers["content-security-policy"]
    assert " wss://cards.example.org;" in policy


def test_a_request_over_16_kib_is_refused_whether_or_not_it_says_its_length(server):
    for content in (b" " * 16_385, iter([b" " * 9000] * 2)):
        assert server.http.post("/api/tables", content=content).status_code == 413
    assert server.http.post("/api/tables", content=b" " * 16_384).status_code == 422


def test_a_socket_message_over_16_kib_closes_the_socket(server):
    with connect(live_url(server.open("pickle")), proxy=None) as live:
        live.send(" " * 16_385)
        with pytest.raises(ConnectionClosed, match="1009"):
            live.recv(5)


@pytest.mark.slow
def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(server):
    host = server.open("color-game", 26)
    guest = host.join("Ben")
    for _ in range(24):
        host.post("bots")
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    raw.connect(("127.0.0.1", server.port))
    with connect(live_url(host), sock=raw, max_queue=1, close_timeout=0.1) as deaf:
        deaf.send(json.dumps({"token": guest.token}))
        until(lambda: guest.person()["connected"])
        for _ in range(300):
            host.post("setup")
        until(lambda: not guest.person()["connected"], seconds=12)


@pytest.mark.slow
def test_the_caps_spare_40_people_and_stop_a_flood(tmp_path):
    def flood(attempt):
        return [attempt().status_code for _ in range(450)].index(429)

    with Server(tmp_path) as server, contextlib.ExitStack() as sockets:
        host = server.open("pickle")
        for _ in range(SOCKETS):
            assert "version" in json.loads(sockets.enter_context(host.socket()).recv(5))
        assert (
            json.loads(sockets.enter_context(connect(live_url(host), proxy=None)).recv(5))["error"][
                "code"
            ]
            == "too_many"
        )
        body = {"game": "pickle", "name": "Ada"}
        assert flood(lambda: server.http.post("/api/tables", json=body)) >= 160
        assert flood(lambda: Client(server, "AAAAAA").request("GET")) >= 160
        assert host.spectator().request("GET").status_code == 429
        assert host.post("start")["view"]


def test_the_caps_can_be_lifted(server):
    assert {Client(server, "AAAAAA").request("GET").status_code for _ in range(250)} == {404}


@pytest.mark.slow
def test_schemathesis_finds_no_fault(server, tmp_path):
    """Once with made-up codes, and once as the host of a real table."""
    host = server.open("pickle", 8)
    seated = f'headers = {{ Authorization = "Bearer {host.token}" }}\n'
    seated += f'[parameters]\n"path.code" = "{host.code}"\n'
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    for settings in ("", seated):
        (tmp_path / "schemathesis.toml").write_text(settings)
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--checks", f"{checks},response_schema_conformance", "--seed", "1"]
        command += ["--max-examples", "10", "--phases", "examples,coverage,fuzzing"]
        command += [
            "--exclude-path",
            "/api/address/network",
        ]  # It would open the room to the Wi-Fi.
        command += ["--include-path-regex", "code"] if settings else []
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stdout + run.stderr
        assert "Test cases:" in run.stdout
    assert server.http.get("/api/address").json()["base"] is None
