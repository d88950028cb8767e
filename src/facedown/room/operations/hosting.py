"""What a table's host can do."""

from facedown.room.table import host_commands
from facedown.room.table.entries import Entry
from facedown.room.table.model import Table

from .inputs import Coach, Lock, Names, NewBot, Nothing, Pause, Removal, Setup, Start, Timer
from .operation import Call, Who, change


@change("start", Who.HOST, Start)
def start(table: Table, call: Call[Start]) -> Entry:
    """Deal, with bots in the free seats. After a game this is a rematch, with the lead rotated."""
    level = "medium" if call.input.bots is None else call.input.bots
    asked = call.input
    return host_commands.start(
        table, level, asked.fill, asked.day, asked.practice, call.live.absent
    )


@change("setup", Who.HOST, Setup)
def set_up(table: Table, call: Call[Setup]) -> Entry:
    """Change the game, its size, its options or the order of seats, between games."""
    return host_commands.setup(table, **vars(call.input), absent=call.live.absent)


@change("bots", Who.HOST, NewBot)
def add_bot(table: Table, call: Call[NewBot]) -> Entry:
    """Put a bot in the next free seat."""
    return host_commands.add_bot(table, call.input.level)


@change("timer", Who.HOST, Timer)
def set_timer(table: Table, call: Call[Timer]) -> Entry:
    """Set the seconds after which a bot moves for whoever is due, or null for no timer."""
    return host_commands.set_timer(table, call.input.seconds)


@change("coach", Who.HOST, Coach)
def allow_coach(table: Table, call: Call[Coach]) -> Entry:
    """Allow hints and odds for everybody, or take them away. Somebody alone always has them."""
    return {"kind": "coach", "allowed": call.input.allowed}


@change("roster", Who.HOST, Names)
def set_roster(table: Table, call: Call[Names]) -> Entry:
    """Name the people of a group, in the order of their numbers. It closes the table to others."""
    return host_commands.set_roster(table, call.input.names)


@change("end", Who.HOST, Nothing)
def end_game(table: Table, call: Call[Nothing]) -> Entry | None:
    """Go back to the lobby. A game that is cut short counts for nobody."""
    return {"kind": "end"} if table.match else None


@change("pause", Who.HOST, Pause)
def pause(table: Table, call: Call[Pause]) -> Entry | None:
    """Stop the game, its bots and its timer, or let them go on."""
    return host_commands.pause(table, call.input.paused)


@change("lock", Who.HOST, Lock)
def lock(table: Table, call: Call[Lock]) -> Entry:
    """Lock or unlock the table. Nobody new can sit at a locked one, though they can watch."""
    return {"kind": "lock", "locked": call.input.locked}


@change("readmit", Who.HOST, Nothing)
def readmit(table: Table, call: Call[Nothing]) -> Entry | None:
    """Let everybody who was kept out join again."""
    return {"kind": "readmit"} if table.kept_out else None


@change("people/{person}/remove", Who.HOST, Removal)
def remove(table: Table, call: Call[Removal]) -> Entry:
    """Take a seat from a person or a bot, or end somebody's wait. Their token stops working."""
    return host_commands.remove(table, call.person, call.input.keep_out)


@change("people/{person}/give-seat", Who.HOST, Nothing)
def give_seat(table: Table, call: Call[Nothing]) -> Entry:
    """Give somebody who is waiting the seat that they have asked for."""
    return host_commands.give_seat(table, call.person, call.live.connected)


@change("people/{person}/host", Who.HOST, Nothing)
def hand_over(table: Table, call: Call[Nothing]) -> Entry:
    """Make somebody else the host."""
    return host_commands.hand_over(table, call.person)


@change("people/{person}/stand-in", Who.SEATED, Nothing)
def stand_in(table: Table, call: Call[Nothing]) -> Entry | None:
    """Let a bot play for someone who is not connected. Anybody may ask this for themselves."""
    return host_commands.stand_in(table, call.token, call.person, call.live.connected)
