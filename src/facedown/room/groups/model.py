"""A group as it is stored: the only place that has its people's names.

Its tables and their records know a person as "#7". So a name is changed or deleted in one place.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from facedown.core.errors import UserError
from facedown.core.view import decode
from facedown.room.table.names import read_name, read_names, tidy_name
from facedown.room.table.refusal import Refusal, refusing_as
from facedown.room.table.snapshot import to_json

FORMAT = 1
MOST_EVER, LONGEST_NOTE, LONGEST_TITLE, LARGEST = 1000, 2000, 80, 4_000_000


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    language: str | None = None  # If it is not the group's.
    listed: bool = True  # Somebody who has been taken off the list keeps their record.


@dataclass(frozen=True)
class Part:
    """What one person did in a game."""

    person: int
    turns: int
    won: int
    passes: int
    late: bool
    left: bool


@dataclass(frozen=True)
class Played:
    id: str  # A digest of the game's own.
    game: str
    score: int
    corrections: int
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Session:
    date: str
    present: tuple[int, ...] = ()
    games: tuple[Played, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Group:
    people: tuple[Member, ...] = ()
    sessions: tuple[Session, ...] = ()  # Oldest first, and one a day at the most.
    title: str = ""
    language: str = "en"
    next_id: int = 1
    format: int = FORMAT

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.people if each.listed]

    def member(self, person: int) -> Member:
        for each in self.people:
            if each.id == person:
                return each
        raise Refusal("no_such_person", "That person is no longer in this group.")

    def to_text(self) -> str:
        text = to_json(self)
        if len(text) > LARGEST or len(self.people) > MOST_EVER:
            raise Refusal("too_large", "This group's record is full. Start a new group.")
        return text


def from_text(text: str) -> Group:
    """An earlier release stored only the names: as a list, or in a browser as an object."""
    data = json.loads(text)
    if "people" in data and isinstance(data, dict):
        return decode(Group, data, "group")
    names = data["names"] if isinstance(data, dict) else data
    people = tuple(Member(number, name) for number, name in enumerate(names, 1))
    return Group(people, next_id=len(people) + 1)


def read_day(text: str) -> str:
    with suppress(ValueError):
        if date.fromisoformat(text).isoformat() == text:
            return text
    raise Refusal("malformed", "A day is written like 2026-12-25.")


def from_file(source: bytes) -> Group:
    """A group that was saved to be carried elsewhere. Nothing in it is trusted."""
    with refusing_as("bad_record"):
        try:
            data = json.loads(source)
        except (ValueError, RecursionError):
            data = None
        if not (isinstance(data, dict) and data.get("kind") == "facedown-group"):
            raise UserError("That file is not a saved group.")
        if data.get("format") != FORMAT:
            raise UserError("That file is from a newer Facedown.")
        group = decode(Group, data, "group")
        ids = {each.id for each in group.people}
        days = [read_day(each.date) for each in group.sessions]
        named = {person for each in group.sessions for person in each.present}
        named |= {part.person for s in group.sessions for game in s.games for part in game.parts}
        orderly = days == sorted(set(days)) and len(ids) == len(group.people) and named <= ids
        if not (orderly and ids and max(ids) < group.next_id < 10**9):
            raise UserError("That saved group is damaged.")
    names = iter(read_names(group.names))
    people = (replace(p, name=next(names) if p.listed else read_name(p.name)) for p in group.people)
    return replace(group, people=tuple(people), title=tidy_name(group.title)[:LONGEST_TITLE])
