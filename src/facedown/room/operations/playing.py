"""Following a table, and playing at it."""

from facedown.room.host.room import Room
from facedown.room.study.coach import coaching
from facedown.room.table import commands, snapshot
from facedown.room.table.entries import Entry
from facedown.room.table.model import Table
from facedown.room.table.records import own_record
from facedown.room.table.refusal import Refusal

from .inputs import After, BotSpeed, Draft, NewMove, Nothing, Reaction, TakeBack
from .operation import Call, Who, change, operation


@change("moves", Who.SEATED, NewMove)
def make_move(table: Table, call: Call[NewMove]) -> Entry | None:
    """Play, and answer once the move is stored. Sending the last move again changes nothing."""
    return commands.move(table, call.token, call.input.move, call.input.decision)


@change("take-back", Who.SEATED, TakeBack)
def take_back(table: Table, call: Call[TakeBack]) -> Entry | None:
    """Take back your latest move, if no other person plays. The game becomes practice."""
    return commands.take_back(table, call.token, call.input.decision)


@change("bot-speed", Who.SEATED, BotSpeed)
def set_bot_speed(table: Table, call: Call[BotSpeed]) -> Entry | None:
    """Say how fast you like bots to play. They suit the slowest person at the table."""
    _, person = table.admit(call.token)
    if person.bot_speed == call.input.speed:
        return None
    return {"kind": "bot-speed", "person": person.id, "speed": call.input.speed}


@operation("POST tables/{code}/draft", Who.SEATED, Draft, Draft)
async def keep_draft(call: Call[Draft]) -> Draft:
    """Lay out moves without making them. If the timer or a stand-in must move, it makes these."""
    call.live.keep_draft(call.token, call.input.decision, call.input.moves)
    return call.input


@operation("GET tables/{code}", Who.WATCHER, Nothing, snapshot.Snapshot)
async def get_snapshot(call: Call[Nothing]) -> str:
    """The snapshot for the token, or a spectator's without one."""
    return call.live.snapshot(call.seat())


@operation("GET tables/{code}/events", Who.WATCHER, After, snapshot.Events)
async def get_events(call: Call[After]) -> snapshot.Events:
    """The game's events as the token's seat saw them, leaving out the first `after`."""
    asked = call.live.table, call.seat(), call.input.after
    return await call.room.workers.run("reading", snapshot.events, *asked)


@operation("GET tables/{code}/scene", Who.WATCHER, Nothing)
async def get_scene(call: Call[Nothing]) -> object:
    """The token's view as zones and counters, for a front end that doesn't know the game."""
    return snapshot.scene(call.live.table, call.seat())


@operation("GET tables/{code}/advice", Who.SEATED, Nothing, limits=("study",))
async def get_advice(call: Call[Nothing]) -> object:
    """The token's legal moves, best first, if the table has a coach."""
    return await call.room.workers.run("coach", coaching, call.live.table, call.token)


@operation("POST tables/{code}/reactions", Who.SEATED, Reaction, Reaction)
async def react(call: Call[Reaction]) -> Reaction:
    """Say one of the catalog's reactions to whoever is connected. It is not kept."""
    call.live.react(call.token, call.input.reaction)
    return call.input


@operation("GET tables/{code}/record", Who.WATCHER, Nothing)
async def get_latest_record(call: Call[Nothing]) -> str:
    """The record of the table's latest finished game. It shows every card."""
    call.seat()
    table = call.live.table
    game_id, seats = table.last_finished or "", dict(table.last_seats)
    if call.token and (asker := table.identify(call.token)[1].id) in seats:
        game_id += f".{seats[asker]}"
    return await _record(call.room, game_id)


@operation("GET games/{game_id}/record", Who.ANYONE, Nothing)
async def get_record(call: Call[Nothing]) -> str:
    """A finished game's record, also when its table is gone."""
    return await _record(call.room, call.path["game_id"])


async def _record(room: Room, game_id: str) -> str:
    stored_as, _, seat = game_id.partition(".")
    plausible = game_id.isascii() and game_id.isprintable()
    if plausible and (text := own_record(await room.log.record(stored_as) or "", seat)):
        return text
    raise Refusal(
        "no_such_record",
        "There is no such record. Its game is not finished, or it has been deleted.",
    )
