"""Opening a table, and getting, moving and giving up a seat at it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from facedown.room.table import commands, seating
from facedown.room.table.entries import Entry
from facedown.room.table.model import Table, digest
from facedown.room.table.names import new_code, read_code

from .inputs import Claim, Name, NewSeat, NewTable, Nothing, OwnToken
from .operation import Call, Who, change, operation

TOKEN_BYTES = 32
TICKET_LENGTH = 8


@dataclass
class Seated:
    """`seat` is null only for somebody who is waiting."""

    code: str
    seat: int | None
    token: str


@dataclass
class Invitation:
    """`link` is null if only this machine can reach the room. `qr` has rows of 0 and 1."""

    code: str
    link: str | None
    qr: list[str] | None
    can_open: bool  # Whether the asker may let in the room's own network.


@dataclass
class Ticket:
    ticket: str
    seconds: int
    link: str | None
    qr: list[str] | None


async def _seat(call: Call[Any], command: Callable[[Table, str], Entry | None]) -> Seated:
    """Carry out a command for the asker's own token, or else for a new one."""
    token = call.input.token or secrets.token_urlsafe(TOKEN_BYTES)
    table = await call.room.change(call.live, lambda table: command(table, digest(token)))
    return Seated(table.code, table.identify(digest(token))[0], token)


@operation("POST tables", Who.ANYONE, NewTable, Seated, limits=("new table",))
async def open_table(call: Call[NewTable]) -> Seated:
    """Open a table and seat its host."""
    asked, token = call.input, secrets.token_urlsafe(TOKEN_BYTES)
    entry = commands.open_table(asked.game, asked.players, asked.options, asked.name, digest(token))
    return Seated((await call.room.open(entry)).code, 0, token)


@operation("POST tables/{code}/seats", Who.NEWCOMER, NewSeat, Seated)
async def take_seat(call: Call[NewSeat]) -> Seated:
    """Take the next free seat, or wait for one in the next game."""
    name, wait = call.input.name, call.input.wait
    return await _seat(call, lambda table, token: seating.join(table, name, token, wait))


@operation("POST tables/{code}/people/{person}/requests", Who.NEWCOMER, OwnToken, Seated)
async def ask_for_seat(call: Call[OwnToken]) -> Seated:
    """Ask the host for one's own seat, having lost its token. The new token watches meanwhile."""
    person, live = call.person, call.live
    return await _seat(
        call, lambda t, token: seating.ask_for_seat(t, person, token, live.connected)
    )


@operation("POST tables/{code}/claims", Who.NEWCOMER, Claim, Seated)
async def claim_seat(call: Call[Claim]) -> Seated:
    """Trade a ticket for a token."""
    ticket, now = digest(read_code(call.input.ticket)), call.room.clock.now()
    return await _seat(call, lambda table, token: seating.claim(table, ticket, token, now))


@operation("POST tables/{code}/tickets", Who.WATCHER, Nothing, Ticket)
async def issue_ticket(call: Call[Nothing]) -> Ticket:
    """A ticket with which another device can claim this seat, once."""
    ticket, now = new_code(TICKET_LENGTH), call.room.clock.now()
    table = await call.room.change(
        call.live, lambda table: seating.issue_ticket(table, call.token, digest(ticket), now)
    )
    link = call.visitor.link(f"#/t/{table.code}/seat/{ticket}")
    return Ticket(ticket, seating.TICKET_SECONDS, link, call.visitor.qr(link))


@operation("GET tables/{code}/invitation", Who.WATCHER, Nothing, Invitation)
async def get_invitation(call: Call[Nothing]) -> Invitation:
    """The link that brings a friend to this table."""
    link = call.visitor.link(f"#/t/{call.live.table.code}")
    return Invitation(call.live.table.code, link, call.visitor.qr(link), call.visitor.can_open)


@operation("GET address", Who.ANYONE, Nothing)
async def get_address(call: Call[Nothing]) -> object:
    """How other people reach the page. `base` is null if only this machine can."""
    return {"base": call.visitor.link()}


@operation("POST address/network", Who.ANYONE, Nothing)
async def open_to_network(call: Call[Nothing]) -> object:
    """Let in people on the room's own network. Only its own computer may ask, with no proxy."""
    call.visitor.open_to_network()
    return {"base": call.visitor.link()}


@change("leave", Who.WATCHER, Nothing)
def leave(table: Table, call: Call[Nothing]) -> Entry | None:
    """Give up a seat, or stop waiting for one. During a game, a bot plays on in it."""
    return seating.leave(table, call.token, call.live.connected)


@change("name", Who.WATCHER, Name)
def rename(table: Table, call: Call[Name]) -> Entry | None:
    """Change your name at this table."""
    return seating.rename(table, call.token, call.input.name)


@change("sign-out", Who.SEATED, Nothing)
def sign_out(table: Table, call: Call[Nothing]) -> Entry:
    """Give up this token, and keep the seat on its other devices."""
    return seating.sign_out(table, call.token or "")


@change("return", Who.SEATED, Nothing)
def come_back(table: Table, call: Call[Nothing]) -> Entry | None:
    """Take a seat back from the bot that stands in."""
    return seating.come_back(table, call.token)
