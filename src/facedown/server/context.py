"""What the routes share, and what the server knows of whoever sends a request."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from facedown.room.host.room import Room
from facedown.room.operations.operation import Visitor
from facedown.room.storage.database_log import DatabaseLog
from facedown.room.table.refusal import Refusal

from .addresses import Addresses, is_loopback
from .middleware.rate_limits import RateLimits, network_of
from .qr import qr_rows

if TYPE_CHECKING:
    from .routes.sockets import Guest

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-")


@dataclass
class Context:
    room: Room
    log: DatabaseLog
    limits: RateLimits
    addresses: Addresses
    identity: str
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    open_to_network: Callable[[], None] | None = None  # Where that can be done while it runs.
    guests: set["Guest"] = field(default_factory=set)  # One for each open socket.


class WebVisitor(Visitor):
    def __init__(self, context: Context, request: HTTPConnection) -> None:
        self._context, self._request = context, request
        self.address = request.client.host if request.client else ""
        self.network = network_of(self.address)

    def link(self, path: str = "") -> str | None:
        base = self._context.addresses.for_guests(self._request.headers["host"])
        return base and base + path

    def qr(self, link: str | None) -> list[str] | None:
        return qr_rows(link) if link else None

    @property
    def can_open(self) -> bool:
        """A proxy or a tunnel connects from this machine too, but gives itself away."""
        headers, context = self._request.headers, self._context
        named = urlsplit(f"//{headers['host']}").hostname or ""
        local = is_loopback(self.address) and is_loopback(named)
        direct = not any(name.startswith(_PROXY_HEADERS) for name in headers)
        return local and direct and bool(context.open_to_network) and not context.addresses.lan()

    def open_to_network(self) -> None:
        if self.can_open and self._context.open_to_network:
            self._context.open_to_network()
        elif not self._context.addresses.lan():
            super().open_to_network()

    def check_stranger(self) -> None:
        self._context.limits.before_guess(self.address)

    @contextmanager
    def counting_guesses(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.code in ("no_such_table", "bad_ticket"):
                self.check_stranger()
                self._context.limits.wrong_guess(self.address)
            raise
