"""A seat at a table in a room, kept through any loss of the connection."""

import asyncio
import time
from collections.abc import Collection, Sequence
from contextlib import aclosing, suppress
from dataclasses import fields, replace
from typing import Any

from facedown.core.contract.advice import Advice
from facedown.core.errors import IllegalMove, UserError, quote
from facedown.core.events import ToldEvent
from facedown.core.moves import Move
from facedown.core.view import View
from facedown.games import find, named
from facedown.terminal.reports.odds import settings

from .client import Client, Refused, Unreachable, pauses
from .seat import TAKEN_BACK, UNDO, Quit, Seat

RECONNECTING = "The connection is lost. Trying again…"
LONG_LIST = 20


def _taken_back(before: dict[str, Any], after: dict[str, Any]) -> bool:
    """Whether a game with a new id is the one that was being played."""
    if not before or before["over"] or not after["table"].get("practice"):
        return False
    return bool(before["table"]["commitment"] == after["table"]["commitment"])


class RemoteSeat(Seat):
    commands = {  # noqa: RUF012
        "start": "deal, if you are the host",
        "sit": "take a free seat, or take yours back from a bot",
        "leave": "give up your seat for good",
        **UNDO,
    }

    def __init__(self, client: Client, name: str, token: str, games: int | None) -> None:
        super().__init__()
        self.snapshot: dict[str, Any] = {}
        self._client, self._name, self._token, self._games = client, name, token, games
        self._finished: set[str] = set()
        self._told = 0
        self._clock_ahead = 0.0
        self._taking = asyncio.Lock()
        self.left = False
        self.connected: Collection[int] = ()  # People's ids.

    async def arrive(self, must_sit: bool) -> None:
        """Take the seat. Somebody who finds none may watch."""
        client = self._client
        await self._take(await client.ask(""))
        if client.link.watch:
            return
        try:
            await self._sit()
        except Refused as refusal:
            if refusal.code != "table_full" or must_sit:
                raise
            self.log.append(f"{refusal} Type 'sit' when there is room.")

    async def _sit(self) -> None:
        client, token = self._client, self._token
        if client.token is None:
            ticket = client.link.ticket
            asked = {"ticket": ticket} if ticket else {"name": self._name}
            await client.ask("claims" if ticket else "seats", asked | {"token": token})
            await client.sign(token)
        await self._take(await client.ask("return", {}))

    async def run(self) -> None:
        try:
            await self._listen()
        except Refused as refusal:
            if refusal.code != "bad_token":
                raise
            if not self.left:
                raise UserError("You no longer have a seat at this table.") from None

    async def _listen(self) -> None:
        first = True
        async with aclosing(self._client.messages()) as messages:
            async for message in messages:
                if message is None:
                    first, self.notice = True, RECONNECTING
                    self.changed()
                elif "type" in message:
                    self._hear(message)
                else:
                    await self._take(message, trusted=first)
                    first = False
                    if self._games and len(self._finished) >= self._games:
                        return

    def _hear(self, note: dict[str, Any]) -> None:
        if note["type"] == "pong":
            self._clock_ahead = note["time"] - time.time()
        elif note["type"] == "store":
            trouble = note.get("message", RECONNECTING)
            self.notice = self._what_is_amiss() if note["answers"] else trouble
        elif note["type"] == "presence":
            self.connected = note["connected"]
        elif note["type"] == "reaction":
            self.log.append(f"{self.names[note['seat']]}: {note['reaction']}")
        self.changed()

    async def _take(self, snapshot: dict[str, Any], trusted: bool = False) -> None:
        """A new socket's first snapshot is `trusted`: it counts though its version be older."""
        async with self._taking:
            if not {"version", "table", "view"} <= snapshot.keys():
                raise Unreachable(f"What answers at {self._client.link.room} is no Facedown room.")
            if not trusted and snapshot["version"] < self.snapshot.get("version", 0):
                return
            if snapshot["game_id"] != self.snapshot.get("game_id"):
                self._told, self.seen = 0, len(self.log)
                if _taken_back(self.snapshot, snapshot):
                    self._told = snapshot["event_count"] - len(snapshot["events"])
                    watching = snapshot["seat"] is None
                    self.log.append("A move was taken back." if watching else TAKEN_BACK)
            events, table = await self._events_up_to(snapshot), snapshot["table"]
            if snapshot["over"] and self.view and not self.view.over:
                self._finished.add(snapshot["game_id"])
            self._tell_of_new_host(snapshot)
            if not named(table["game"]):
                raise UserError(
                    f"This table plays {quote(table['game'])}, which is not installed here. "
                    "Open its link in a browser, or give the game's file with --game."
                )
            self.view = snapshot["view"] and self._read_view(snapshot["view"])
            self.snapshot, self.game = snapshot, find(table["game"]).info.id
            self.names = [person["name"] if person else "" for person in table["seats"]]
            self.connected = [p["id"] for p in table["seats"] if p and p["connected"]]
            self.lobby, self.notice = self._lobby(), self._what_is_amiss()
            self.note(events, snapshot["seat"])
            self._told = snapshot["event_count"]
            self.changed()

    def _read_view(self, data: dict[str, Any]) -> View:
        """Of a long list that has only grown, such as a hand's bets, only the end is read."""
        before = self.snapshot.get("view") or {}
        grown = {
            name: len(old)
            for name, old in before.items()
            if isinstance(old, list) and len(old) > LONG_LIST and hasattr(self.view, name)
            if before["game"] == data.get("game") and (data.get(name) or [])[: len(old)] == old
        }
        view = View.from_json(data | {name: data[name][known:] for name, known in grown.items()})
        whole = {name: getattr(self.view, name) + getattr(view, name) for name in grown}
        return replace(view, **whole) if whole else view

    def _tell_of_new_host(self, snapshot: dict[str, Any]) -> None:
        table = snapshot["table"]
        if table["host"] == self.snapshot.get("table", table)["host"]:
            return
        for seat, person in enumerate(table["seats"]):
            if person and person["id"] == table["host"]:
                who = "You are" if seat == snapshot["seat"] else f"{person['name']} is"
                self.log.append(f"{who} the host now.")

    async def _events_up_to(self, snapshot: dict[str, Any]) -> list[ToldEvent]:
        """A snapshot has only the latest. Any before those are a courtesy, if they can be had."""
        events = snapshot["events"]
        if snapshot["event_count"] - len(events) > self._told:
            with suppress(Unreachable, Refused):
                more = await self._client.ask(f"events?after={self._told}")
                events = more["events"] if more["game_id"] == snapshot["game_id"] else events
        return [each for each in events if self._told < each["n"] <= snapshot["event_count"]]

    @property
    def person(self) -> dict[str, Any] | None:
        seat = self.snapshot["seat"]
        return None if seat is None else self.snapshot["table"]["seats"][seat]

    @property
    def hosting(self) -> bool:
        return bool(self.person and self.person["id"] == self.snapshot["table"]["host"])

    def _lobby(self) -> list[str]:
        table = self.snapshot["table"]
        lines = [settings(table["game"], len(table["seats"]), table["options"]), ""]
        for person in table["seats"]:
            notes = person and [
                *["you"] * (person is self.person),
                *["host"] * (person["id"] == table["host"]),
                *["bot"] * (not person["human"]),
            ]
            name = person["name"] if person else "(free)"
            lines.append(f"{name} ({', '.join(notes)})" if notes else name)
        return lines

    def _what_is_amiss(self) -> str:
        if self.person and self.person["bot"] and self.view and not self.view.over:
            return "A bot is playing for you. Type 'sit' to take over."
        return str(self.snapshot["table"]["notice"] or "")

    def heading(self) -> str:
        deadline, who = self.snapshot["table"]["deadline"], self.person
        left = max(0, round(deadline - time.time() - self._clock_ahead)) if deadline else None
        parts = [super().heading(), f"table {self.snapshot['code']}", *["watching"] * (not who)]
        return " · ".join(parts + [f"{left} s left"] * (left is not None))

    def prompt(self) -> str:
        if self.view and not self.view.over:
            return super().prompt()
        ended, game = (f"{super().prompt()} ", "another") if self.view else ("", "the cards")
        return ended + (
            f"Type 'start' to deal {game}." if self.hosting else f"The host will deal {game}."
        )

    async def play(self, move: Move) -> None:
        """It is sent until it is answered. The room takes a repeat for what it is."""
        body, seen = {"move": move, "decision": self.snapshot["decision"]}, len(self.log)
        for pause in pauses():
            try:
                answer = await self._client.ask("moves", body)
            except Unreachable:
                await asyncio.sleep(pause)
            except Refused as refusal:
                if refusal.code == "illegal_move":
                    raise IllegalMove(str(refusal)) from None
                if refusal.code != "wrong_decision":
                    raise
                await self._take(await self._client.ask(""))
                raise UserError("The table had moved on, so that move was not made.") from None
            else:
                self.seen = seen
                return await self._take(answer)
        return None

    async def advice(self) -> Sequence[Advice]:
        given = (await self._client.ask("advice"))["advice"]
        return [
            Advice(**{field.name: each[field.name] for field in fields(Advice)}) for each in given
        ]

    async def command(self, word: str) -> None:
        if word == "sit":
            await self._sit()
        elif not self.person:
            raise UserError("You are only watching. Type 'sit' to take a seat, or 'quit'.")
        elif word == "start":
            await self._take(await self._client.ask("start", {}))
        elif word == "undo":
            decision = self.snapshot["decision"]
            await self._take(await self._client.ask("take-back", {"decision": decision}))
        else:
            self.left = True
            try:
                await self._client.ask("leave", {})
            except UserError:
                self.left = False
                raise
            raise Quit

    async def hand_over(self, person: int) -> None:
        with suppress(Refused, Unreachable):
            await self._client.ask(f"people/{person}/host", {})

    def ready_for(self, typed: str | None) -> bool:
        if typed is None:
            return self.due or not self.view or self.view.over or not self.person
        return self.due or typed in (*self.commands, "quit", "exit", "help", "rules", "log")
