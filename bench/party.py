"""Forty people choose within one second, round after round: how soon each is answered.

A time runs from sending a move until the snapshot that confirms it. A TV watches too. The peer is
one person alone at an ordinary table, at the same pace. The clients share the server's machine.
"""

import asyncio
import json
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import QUICK, Client, Server

ROUNDS = 25


async def wait_for(socket: ClientConnection, wanted: str, value: object) -> Any:
    while (message := json.loads(await socket.recv())).get(wanted) != value:
        pass
    return message


async def person(socket: ClientConnection, luck: Random, spread: float) -> list[float]:
    times, now = [], json.loads(await socket.recv())
    for decision in range(ROUNDS):
        while not now.get("legal"):
            now = json.loads(await socket.recv())
        await asyncio.sleep(luck.random() * spread)
        sent = time.perf_counter()
        await socket.send(json.dumps({"move": luck.choice(now["legal"]), "decision": decision}))
        now = await wait_for(socket, "decision", decision + 1)
        times.append(1000 * (time.perf_counter() - sent))
    return times


async def measure(name: str, clients: list[Client], spread: float) -> None:
    server, code = clients[0].server, clients[0].code
    url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/live"
    async with AsyncExitStack() as stack:
        sockets = []
        for client in [*clients, clients[0].spectator()]:
            sockets.append(
                await stack.enter_async_context(connect(url, proxy=None, max_queue=None))
            )
            await sockets[-1].send(json.dumps({"token": client.token, "extras": True}))
        playing = (person(each, Random(n), spread) for n, each in enumerate(sockets[:-1]))
        times = [each for part in await asyncio.gather(*playing) for each in part]
    cuts, size = quantiles(times, n=100), len(clients[0].request("GET").content)
    print(f"{name:28} p50 {cuts[49]:5.1f} ms   p99 {cuts[98]:5.1f} ms   a snapshot {size:6,} bytes")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *QUICK) as server:
        alone = server.open("lucky-o")
        alone.post("start")
        asyncio.run(measure("One person at Lucky-o", [alone], 0.05))
        for game, people in (("lucky-o", 10), ("lucky-o", 40), ("color-game", 40)):
            host = server.open(game)
            host.post("setup", mode="together")
            clients = [host, *(host.join(f"Guest {n}") for n in range(1, people))]
            host.post("start")
            asyncio.run(measure(f"{people} at {game}", clients, people / 40))


if __name__ == "__main__":
    main()
