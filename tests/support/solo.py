"""One person's table in a room in memory, with bots in any other seats."""

from typing import Any

from tests.support.in_memory import MemoryStore, Tab


class Solo:
    async def open(self, game: str, players: int | None = None, pace: float = 0) -> "Solo":
        self.tab = Tab(MemoryStore(), pace, bots_need_audience=False)
        seated = await self.tab.ask(
            "tables", body={"game": game, "players": players, "name": "Ada"}
        )
        self.code, self.token = seated["code"], seated["token"]
        return self

    async def post(self, action: str, **body: object) -> Any:
        return await self.tab.ask(f"tables/{self.code}/{action}", self.token, body)

    async def get(self, what: str = "") -> Any:
        return await self.tab.ask(f"tables/{self.code}/{what}".rstrip("/"), self.token)

    async def turn(self) -> Any:
        """The snapshot once the bots have moved."""
        while not ((now := await self.get())["legal"] or now["over"]):
            await self.tab.clock.skip(1)
        return now

    async def move(self, choice: int = 0) -> Any:
        now = await self.turn()
        return await self.post("moves", move=now["legal"][choice], decision=now["decision"])

    async def finish(self) -> Any:
        """Play on to the end, and give the record."""
        while not (await self.turn())["over"]:
            await self.move()
        return await self.get("record")

    async def result(self, record: object, seat: int = 0) -> Any:
        return await self.tab.ask(f"records/result?seat={seat}", body=record)
