"""The same scripts get the same answers and refusals from every way of hosting a room."""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest

from facedown.room.operations import OPERATIONS
from tests.room import scripts
from tests.support.in_memory import MemoryStore, Tab
from tests.support.loops import in_a_loop
from tests.support.server import QUICK, Server

SCRIPTS = [module.name for module in iter_modules(scripts.__path__)]
# These differ from one run to the next, whatever the host.
BY_CHANCE = {"code", "token", "ticket", "game_id", "commitment", "deadline", "ended"}
OF_THE_HOST = {"can_open"}


class Script:
    """Sends requests, and writes down the answers."""

    def __init__(self, send):
        self._send, self.answers, self.asked = send, [], set()

    async def __call__(self, path, token="", body=None, refusal=None):
        answer = await self._send(path, token, body)
        assert answer.get("error", {}).get("code") == refusal, (path, answer)
        self.answers.append(answer if refusal else _steady(answer))
        self.asked.add(("GET" if body is None else "POST", path.partition("?")[0]))
        return answer


def _steady(answer):
    if isinstance(answer, dict):
        return {
            n: bool(part) if n in BY_CHANCE else _steady(part)
            for n, part in answer.items()
            if n not in OF_THE_HOST
        }
    return answer


@in_a_loop
async def run(script, send):
    await import_module(f"{scripts.__name__}.{script}").script(asked := Script(send))
    return asked


def over_http(server):
    async def send(path, token, body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        return server.http.request(method, f"/api/{path}", headers=headers, json=body).json()

    return send


@pytest.fixture(scope="module")
def shared_server(postgres, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), *QUICK, db=postgres.new_database()) as running:
        yield running


@pytest.mark.parametrize("script", SCRIPTS)
def test_sqlite_postgresql_and_the_browser_answer_alike(script, server, shared_server):
    in_browser = run(script, Tab(MemoryStore()).ask).answers
    for hosted in (server, shared_server):
        assert run(script, over_http(hosted)).answers == in_browser


def test_the_scripts_try_every_operation():
    asked = set().union(*(run(script, Tab(MemoryStore()).ask).asked for script in SCRIPTS))
    for operation in OPERATIONS.values():
        if operation.name == "open_to_network":  # Only a server can. See test_doors.py.
            continue
        route = re.sub(r"{\w+}", "[^/]+", operation.path)
        assert any(m == operation.method and re.fullmatch(route, p) for m, p in asked), route
