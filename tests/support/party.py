"""Many people at one table, in a room in memory."""

from typing import Any

from tests.support.in_memory import MemoryStore, Tab


class Party:
    """People are numbered as they come, from the host's 0."""

    async def open(self, game: str, people: int, mode: str = "together", **more: Any) -> "Party":
        self.tab = Tab(MemoryStore(), 1, bots_need_audience=False)
        seated = await self.tab.ask("tables", body={"game": game, "name": "P0"})
        self.code, self.tokens = seated["code"], [seated["token"]]
        await self.post(0, "setup", mode=mode, **more)
        for _ in range(people - 1):
            await self.join()
        return self

    async def join(self) -> Any:
        body = {"name": f"P{len(self.tokens)}", "wait": True}
        seated = await self.tab.ask(f"tables/{self.code}/seats", body=body)
        self.tokens += [seated["token"]] if "token" in seated else []
        return seated

    def restart(self) -> None:
        self.tab = Tab(self.tab.store, 1, bots_need_audience=False)

    async def post(self, who: int, action: str, **body: object) -> Any:
        return await self.tab.ask(f"tables/{self.code}/{action}", self.tokens[who], body)

    async def get(self, who: int | None, what: str = "") -> Any:
        token = "" if who is None else self.tokens[who]
        return await self.tab.ask(f"tables/{self.code}/{what}".rstrip("/"), token)

    async def choose(self, who: int, pick: int = 0) -> Any:
        now = await self.get(who)
        if legal := now.get("legal"):
            move = legal[pick % len(legal)]
            return await self.post(who, "moves", move=move, decision=now["decision"])
        return now

    async def finish(self) -> Any:
        while not (now := await self.get(0))["over"]:
            for who in range(len(self.tokens)):
                await self.choose(who, who)
            await self.tab.clock.skip(1)
        return now
