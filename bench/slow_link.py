"""A relay on loopback that behaves like a slow phone connection, and counts what comes down it."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

PACKET = 1460


@dataclass
class Direction:
    """Every connection's packets queue for the one line."""

    bits_per_second: float
    delay: float
    carried: int = 0
    free_at: float = 0.0

    def arrival(self, size: int, earliest: float) -> float:
        self.carried += size
        self.free_at = max(self.free_at, time.monotonic()) + 8 * size / self.bits_per_second
        return max(self.free_at, earliest) + self.delay

    async def carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, earliest: float
    ) -> None:
        packets: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def read() -> None:
            with suppress(ConnectionError):
                while packet := await source.read(PACKET):
                    packets.put_nowait((self.arrival(len(packet), earliest), packet))
            packets.put_nowait((0, b""))

        async def write() -> None:
            while (due := await packets.get())[1]:
                await asyncio.sleep(due[0] - time.monotonic())
                sink.write(due[1])
            sink.close()

        await asyncio.gather(read(), write())


@dataclass
class Link:
    url: str
    down: Direction


@contextmanager
def slow_link(port: int, round_trip: float, bits_per_second: float) -> Iterator[Link]:
    """Opening a connection takes a round trip, as TCP's does. No packet is lost."""
    up, down = (Direction(bits_per_second, round_trip / 2) for _ in range(2))

    async def relay(asked: asyncio.StreamReader, answers: asyncio.StreamWriter) -> None:
        opened = time.monotonic() + round_trip
        answered, requests = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(up.carry(asked, requests, opened), down.carry(answered, answers, 0))

    async def close() -> None:
        server.close()
        if relays := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(relays, timeout=5)

    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    starting = asyncio.start_server(relay, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield Link(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", down)
    finally:
        asyncio.run_coroutine_threadsafe(close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
