"""An evening of games, and a game that everyone plays at once."""

from dataclasses import dataclass, field

from facedown.room.table import party_commands
from facedown.room.table.entries import Entry
from facedown.room.table.model import Table

from .operation import Call, Who, change


@dataclass
class Games:
    games: list[str] = field(metadata={"max_length": 100, "examples": [["lucky-o", "pickle"]]})


@dataclass
class Number:
    number: int = field(metadata={"ge": 1})


@dataclass
class GoingOn(Number):
    finish: bool = False


@change("evening", Who.HOST, Games)
def plan_evening(table: Table, call: Call[Games]) -> Entry:
    """Name the evening's games that are still to come. With none, it ends here."""
    return party_commands.plan_evening(table, call.input.games)


@change("evening/next", Who.HOST, Number)
def deal_next_game(table: Table, call: Call[Number]) -> Entry | None:
    """Deal the evening's game of this number, counting from 1."""
    return party_commands.next_game(table, call.input.number, call.live.absent)


@change("go-on", Who.HOST, GoingOn)
def go_on(table: Table, call: Call[GoingOn]) -> Entry | None:
    """Turn the card of the round with this number. Whoever has not chosen gets a random choice.

    With `finish`, once somebody has finished, every choice that is left is made at random.
    """
    return party_commands.go_on(table, call.input.number, call.live.connected, call.input.finish)
