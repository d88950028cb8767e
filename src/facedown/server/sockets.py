"""The live socket: a snapshot at once, and another after each change."""

import asyncio
import contextlib
import socket
import time
from typing import cast

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from facedown.room.live import LiveTable, Watcher
from facedown.room.refusal import Refusal
from facedown.room.snapshot import to_json
from facedown.room.table import digest

from .bodies import Hello
from .context import address_of, context_of
from .errors import STATUS, error_text, malformed

router = APIRouter()

HELLO_SECONDS = 10
STALL_SECONDS = 5
SEND_BUFFER = 64 * 1024


class ImpatientProtocol(WebSocketsSansIOProtocol):
    """Drops a client that has stopped reading. Closing politely would wait for it for ever."""

    _stalled: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Left alone, the kernel would buffer megabytes before we noticed.
        raw = cast(socket.socket, transport.get_extra_info("socket"))
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()


@router.websocket("/api/tables/{code}/live")
async def live_socket(websocket: WebSocket, code: str) -> None:
    context = context_of(websocket)
    with contextlib.suppress(WebSocketDisconnect):
        await websocket.accept()
        try:
            with context.caps.socket(address_of(websocket)):
                hello = await _hello(websocket)
                token = None if hello.token is None else digest(hello.token)
                live = await context.table(websocket, code, token)
                watcher = Watcher(token, hello.extras)
                with context.room.watching(live, watcher):
                    await _converse(websocket, live, watcher)
        except Refusal as refusal:
            await websocket.send_text(error_text(refusal))
            await websocket.close(4000 + STATUS[refusal.code], refusal.code)


async def _receive(websocket: WebSocket) -> str | bytes:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _hello(websocket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return Hello.model_validate_json(await _receive(websocket))
    except TimeoutError:
        raise Refusal("malformed", 'First send {"token": ...}, or {} to watch.') from None
    except ValidationError as error:
        raise malformed(error.errors()[0]) from None


async def _converse(websocket: WebSocket, live: LiveTable, watcher: Watcher) -> None:
    listening = asyncio.create_task(_listen(websocket, watcher))
    listening.add_done_callback(lambda _: watcher.wake.set())
    sent = 0
    try:
        while not listening.done():
            watcher.wake.clear()
            if live.table.version > sent:
                sent = live.table.version
                await websocket.send_text(live.snapshot(live.seat_of(watcher.token)))
            while watcher.notes:
                await websocket.send_text(watcher.notes.popleft())
            await watcher.wake.wait()
    finally:
        listening.cancel()


async def _listen(websocket: WebSocket, watcher: Watcher) -> None:
    """A page can't see the protocol's own pings, so it sends its own to learn that we are here."""
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            if await _receive(websocket) == "ping":
                watcher.note(to_json({"type": "pong", "time": time.time()}))
