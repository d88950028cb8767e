"""The groups that group mode keeps, each behind an id that can't be guessed."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from facedown.core.circle.rules import State
from facedown.core.record import read_fields
from facedown.games.library import loads
from facedown.room.groups import changes
from facedown.room.groups.model import LONGEST_NOTE, LONGEST_TITLE, Group, from_file, from_text
from facedown.room.table.names import names_in, tidy_name
from facedown.room.table.refusal import Refusal

from .inputs import Names, Nothing
from .operation import Call, Who, operation

_LANGUAGE = {"pattern": "^[a-z]{2,3}(-[A-Z]{2})?$"}


@dataclass
class Details:
    title: str | None = field(default=None, metadata={"max_length": LONGEST_TITLE})
    language: str | None = field(default=None, metadata=_LANGUAGE)


@dataclass
class Person:
    name: str
    language: str | None = field(default=None, metadata=_LANGUAGE)


@dataclass
class Attendance:
    came: list[int] | None = None
    absent: list[int] | None = None
    note: str | None = field(default=None, metadata={"max_length": LONGEST_NOTE})


@dataclass
class FinishedGame:
    game_id: str = field(metadata={"pattern": "^[A-Za-z0-9_-]{1,32}$"})


def _answer(group_id: str, group: Group) -> dict[str, object]:
    return {"id": group_id, "names": group.names, **vars(group)}


async def _stored(call: Call[Any]) -> str:
    if (text := await call.room.log.group(call.path["group"])) is None:
        raise Refusal("no_such_group", "No group has that link. Check that all of it was copied.")
    return text


async def _change(call: Call[Any], make: Callable[[Group], Group]) -> dict[str, object]:
    """It is done again if somebody else has changed the group meanwhile."""
    while True:
        group = make(from_text(before := await _stored(call)))
        text = group.to_text() if group.people else None
        if text == before or await call.room.log.save_group(call.path["group"], text, before):
            return _answer(call.path["group"], group)


async def _delete(call: Call[Any], make: Callable[[Group], Group]) -> dict[str, object]:
    answer = await _change(call, make)
    await call.room.log.wipe()
    return answer


async def _make(call: Call[Any], group: Group) -> dict[str, object]:
    await call.room.log.save_group(group_id := secrets.token_hex(16), group.to_text(), None)
    return _answer(group_id, group)


@operation("POST groups", Who.ANYONE, Names, limits=("new table",))
async def make_group(call: Call[Names]) -> object:
    """Keep a list of names. It never expires, but a full room refuses it."""
    return await _make(call, changes.with_names(Group(), call.input.names))


@operation("POST records/group", Who.ANYONE, Nothing, limits=("upload", "new table"))
async def import_group(call: Call[Nothing]) -> object:
    """Make a group from the saved one in the body, under a new id."""
    return await _make(call, from_file(call.record))


@operation("GET groups/{group}", Who.ANYONE, Nothing)
async def get_group(call: Call[Nothing]) -> object:
    """A group's names, its people and its sessions."""
    return _answer(call.path["group"], from_text(await _stored(call)))


@operation("POST groups/{group}", Who.ANYONE, Names)
async def change_group(call: Call[Names]) -> object:
    """Replace a group's names. With none, the group is deleted, with its sessions."""
    if not call.input.names:
        return await _delete(call, lambda group: Group())
    return await _change(call, lambda group: changes.with_names(group, call.input.names))


@operation("POST groups/{group}/details", Who.ANYONE, Details)
async def describe_group(call: Call[Details]) -> object:
    """Set its title or its language."""
    given = {name: tidy_name(text) for name, text in vars(call.input).items() if text is not None}
    return await _change(call, lambda group: replace(group, **given))  # type: ignore[arg-type]


@operation("POST groups/{group}/people/{person}", Who.ANYONE, Person)
async def change_member(call: Call[Person]) -> object:
    """Set a person's name and own language. They keep their record."""
    asked = call.person, call.input.name, call.input.language
    return await _change(call, lambda group: changes.with_member(group, *asked))


@operation("POST groups/{group}/people/{person}/delete", Who.ANYONE, Nothing, limits=("new table",))
async def delete_member(call: Call[Nothing]) -> object:
    """Remove a person from the list and from every session, for good."""
    return await _delete(call, lambda group: changes.without_member(group, call.person))


@operation("POST groups/{group}/sessions/{day}", Who.ANYONE, Attendance)
async def change_session(call: Call[Attendance]) -> object:
    """Note who came to a day's session and who did not, or set its note."""
    asked = call.path["day"], call.input.came or (), call.input.absent or (), call.input.note
    return await _change(call, lambda group: changes.with_session(group, *asked))


@operation("POST groups/{group}/sessions/{day}/delete", Who.ANYONE, Nothing, limits=("new table",))
async def delete_session(call: Call[Nothing]) -> object:
    """Remove a session, for good."""
    return await _delete(call, lambda group: changes.without_session(group, call.path["day"]))


@operation("POST groups/{group}/sessions/{day}/games", Who.ANYONE, FinishedGame)
async def add_game(call: Call[FinishedGame]) -> object:
    """Add a game that the group has finished here to a day's session. It is added only once."""
    record = await call.room.log.record(game_id := call.input.game_id)
    if not (record and '"roster"' in record and isinstance((game := loads(record)).state, State)):
        raise Refusal("no_such_record", "No group has finished a game with that id.")
    asked = call.path["day"], game_id, game, names_in(read_fields(record), 0, "roster")
    return await _change(call, lambda group: changes.with_game(group, *asked))


@operation("POST tables/{code}/erase", Who.HOST, Nothing, limits=("new table",))
async def erase_table(call: Call[Nothing]) -> object:
    """Delete a group's table, with the names on its roster."""
    if not call.live.table.roster:
        raise Refusal("not_allowed", "Only a group's table can be erased.")
    await call.room.erase(call.live)
    return {}


@operation("POST games/{game_id}/erase", Who.ANYONE, Nothing, limits=("new table",))
async def erase_record(call: Call[Nothing]) -> object:
    """Delete the record of a group's game, with the names on its roster."""
    game_id, log = call.path["game_id"], call.room.log
    record = game_id.isascii() and game_id.isprintable() and await log.record(game_id)
    if record and '"roster"' in record and "roster" in read_fields(record):
        await log.erase(game_id=game_id)
    return {}
