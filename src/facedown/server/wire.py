"""uvicorn's WebSocket protocol, with a short cut for the messages that a table trades most.

Through ASGI, a broadcast costs a task switch for each socket, and each message that comes in costs
two system calls to pause and resume reading. A `Wire` needs neither.
"""

import asyncio
import socket
import struct
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

STALL_SECONDS = 5
SEND_BUFFER = 64 * 1024
_TEXT = 0x81  # RFC 6455: a whole text message. A server's frames are not masked.


class Http(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # It refers back to us. See memory.py.


class Wire(WebSocketsSansIOProtocol):
    _stalled: asyncio.TimerHandle | None = None
    _held_back: bytes | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Left alone, the kernel would buffer megabytes for a client that has stopped reading.
        raw = cast(socket.socket, transport.get_extra_info("socket"))
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # This and the scope would each keep a cycle. See memory.py.

    async def run_asgi(self) -> None:
        await super().run_asgi()
        cast(dict[str, object], self.scope).clear()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"]["wire"] = self

    def handle_text(self, event: Frame) -> None:
        if event.fin and self.queue.empty():  # With nothing waiting, reading need not pause.
            self.queue.put_nowait({"type": "websocket.receive", "bytes": bytes(event.data)})
        else:
            super().handle_text(event)

    def push(self, text: bytes, keep: bool = False) -> None:
        """Send now. To a client that is behind, only the newest message to `keep` is sent later."""
        if self._stalled:
            self._held_back = text if keep else self._held_back
            return
        # A group of moves is worked out first and written after. Taking turns at the two would
        # chill the processor's caches, and wake each reader for one message at a time.
        if not _outbox:
            self.loop.call_soon(flush)
        _outbox.append((self, _header(len(text)) + text))

    def pause_writing(self) -> None:
        super().pause_writing()
        # Closing politely would wait for ever for the buffer to empty.
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()
        held_back, self._held_back, self._stalled = self._held_back, None, None
        if held_back:
            self.push(held_back, keep=True)


_outbox: list[tuple[Wire, bytes]] = []


def flush() -> None:
    for wire, frame in _outbox:
        if not (wire.close_sent or wire.transport.is_closing()):
            wire.transport.write(frame)
    _outbox.clear()


def _header(length: int) -> bytes:
    if length < 126:
        return bytes((_TEXT, length))
    if length < 65536:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)
