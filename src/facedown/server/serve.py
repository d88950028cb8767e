"""Running the server: the database, the port, the greeting, and uvicorn."""

import contextlib
import gc
import hashlib
import logging
from dataclasses import dataclass, field

import uvicorn

from facedown.games.advising import compile_in_background
from facedown.room.database import locate, open_database
from facedown.room.refusal import Refusal
from facedown.room.room import Room
from facedown.room.store import Store
from facedown.room.turns import Timing

from .addresses import Addresses, is_loopback, read_public_url
from .app import create_app
from .caps import Caps
from .context import Context
from .greeting import greet
from .guard import LARGEST_MESSAGE
from .ports import AlreadyRunning, listen
from .wire import Wire


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int | None = None
    db: str | None = None
    public_url: str | None = None
    rate_limits: bool = True
    browser: bool = False
    timing: Timing = field(default_factory=Timing)


def serve(settings: Settings) -> None:
    """Serve until interrupted. A ValueError says what is wrong with the settings."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    public_url = read_public_url(settings.public_url) if settings.public_url else None
    path = locate(settings.db)
    store = Store(open_database(path))
    # A copy of a database is another room, and so is the same path on another machine.
    identity = hashlib.sha256(f"{store.setting('room')} {path!a}".encode()).hexdigest()[:32]
    remembered = int(store.setting("port") or 0) or None
    try:
        listener = listen(settings.host, settings.port, remembered, identity)
    except AlreadyRunning as running:
        addresses = Addresses(settings.host, running.port)
        if public_url or not is_loopback(settings.host):
            raise ValueError(
                f"This room is already running at {addresses.local}. "
                "Stop it with Ctrl-C, then start it this way. Its games will go on."
            ) from None
        greet(addresses, "Facedown is already running at", settings.browser, guests=False)
        return
    addresses = Addresses(settings.host, listener.getsockname()[1], public_url)
    if addresses.port != remembered and (settings.port is None or remembered is None):
        with contextlib.suppress(Refusal):  # With a full disk, people can still look at games.
            store.remember("port", str(addresses.port))
    context = Context(Room(store, settings.timing), Caps(settings.rate_limits), addresses, identity)
    config = uvicorn.Config(
        create_app(context),
        ws=Wire,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        proxy_headers=public_url is not None,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    # The socket is listening, so a request that comes before uvicorn is up just waits for it.
    greet(addresses, "Facedown is open at", settings.browser)
    print(f"\nGames are kept in {path}\nPress Ctrl-C to close the room.", flush=True)
    compile_in_background()
    # The collector need not keep walking through the libraries, nor run after every few moves.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
