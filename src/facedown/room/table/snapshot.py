"""What a table shows to one seat, or to a spectator. All that it says of a game is from a view."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from facedown.bots.advice import limitation
from facedown.core.scene import Zone
from facedown.core.text.words import Audience
from facedown.games import find

from .conditions import Conditions
from .model import Match, Person, Table

to_json = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False).encode


@dataclass
class Player:
    id: int
    name: str
    human: bool
    bot: str | None
    gone: bool
    connected: bool
    timed_out: bool
    wins: int
    devices: int
    bot_speed: str


@dataclass
class Waiter:
    id: int
    name: str
    wants: int | None
    connected: bool


@dataclass
class PublicTable:
    """The table apart from its game, which is the same for everybody."""

    game: str
    options: dict[str, Any]
    seats: list[Player | None]
    waiting: list[Waiter]
    host: int
    away_host: int | None
    locked: bool
    kept_out: int
    timer: int | None
    deadline: float | None
    coach: bool
    coached: bool
    played: int
    roster: Sequence[str]
    commitment: str | None
    day: str | None
    practice: bool
    take_backs: int | None
    stand_ins: Sequence[int]
    ended: float | None
    notice: str | None


@dataclass
class Snapshot:
    """A table as one seat sees it, or a spectator."""

    code: str
    version: int
    game_id: str | None
    seat: int | None
    decision: int | None
    legal: Sequence[str]
    view: object  # The game's own kind of View, or None in the lobby.
    over: bool
    events: Sequence[Mapping[str, Any]]
    event_count: int
    prompt: str | None
    verdict: str | None
    table: PublicTable


@dataclass
class Events:
    game_id: str | None
    events: Sequence[Mapping[str, Any]]
    event_count: int


def public_part(table: Table, connected: Collection[int]) -> PublicTable:
    match = table.match
    expert = any(person and person.bot == "expert" for person in table.seats)
    limited = limitation(table.game) if expert else None
    before_moves = match.before_moves if match else None
    return PublicTable(
        game=table.game,
        options=dict(table.options),
        seats=[_player(person, connected) if person else None for person in table.seats],
        waiting=[Waiter(p.id, p.name, p.wants, p.id in connected) for p in table.waiting],
        host=table.host,
        away_host=table.away_host,
        locked=table.locked,
        kept_out=len(table.kept_out),
        timer=table.timer,
        deadline=table.deadline,
        coach=table.coach,
        coached=table.coached,
        played=table.played,
        roster=table.roster,
        commitment=match.commitment if match else None,
        day=table.day if match else None,
        practice=bool(match and match.practice),
        take_backs=None if before_moves is None else len(before_moves),
        stand_ins=sorted(match.stand_ins) if match else (),
        ended=match.ended if match else None,
        notice=limited.notice if limited else None,
    )


def _player(p: Person, connected: Collection[int]) -> Player:
    here, devices = p.id in connected, len(p.tokens)
    return Player(
        p.id, p.name, p.human, p.bot, p.gone, here, p.timed_out, p.wins, devices, p.bot_speed
    )


def snapshot(table: Table, seat: int | None, public: PublicTable) -> Snapshot:
    person, match = None if seat is None else table.seats[seat], table.match
    view = match.game.view(seat) if match else None
    story, names, roster = find(table.game).story, table.names, table.roster
    return Snapshot(
        code=table.code,
        version=table.version,
        game_id=match.id if match else None,
        seat=seat,
        decision=person.decision if person else None,
        legal=view.legal if view else (),
        view=view,
        over=bool(view and view.over),
        events=match.game.events(seat, match.earlier_events, names, roster) if match else (),
        event_count=match.game.event_count if match else 0,
        prompt=story.prompt(view) if view and view.legal else None,
        verdict=story.verdict(view, Audience(seat, names, roster)) if view and view.over else None,
        table=public,
    )


def events(table: Table, seat: int | None, after: int) -> Events:
    if not (match := table.match):
        return Events(None, [], 0)
    seen = match.game.events(seat, after, table.names, table.roster)
    return Events(match.id, seen, match.game.event_count)


def scene(table: Table, seat: int | None) -> dict[str, Any]:
    parts = find(table.game).views.scene(table.started().game.view(seat))
    return {
        "version": table.version,
        "zones": [part for part in parts if isinstance(part, Zone)],
        "counters": [part for part in parts if not isinstance(part, Zone)],
    }


def finished_record(table: Table, match: Match) -> str:
    more: dict[str, Any] = {"names": table.names}
    more |= {"roster": table.roster} if table.roster else {}
    more |= {"day": table.day} if table.day else {}
    bots = [None if person.human else person.bot for person in table.people]
    more |= Conditions(match.practice, bots, sorted(match.stand_ins)).fields()
    return to_json(json.loads(match.game.record().to_json()) | more)
