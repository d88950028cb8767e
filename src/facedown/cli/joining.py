"""`facedown join`."""

import asyncio
import getpass
import secrets
from contextlib import aclosing, suppress
from typing import Annotated

import typer

import facedown
from facedown.bots.user_bots import Chooser, any_bot, is_own
from facedown.core.errors import UserError
from facedown.core.signals import stoppable
from facedown.room.table.names import LONGEST_NAME
from facedown.terminal.render.output import say
from facedown.terminal.render.transcript import Transcript
from facedown.terminal.seats.bot_player import decline_to_host, play_for
from facedown.terminal.seats.client import Client, read_link, token_for
from facedown.terminal.seats.remote import RemoteSeat
from facedown.terminal.session import first_to_end, run_session

from .arguments import GameFiles, Pace, Plain, bots_flag, flag, settle_pace
from .preparing import prepare_kernel


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's link, from its host.")],
    name: Annotated[str | None, flag("TEXT", "By default, your login or the bot's name.")] = None,
    bot: Annotated[str | None, bots_flag("LEVEL", "Let a bot play. {}")] = None,
    seed: Annotated[int | None, flag("N", "The bot's seed.")] = None,
    games: Annotated[int | None, flag("N", "Stop after so many games.", min=1)] = None,
    pace: Pace = None,
    plain: Plain = False,
    files: GameFiles = None,
) -> None:
    """Take a seat at a table in a room. Joining again by the same name finds the same seat."""
    client, pause = Client(read_link(link)), settle_pace(pace, 0.8)
    seed = secrets.randbelow(10**9) if seed is None else seed
    chooser: Chooser | None = None if bot is None else any_bot(bot, seed)
    if bot and client.link.watch:
        raise UserError("That link is for watching. A bot needs one without '/tv'.")
    if bot and bot.strip().lower() == "expert":
        for game in facedown.GAMES:
            prepare_kernel(game)
    name = _usual_name(bot) if name is None else name
    name = name.encode(errors="replace").decode()  # It may have come in another encoding.
    seat = RemoteSeat(client, name, token_for(client.link, name), games)

    async def visit() -> None:
        async with aclosing(client):
            await seat.arrive(must_sit=chooser is not None)
            if chooser is None:
                return await run_session(seat, plain)
            Transcript(seat, scripted=True, asked=False)
            playing = play_for(seat, chooser, bot or "", seed, pause)
            return await first_to_end(seat.run(), playing, decline_to_host(seat))

    with suppress(KeyboardInterrupt), stoppable():
        asyncio.run(visit())
    if seat.left:
        say("You have given up your seat.")
    elif seat.snapshot and seat.person:
        say("Your seat is kept. The same command takes you back to it.")


def _usual_name(bot: str | None) -> str:
    if bot:
        own = bot.rpartition(":")[2].replace("\\", "/").rpartition("/")[2].removesuffix(".py")
        return (own if is_own(bot) else f"{bot.strip().capitalize()} bot")[:LONGEST_NAME]
    try:
        return getpass.getuser().capitalize()[:LONGEST_NAME]
    except (OSError, KeyError, ImportError):  # Before Python 3.13, Windows gives the last.
        return "Guest"
