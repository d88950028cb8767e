"""Running the server: the database, the port, the greeting, and uvicorn."""

import contextlib
import hashlib
import logging
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import orjson
import uvicorn
from sqlalchemy import URL

from facedown.bots.advice import compile_in_background
from facedown.core.errors import UserError
from facedown.room.host.clock import Clock
from facedown.room.host.room import Room
from facedown.room.host.turns import Timing
from facedown.room.host.workers import ServerWorkers
from facedown.room.storage.database import describe, locate, open_database
from facedown.room.storage.database_log import DatabaseLog
from facedown.room.storage.store import Store
from facedown.room.table.refusal import Refusal
from facedown.server.addresses import Addresses, is_loopback, read_public_url
from facedown.server.app import create_app
from facedown.server.context import Context
from facedown.server.middleware.rate_limits import RateLimits
from facedown.server.middleware.request_checks import LARGEST_MESSAGE
from facedown.server.routes.sockets import PING_SECONDS, PONG_SECONDS
from facedown.server.sharing.doors import Doors
from facedown.server.sharing.tunnel import SHARING, find_program

from .banner import greet
from .logs import start_log
from .many_sockets import EVENT_LOOP, allow_many_sockets
from .ports import AlreadyRunning, listen

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int | None = None
    db: str | None = None
    public_url: str | None = None
    rate_limits: bool = True
    browser: bool = False
    timing: Timing = field(default_factory=Timing)
    metrics: bool = False
    proxies: str | None = None  # Whose X-Forwarded-For is believed.
    drain: float = 5
    log_format: str | None = None
    log_level: str | None = None
    share: bool = False


def _encode(value: object) -> str:
    return orjson.dumps(value).decode()


def _open_room(place: Path | URL, timing: Timing) -> tuple[Room, DatabaseLog]:
    engine, counts = open_database(place), Counter[str]()
    parts = timing, ServerWorkers(counts), Clock(), _encode, counts
    if isinstance(place, Path):
        database = DatabaseLog(Store(engine), counts, shared=False)
        return Room(database, *parts), database
    from facedown.room.cluster.room import SharedRoom
    from facedown.room.storage.postgres import SharedStore

    store = SharedStore(engine)
    database = DatabaseLog(store, counts, shared=True)
    return SharedRoom(database, *parts, store=store), database


def serve(settings: Settings) -> None:
    """Serve until interrupted. A UserError says what is wrong with the settings."""
    public_url = read_public_url(settings.public_url) if settings.public_url else None
    if settings.share and public_url:
        raise UserError("--share makes a public link of its own, so leave out --public-url.")
    tunnel, place = find_program() if settings.share else None, locate(settings.db)
    room, database = _open_room(place, settings.timing)
    store, shared = database.store, database.shared
    as_json = (settings.log_format or ("json" if shared else "text")) == "json"
    start_log(as_json, settings.log_level or ("info" if shared else "warning"))
    # A copy of a database is another room, and so is the same path on another machine.
    where = "" if shared else ascii(place)
    identity = hashlib.sha256(f"{store.setting('room')} {where}".encode()).hexdigest()[:32]
    remembered = None if shared else int(store.setting("port") or 0) or None
    try:
        listener = listen(settings.host, settings.port, remembered, None if shared else identity)
    except AlreadyRunning as running:
        addresses = Addresses(settings.host, running.port)
        if public_url or tunnel or not is_loopback(settings.host):
            raise UserError(
                f"This room is already running at {addresses.local}. "
                "Stop it with Ctrl-C, then start it this way. Its games will go on."
            ) from None
        greet(addresses, settings.browser, already_running=True)
        return
    addresses = Addresses(settings.host, listener.getsockname()[1], public_url)
    if (
        not shared
        and addresses.port != remembered
        and (settings.port is None or remembered is None)
    ):
        with contextlib.suppress(Refusal):  # With a full disk, people can still look at games.
            store.remember("port", str(addresses.port))
    context = Context(room, database, RateLimits(settings.rate_limits), addresses, identity)
    doors = Doors(context, lambda: configure(app, lifespan="off"), tunnel)
    if is_loopback(settings.host) and not (public_url or settings.proxies or shared):
        context.open_to_network = doors.open_to_network
    app = create_app(context, doors, settings.metrics, settings.drain)
    configure = partial(
        uvicorn.Config,
        loop=EVENT_LOOP,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        proxy_headers=bool(public_url or tunnel or settings.proxies),
        forwarded_allow_ips=settings.proxies,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    # The socket is listening, so a request that comes before uvicorn is up just waits for it.
    greet(addresses, settings.browser)
    if tunnel:
        print(SHARING)
    print(f"\nGames are kept in {describe(place)}\nPress Ctrl-C to close the room.", flush=True)
    log.info("Serving.", extra={"port": addresses.port})
    allow_many_sockets()
    compile_in_background()
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(configure(app)).run([listener])
