"""`facedown serve` and `facedown backup`."""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from facedown.games import LISTED
from facedown.games.advising import hindrance

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL-OR-PATH",
        envvar="FACEDOWN_DB",
        help="Where games are kept. By default, in your data folder.",
    ),
]


def _seconds(help_text: str, least: float = 0.05) -> object:
    return typer.Option(metavar="SECONDS", min=least, help=help_text)


def serve(
    host: Annotated[
        str | None, typer.Option(metavar="H", help="The address to listen on: 127.0.0.1 if none.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="By default, the last one used, or 8052."),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in friends on this network.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The room's address behind a proxy or a tunnel."),
    ] = None,
    db: Database = None,
    rate_limits: Annotated[bool, typer.Option(help="Lift the caps only for a load test.")] = True,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = False,
    bot_pace: Annotated[float, _seconds("The usual pause before a bot moves.", least=0)] = 0.9,
    host_absence: Annotated[float, _seconds("How long a host may be away.")] = 30,
    idle: Annotated[float, _seconds("How long an unused table stays in memory.")] = 120,
    expire_days: Annotated[
        float, typer.Option(metavar="DAYS", min=0.00001, help="How long an unused table is kept.")
    ] = 30,
) -> None:
    """Serve the page and the API."""
    from facedown.room.turns import Timing
    from facedown.server import serve as server

    times = (bot_pace, host_absence, idle, expire_days * 24 * 3600)
    if not all(map(math.isfinite, times)):
        raise ValueError("A time must be an ordinary number.")
    for game in LISTED:
        if found := hindrance(game):
            print(found.with_remedy(), file=sys.stderr)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    server.serve(server.Settings(host, port, db, public_url, rate_limits, browser, Timing(*times)))


def backup(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="By default, a dated file right here.")
    ] = None,
    db: Database = None,
) -> None:
    """Copy the room's database, even while it is being played on."""
    import time

    from facedown.room.database import back_up, locate

    dated = time.strftime("facedown-%Y-%m-%d-%H%M%S.db")
    target = Path(dated) if file is None else file / dated if file.is_dir() else file
    back_up(locate(db), target)
    print(f"The copy is in {target}\nTo serve it: facedown serve --db {target}")
