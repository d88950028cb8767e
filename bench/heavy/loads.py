"""What the room is asked for. Each function returns when it has the whole answer."""

import asyncio
import itertools
import json
from typing import Any

import httpx
from websockets.asyncio.client import connect

from tests.support.long_games import PLAYERS
from tests.support.server import Client, Server

COMING_AT_ONCE = 200


def _client(server: Server) -> httpx.Client:
    """There is no TLS, and twenty clients that load certificates would take both cores."""
    url = f"{server.url}/api/records/"
    return httpx.Client(base_url=url, trust_env=False, verify=False, timeout=900)


def whole_replay(server: Server, record: bytes) -> None:
    with _client(server) as http, http.stream("POST", "replay?seat=0", content=record) as answer:
        for _ in answer.raise_for_status().iter_raw():
            pass


def paged_replay(server: Server, record: bytes) -> None:
    """A room that has no pages sends everything as the first."""
    with _client(server) as http:
        for page in itertools.count():
            path = f"replay?seat=0&page={page}"
            found = http.post(path, content=record).raise_for_status().json()
            if found["frames"][-1]["move"] is None:
                return


def review(server: Server, record: bytes) -> None:
    with _client(server) as http:
        while http.post("review?seat=0", content=record).raise_for_status().json()["pending"]:
            pass


def result(server: Server, record: bytes) -> None:
    with _client(server) as http:
        http.post("result?seat=0", content=record).raise_for_status()


def long_table(server: Server, record: bytes) -> Client:
    """A table at which nearly all of this record has been played."""
    fields: dict[str, Any] = json.loads(record)
    host = server.open(fields["game"], PLAYERS, **fields["options"])
    seats = [host, *(host.join(f"Guest {seat}") for seat in range(1, PLAYERS))]
    host.post("start")
    decisions = [0] * PLAYERS
    for seat, move in fields["moves"][:-PLAYERS]:
        seats[seat].post("moves", move=move, decision=decisions[seat])
        decisions[seat] += 1
    return host


def come_back(seats: list[Client]) -> None:
    """As pages do after a restart: four to a table, each opening a socket and reading its log.

    They share one thread. A thread for each would take the cores from the room that is measured.
    """
    waiting, url = iter(seats * 4), seats[0].server.url

    async def pages() -> None:
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=300) as http:
            for seat in waiting:
                table = f"{url}/api/tables/{seat.code}"
                async with connect(f"ws{table.removeprefix('http')}/live", proxy=None) as socket:
                    await socket.send(json.dumps({"token": seat.token}))
                    after = max(json.loads(await socket.recv())["event_count"] - 2, 0)
                    headers = {"Authorization": f"Bearer {seat.token}"}
                    answer = await http.get(f"{table}/events?after={after}", headers=headers)
                    answer.raise_for_status()

    async def everybody() -> None:
        await asyncio.gather(*(pages() for _ in range(COMING_AT_ONCE)))

    asyncio.run(everybody())
