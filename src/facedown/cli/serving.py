"""`facedown serve`, and the commands that look after its database."""

import math
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from facedown.bots.advice import limitation
from facedown.core.errors import UserError, listed, quote
from facedown.core.extras import shell_words
from facedown.core.text.words import count
from facedown.games import LISTED

from .arguments import GameFiles


def _setting(name: str, help_text: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(metavar=metavar, envvar=f"FACEDOWN_{name}", help=help_text, **more)


def _seconds(name: str, help_text: str, least: float = 0.05) -> Any:
    return _setting(name, help_text, "SECONDS", min=least)


Database = Annotated[
    str | None,
    _setting("DB", "A file, or postgresql://... By default, in your data folder.", "URL-OR-PATH"),
]


@contextmanager
def _reporting_refusals() -> Iterator[None]:
    from facedown.room.table.refusal import Damaged, Refusal

    try:
        yield
    except Damaged:  # The store has just logged what to do.
        raise UserError("That must be done before this command can go on.") from None
    except Refusal as refusal:
        raise UserError(str(refusal)) from None


def serve(
    host: Annotated[
        str | None, _setting("HOST", "The address to listen on: 127.0.0.1 if none.", "H")
    ] = None,
    port: Annotated[
        int | None,
        _setting("PORT", "By default, the last one used, or 8052.", "P", min=0, max=65535),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="FACEDOWN_LAN", help="Let in friends on this network.")
    ] = False,
    share: Annotated[
        bool,
        typer.Option("--share", envvar="FACEDOWN_SHARE", help="Get a public link, by cloudflared."),
    ] = False,
    public_url: Annotated[
        str | None, _setting("PUBLIC_URL", "The room's address behind a proxy or a tunnel.", "URL")
    ] = None,
    proxies: Annotated[
        str | None,
        _setting("PROXIES", "Proxies on other machines, as addresses or networks.", "A,B,..."),
    ] = None,
    db: Database = None,
    cache: Annotated[
        str | None, _setting("CACHE", "Where compiled experts are kept.", "FOLDER")
    ] = None,
    rate_limits: Annotated[
        bool, _setting("RATE_LIMITS", "Lift the caps only for a load test.")
    ] = True,
    browser: Annotated[bool, _setting("BROWSER", "Open the page.")] = False,
    metrics: Annotated[bool, _setting("METRICS", "Serve Prometheus figures at /metrics.")] = False,
    log_format: Annotated[
        Literal["text", "json"] | None,
        _setting("LOG_FORMAT", "By default, json on PostgreSQL.", case_sensitive=False),
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"] | None,
        _setting(
            "LOG_LEVEL", "By default, info on PostgreSQL and else warning.", case_sensitive=False
        ),
    ] = None,
    drain: Annotated[
        float, _seconds("DRAIN", "On PostgreSQL, the time to send sockets away in.", 0)
    ] = 5,
    bot_pace: Annotated[
        float, _seconds("BOT_PACE", "The usual pause before a bot moves.", 0)
    ] = 0.9,
    host_absence: Annotated[
        float, _seconds("HOST_ABSENCE", "How long a host may keep people waiting.")
    ] = 120,
    idle: Annotated[float, _seconds("IDLE", "How long an unused table stays in memory.")] = 120,
    expire_days: Annotated[
        float,
        _setting(
            "EXPIRE_DAYS", "Days of serving for which an unused table is kept.", "DAYS", min=0.00001
        ),
    ] = 30,
    games: GameFiles = None,
) -> None:
    """Serve the page and the API."""
    from facedown.room.host.turns import Timing
    from facedown.server.process import serve as server

    times = (bot_pace, host_absence, idle, expire_days * 24 * 3600)
    if not all(map(math.isfinite, (*times, drain))):
        raise UserError("A time must be an ordinary number.")
    if cache:
        os.environ["FACEDOWN_CACHE"] = cache  # The process that compiles reads it too.
    for game in LISTED:
        if found := limitation(game):
            print(found.with_remedy(), file=sys.stderr)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        host.encode("idna")  # As binding would, with an error that it doesn't explain.
    except UnicodeError:
        raise UserError(f"Can't listen on {quote(host)}: it is not an address.") from None
    usual = host, port, db, public_url, rate_limits, browser, Timing(*times)
    with _reporting_refusals():
        server.serve(server.Settings(*usual, metrics, proxies, drain, log_format, log_level, share))


