"""Opening a table, taking a seat at it and playing."""

import asyncio
import secrets
import time
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from facedown.room import commands, snapshot
from facedown.room.names import new_code, read_code
from facedown.room.refusal import Refusal
from facedown.room.table import Table, digest

from . import bodies
from .context import address_of, context_of, json_response, token_of
from .qr import qr_rows

router = APIRouter(prefix="/api/tables")

TICKET_LENGTH = 8


def _new_token() -> str:
    return secrets.token_urlsafe(32)


def _seated(table: Table, token: str) -> bodies.Seated:
    return bodies.Seated(code=table.code, seat=table.admit(digest(token))[0], token=token)


def _link(request: Request, path: str) -> str | None:
    base = context_of(request).addresses.for_guests(request.headers["host"])
    return base and f"{base}#/{path}"


@router.post("/{code}/moves", response_model=bodies.Snapshot)
async def make_move(request: Request, code: str, body: bodies.NewMove) -> Response:
    """Play, and answer once the move is stored. Sending the last move again changes nothing."""
    return await context_of(request).move(request, code, body)


@router.post("")
async def open_table(request: Request, body: bodies.NewTable) -> bodies.Seated:
    """Open a table and seat its host."""
    context, token = context_of(request), _new_token()
    entry = commands.open_table(body.game, body.players, body.options, body.name, digest(token))
    context.caps.new_table(address_of(request))
    return _seated((await context.room.open(entry)).table, token)


@router.post("/{code}/seats")
async def take_seat(request: Request, code: str, body: bodies.NewSeat) -> bodies.Seated:
    """Take the next free seat."""
    context, token = context_of(request), body.token or _new_token()
    live = await context.table(request, code, None)
    table = await context.room.change(live, lambda t: commands.join(t, body.name, digest(token)))
    return _seated(table, token)


@router.get("/{code}", response_model=bodies.Snapshot)
async def get_snapshot(request: Request, code: str) -> Response:
    """The snapshot for the token, or a spectator's without one."""
    live, seat = await context_of(request).seat(request, code)
    return json_response(live.snapshot(seat))


@router.get("/{code}/events", response_model=bodies.Events)
async def get_events(
    request: Request, code: str, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The game's events as the token's seat saw them, leaving out the first `after`."""
    live, seat = await context_of(request).seat(request, code)
    events = await asyncio.to_thread(snapshot.events, live.table, seat, after)
    return json_response(snapshot.to_json(events))


@router.get("/{code}/scene")
async def get_scene(request: Request, code: str) -> Response:
    """The token's view as zones and counters, for a front end that doesn't know the game."""
    live, seat = await context_of(request).seat(request, code)
    return json_response(snapshot.to_json(snapshot.scene(live.table, seat)))


@router.get("/{code}/record")
async def get_latest_record(request: Request, code: str) -> Response:
    """The record of the table's latest finished game. It shows every card."""
    context = context_of(request)
    live, _ = await context.seat(request, code)
    return json_response(await context.room.record(live.table.last_finished))


@router.get("/{code}/invitation")
async def get_invitation(request: Request, code: str) -> bodies.Invitation:
    """The link that brings a friend to this table."""
    live, _ = await context_of(request).seat(request, code)
    link = _link(request, f"t/{live.table.code}")
    return bodies.Invitation(code=live.table.code, link=link, qr=qr_rows(link) if link else None)


@router.post("/{code}/leave", response_model=bodies.Snapshot)
async def leave(request: Request, code: str) -> Response:
    """Give up a seat. During a game, a bot plays on in it."""
    context, token = context_of(request), token_of(request)
    live = await context.table(request, code, token)
    return await context.change(live, token, lambda table: commands.leave(table, token))


@router.post("/{code}/return", response_model=bodies.Snapshot)
async def come_back(request: Request, code: str) -> Response:
    """Take a seat back from the bot that stands in."""
    context, token = context_of(request), token_of(request)
    live = await context.table(request, code, token)
    return await context.change(live, token, lambda table: commands.come_back(table, token))


@router.post("/{code}/reactions")
async def react(request: Request, code: str, body: bodies.Reaction) -> bodies.Reaction:
    """Say one of the catalog's reactions to whoever is connected. It is not kept."""
    live, _ = await context_of(request).seat(request, code)
    live.react(token_of(request), body.reaction)
    return body


@router.post("/{code}/tickets")
async def issue_ticket(request: Request, code: str) -> bodies.Ticket:
    """A ticket with which another device can claim this seat, once."""
    context, token, ticket = context_of(request), token_of(request), new_code(TICKET_LENGTH)
    live = await context.table(request, code, token)
    table = await context.room.change(
        live, lambda table: commands.issue_ticket(table, token, digest(ticket), time.time())
    )
    link = _link(request, f"t/{table.code}/seat/{ticket}")
    qr = qr_rows(link) if link else None
    return bodies.Ticket(ticket=ticket, seconds=commands.TICKET_SECONDS, link=link, qr=qr)


@router.post("/{code}/claims")
async def claim_seat(request: Request, code: str, body: bodies.Claim) -> bodies.Seated:
    """Trade a ticket for a token."""
    context, token = context_of(request), body.token or _new_token()
    live = await context.table(request, code, None)
    ticket = digest(read_code(body.ticket))
    try:
        table = await context.room.change(
            live, lambda table: commands.claim(table, ticket, digest(token), time.time())
        )
    except Refusal as refusal:
        if refusal.code == "bad_ticket":
            context.caps.wrong_guess(address_of(request))
        raise
    return _seated(table, token)
