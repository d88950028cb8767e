"""The room's operations and its watchers, as a browser's worker calls them."""

import re
from collections.abc import Callable
from urllib.parse import parse_qsl

from facedown.games.invented import add_prepared
from facedown.room.host.live import LiveTable
from facedown.room.host.room import Room
from facedown.room.host.turns import Timing
from facedown.room.operations import OPERATIONS
from facedown.room.operations.operation import Call, Visitor
from facedown.room.table.model import digest
from facedown.room.table.refusal import Refusal
from facedown.room.table.snapshot import to_json

from .indexed_db import IndexedDbLog, Store

_ROUTES = [
    (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", each.path)), each)
    for each in OPERATIONS.values()
]


class Page:
    """One of the page's subscriptions to a table. It stands where a server has a socket."""

    live: LiveTable | None = None
    heard = 0.0

    def __init__(self, token: str | None, send: Callable[[str], None]) -> None:
        self.token, self._send = token, send

    def show(self, snapshot: str) -> None:
        self._send(snapshot)

    note = show

    def dismiss(self, refusal: Refusal) -> None:
        self._send(to_json(refusal.body))


class BrowserRoom:
    """The empty text stands for no token, or for no body and so a GET."""

    def __init__(self, store: Store, send: Callable[[int, str], None], pace: float) -> None:
        add_prepared()
        self.room = Room(IndexedDbLog(store), Timing(pace, bots_need_audience=True))
        self._send = send
        self._pages: dict[int, Page] = {}

    async def request(self, address: str, token: str, body: str) -> str:
        path, _, query = address.partition("?")
        try:
            for route, operation in _ROUTES:
                if operation.method == ("POST" if body else "GET") and (
                    at := route.fullmatch(path)
                ):
                    asked = at.groupdict(), dict(parse_qsl(query)), body
                    return await operation.run(self.room, Visitor(), _digest(token), *asked)
            raise Refusal("not_found", "There is nothing at this address.")
        except Refusal as refusal:
            return to_json(refusal.body)

    async def watch(self, number: int, code: str, token: str) -> None:
        page = self._pages[number] = Page(_digest(token), lambda text: self._send(number, text))
        call = Call(self.room, Visitor(), page.token, {"code": code}, None)
        try:
            await call.find_table()
            if number in self._pages:  # The page may have moved on meanwhile.
                self.room.watch(call.live, page)
                page.live = call.live
        except Refusal as refusal:
            page.dismiss(refusal)

    async def unwatch(self, number: int) -> None:
        if (page := self._pages.pop(number, None)) and page.live:
            page.heard = self.room.clock.monotonic()
            self.room.unwatch(page.live, page)

    async def notice(self, code: str) -> None:
        """Another tab has changed this table."""
        if (live := self.room.tables.get(code)) and live.watched:
            await self.room.table(code)


def _digest(token: str) -> str | None:
    return digest(token) if token else None