def copy_db(
    source: Annotated[str, typer.Argument(metavar="FROM", help="The room's SQLite file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="An empty postgresql:// database.")],
) -> None:
    """Move a room from SQLite to PostgreSQL, and check the copy. Stop its server first."""
    from facedown.room.storage.copying import copy_room
    from facedown.room.storage.database import (
        COMMAND_PATIENCE,
        describe,
        locate,
        open_database,
        require_file,
    )

    old, new = locate(source), locate(target)
    if not isinstance(old, Path) or isinstance(new, Path):
        raise UserError("Name the SQLite file first, and then a postgresql:// address.")
    require_file(old)
    copied = copy_room(open_database(old, COMMAND_PATIENCE), open_database(new))
    things = [count(copied[f"{name}s"], name) for name in ("table", "game", "group")]
    print(f"Copied {', '.join(things)} to {describe(new)}")
    print("Every row was read back and matches, and every table replays.")


def backup(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="By default, a dated file right here.")
    ] = None,
    db: Database = None,
) -> None:
    """Copy the room's database, even while it is being played on."""
    from facedown.room.storage.backup import back_up
    from facedown.room.storage.database import locate

    dated = time.strftime("facedown-%Y-%m-%d-%H%M%S.db")
    target = Path(dated) if file is None else file / dated if os.path.isdir(file) else file
    back_up(locate(db), target)
    print(f"The copy is in {target}\nTo serve it: facedown serve --db {shell_words(target)}")


def repair(db: Database = None) -> None:
    """Mend a damaged database, with all that can still be read of it. Stop the room first.

    The damaged file is kept beside the new one. For PostgreSQL, restore a backup instead.
    """
    from facedown.room.storage import repair as repairing
    from facedown.room.storage.database import locate

    if not isinstance(place := locate(db), Path):
        raise UserError("For PostgreSQL, restore a backup. See docs/hosts/hosting.md.")
    done = repairing.repair(place)
    if done.original is None:
        print(f"Nothing is damaged in {place}, so it is left as it was.")
        return
    kept = count(done.tables, "table"), count(done.games, "record"), count(done.groups, "group")
    print(f"{place} is mended, and has {listed(kept)}.")
    print("Whatever was in the damaged part is missing.")
    if done.set_back:
        print(f"At least {count(done.set_back, 'table')} went back to an earlier point.")
    if done.lost:
        print(f"At least {count(done.lost, 'table')} could not be saved.")
    print(f"The damaged file is kept as {done.original}\nYou can start the room again.")


def storage(
    db: Database = None,
    cap: Annotated[
        int | None,
        typer.Option(metavar="MB", min=0, max=10**9, help="Set the cap on each kind of thing."),
    ] = None,
    delete: Annotated[
        Literal["games", "reviews", "groups"] | None,
        typer.Option(help="Delete old finished games, shared reviews or groups."),
    ] = None,
    older_than: Annotated[
        int | None,
        typer.Option(metavar="DAYS", min=0, max=10**6, help="Which to delete, by last change."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Delete, and don't only count.")] = False,
) -> None:
    """Show what the room keeps, set its cap, or make space. The room can go on running.

    At the cap, a room refuses more of that kind. Games that have begun can always finish.
    """
    from facedown.room.storage import database
    from facedown.room.storage.caps import MEGABYTE, NAMES
    from facedown.room.storage.postgres import SharedStore
    from facedown.room.storage.store import Store

    if (delete is None) != (older_than is None):
        raise UserError("Give --delete and --older-than together.")
    if yes and not delete:
        raise UserError("--yes goes with --delete and --older-than.")
    if isinstance(place := database.locate(db), Path):
        database.require_file(place)
    engine = database.open_database(place, database.COMMAND_PATIENCE)
    store = Store(engine) if isinstance(place, Path) else SharedStore(engine)
    with closing(store), _reporting_refusals():
        if cap is not None:
            store.remember("cap", str(cap))
        if delete and older_than is not None:
            old = store.older(delete, time.time() - older_than * 24 * 3600)
            things = count(len(old), NAMES[delete].removesuffix("s"))
            if yes:
                store.delete(delete, old)
            print(f"Deleted {things}." if yes else f"With --yes, this deletes {things} for good.")
            if delete == "games" and old:
                print("A link to the review of a game that was played here goes with that game.")
        most = store.cap()
        for kind, size in store.sizes().items():
            print(f"{NAMES[kind].capitalize():<15}{size / MEGABYTE:>10,.1f} MB of {most:,}")
