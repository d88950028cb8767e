"""Clients that play real games through nginx, retrying as the page does."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

import facedown

from .history import History

PATIENCE, THINKING = 2.0, 0.15
# Each has two clients. The last has a third person, who never moves and is timed out.
TABLES: list[dict[str, Any]] = [
    {"game": "pickle", "players": 3, "options": {"hand_size": 3}},
    {"game": "guess-that-card", "players": 4, "options": {"hands": 4}},
    {"game": "color-game", "players": 4},
    {"game": "water-sharks", "players": 3},
]


class Crowd:
    def __init__(self, http: httpx.AsyncClient, luck: Random) -> None:
        self.http, self.luck = http, luck
        self.histories: list[History] = []
        self.sockets: set[ClientConnection] = set()
        self.counts: Counter[str] = Counter()
        self.dealing = True

    async def ask(self, path: str, token: str | None = None, body: object = None) -> Any:
        """Sent until there is an answer, which may be a refusal."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while True:
            with suppress(httpx.TransportError):
                method = "GET" if body is None else "POST"
                answer = await self.http.request(method, f"/api/{path}", json=body, headers=headers)
                if answer.status_code < 500:
                    return answer.json()
            self.counts["retries"] += 1
            await asyncio.sleep(0.1 + 0.2 * self.luck.random())

    async def keep_playing(self, kind: int) -> None:
        while self.dealing:
            with suppress(LookupError):  # The table has vanished, which the checker will find.
                await self._play(TABLES[kind % len(TABLES)])
            kind += 1

    async def _play(self, settings: dict[str, Any]) -> None:
        host = await self.ask("tables", None, settings | {"name": "Ann"})
        path, timed = f"tables/{host['code']}", settings["game"] == "water-sharks"
        self.histories.append(history := History(host["code"]))
        tokens = {"Ann": host["token"], "Ben": secrets.token_hex(16)}
        await self.ask(f"{path}/seats", None, {"name": "Ben", "token": tokens["Ben"]})
        if timed:
            await self.ask(f"{path}/seats", None, {"name": "Cy", "token": secrets.token_hex(16)})
            await self.ask(f"{path}/timer", host["token"], {"seconds": 5})
        await self.ask(f"{path}/start", host["token"], {})
        history.game_id = (await self.ask(path))["game_id"] or ""
        if history.game_id:
            players = (Player(self, history, name, token, timed) for name, token in tokens.items())
            await asyncio.gather(*(player.play() for player in players), return_exceptions=True)


class Player:
    def __init__(self, crowd: Crowd, history: History, name: str, token: str, timed: bool) -> None:
        self._crowd, self._history, self._name, self._token = crowd, history, name, token
        self._timed = timed
        self._path = f"tables/{history.code}"
        self._now: dict[str, Any] = {"version": 0, "legal": [], "over": False}
        self._changed = asyncio.Event()
        self._socket: ClientConnection | None = None

    def _see(self, seen: dict[str, Any], at_least: int, afresh: bool = False) -> None:
        self._history.saw(seen, at_least)
        if afresh or seen["version"] > self._now["version"]:
            self._now = seen
            self._changed.set()

    async def _listen(self) -> None:
        crowd = self._crowd
        url = f"ws://{crowd.http.base_url.netloc.decode()}/api/{self._path}/live"
        while True:
            at_least, afresh = self._history.newest, True
            with suppress(OSError, WebSocketException):
                async with connect(
                    url,
                    proxy=None,
                    open_timeout=PATIENCE,
                    ping_interval=1,
                    ping_timeout=PATIENCE,
                    close_timeout=0.1,
                ) as socket:
                    self._socket = socket
                    crowd.sockets.add(socket)
                    try:
                        await socket.send(json.dumps({"token": self._token}))
                        async for text in socket:
                            if "version" in (seen := json.loads(text)):
                                self._see(seen, at_least, afresh)
                                at_least, afresh = seen["version"], False
                    finally:
                        crowd.sockets.discard(socket)
            crowd.counts["reconnections"] += 1
            await asyncio.sleep(0.1 + 0.2 * crowd.luck.random())

    async def play(self) -> None:
        """It waits on its socket alone, so a server that fails to push a move stalls the game."""
        listening = asyncio.create_task(self._listen())
        try:
            while not self._now["over"]:
                self._changed.clear()
                if self._now["legal"]:
                    await asyncio.sleep(THINKING * self._crowd.luck.random())
                    await self._move(self._now)
                else:
                    await self._changed.wait()
        finally:
            listening.cancel()

    async def _move(self, now: dict[str, Any]) -> None:
        if not now["legal"]:
            return
        history, luck, key = self._history, self._crowd.luck, (self._name, now["decision"])
        bot = facedown.bot("medium", luck.getrandbits(32))
        history.sent[key] = move = bot.choose(facedown.View.from_json(now["view"]))
        body = {"move": move, "decision": now["decision"]}
        if not self._timed and luck.random() < 0.5 and await self._by_socket(body):
            history.acknowledged.add(key)
            return
        at_least = history.newest
        answer = await self._crowd.ask(f"{self._path}/moves", self._token, body)
        if "error" in answer:
            self._crowd.counts["refused"] += 1
            answer = await self._crowd.ask(self._path, self._token)
            self._see(answer, at_least, afresh=True)
            return
        self._see(answer, at_least)
        # Where the timer made the very same move first, the answer says so.
        if not answer["table"]["seats"][answer["seat"]]["timed_out"]:
            history.acknowledged.add(key)

    async def _by_socket(self, body: dict[str, Any]) -> bool:
        with suppress(TimeoutError, WebSocketException):
            async with asyncio.timeout(1):
                if self._socket:
                    await self._socket.send(json.dumps(body))
                    while self._now["decision"] <= body["decision"]:
                        self._changed.clear()
                        await self._changed.wait()
                    return True
        return False
