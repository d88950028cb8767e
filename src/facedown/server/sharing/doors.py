"""The ways in that can open while the room runs."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

import uvicorn

from facedown.core.errors import UserError
from facedown.room.table.refusal import Refusal
from facedown.server import addresses as own
from facedown.server.context import Context
from facedown.server.process.banner import tell_of_link
from facedown.server.process.ports import listen_beside

from .tunnel import Tunnel


class _SideServer(uvicorn.Server):
    """It serves the same application on another address. Signals are the first server's."""

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Doors:
    def __init__(
        self, context: Context, configure: Callable[[], uvicorn.Config], tunnel: str | None
    ) -> None:
        self._context, self._configure, self._tunnel = context, configure, tunnel
        self._sides: dict[_SideServer, asyncio.Task[None]] = {}

    def open_to_network(self) -> None:
        """Listen on this machine's own addresses too, until the room is closed."""
        addresses = self._context.addresses
        if not (found := own.lan_addresses()):
            raise Refusal("not_allowed", "This computer is on no network just now.")
        for address in (each for each in found if each not in addresses.opened):
            try:
                listener = listen_beside(address, addresses.port)
            except UserError as error:
                raise Refusal("not_allowed", str(error)) from None
            side = _SideServer(self._configure())
            self._sides[side] = asyncio.create_task(side.serve([listener]))
            addresses.opened.append(address)
            print(f"On this network:  {own.url_of(address, addresses.port)}", flush=True)
        self._tell_tables()

    def _link_changed(self, link: str | None) -> None:
        self._context.addresses.public_url = link
        self._tell_tables()
        if link:
            tell_of_link(link)

    def _tell_tables(self) -> None:
        self._context.addresses.answers_to.cache_clear()
        for live in self._context.room.tables.values():
            live.announce({"type": "address"})

    async def run(self) -> None:
        """Until it is cancelled. The tunnel ends with the process."""
        loop = asyncio.get_running_loop()

        def changed(link: str | None) -> None:
            with contextlib.suppress(RuntimeError):  # The room has closed.
                loop.call_soon_threadsafe(self._link_changed, link)

        if self._tunnel:
            Tunnel(self._tunnel, self._context.addresses.local, changed)
        try:
            await loop.create_future()
        finally:
            for side in self._sides:
                side.should_exit = True
            await asyncio.gather(*self._sides.values())
