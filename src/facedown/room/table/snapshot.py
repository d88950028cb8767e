"""What a table shows to one seat, or to a spectator. All that it says of a game is from a view."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from facedown.bots.advice import limitation
from facedown.core.game import Game
from facedown.core.scene import Zone
from facedown.core.text.words import Audience
from facedown.games import find

from .evening import Evening, Total
from .model import Match, Person, Table
from .together import Choice, Shown, Together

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
class Entrant:
    seat: int
    place: int
    score: int
    result: float  # In the game's measure.
    finished: bool


@dataclass
class PublicRound:
    """What everybody may know of a game that all play at once."""

    number: int
    waiting: Sequence[int]  # The seats that have yet to choose.
    choices: Sequence[Choice]
    zones: Sequence[Shown]
    entrants: Sequence[Entrant]  # The leaders first.
    winners: Sequence[int]
    unit: str


@dataclass
class PublicEvening:
    games: Sequence[str]
    played: int
    scored: bool  # Whether the game on the table is one of them.
    standings: Sequence[Total]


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
    mode: str
    most: int
    paused: bool
    round: PublicRound | None
    evening: PublicEvening | None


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
    chosen: str | None  # This seat's sealed choice, where all play at once.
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
        mode=table.mode,
        most=table.sizes[-1],
        paused=bool(match and match.paused),
        round=_round(match.game) if match and isinstance(match.game, Together) else None,
        evening=_evening(table, table.evening) if table.evening else None,
    )


def _round(together: Together) -> PublicRound:
    now = together.round
    entrants = [
        Entrant(seat, now.places[seat], game.scores[0], now.results[seat], game.over)
        for seat, game in now.games.items()
    ]
    entrants.sort(key=lambda each: each.place)
    unit, winners = find(now.any_game.id).measure.unit, together.winners
    return PublicRound(now.number, together.to_act, now.choices, now.zones, entrants, winners, unit)


def _evening(table: Table, evening: Evening) -> PublicEvening:
    names = {person.id: person.name for person in (*table.people, *table.latecomers)}
    scored = bool(table.match and table.match.scored)
    return PublicEvening(evening.games, len(evening.awards), scored, evening.standings(names))


def _player(p: Person, connected: Collection[int]) -> Player:
    here, devices = p.id in connected, len(p.tokens)
    return Player(
        p.id, p.name, p.human, p.bot, p.gone, here, p.timed_out, p.wins, devices, p.bot_speed
    )


class Part(NamedTuple):
    """The ordinary game that a seat follows. Where all play at once, each has its own."""

    id: str
    game: Game
    seat: int | None
    names: Sequence[str]
    earlier_events: int


def part_of(table: Table, match: Match, seat: int | None) -> Part:
    if not isinstance(match.game, Together):
        return Part(match.id, match.game, seat, table.names, match.earlier_events)
    now, followed = match.game.round, match.game.followed(seat)
    own = followed == seat
    names, earlier = [table.names[followed]], now.earlier_events[followed]
    game_id = f"{match.id}.{seat}" if own else match.id
    return Part(game_id, now.games[followed], 0 if own else None, names, earlier)


def snapshot(table: Table, seat: int | None, public: PublicTable) -> Snapshot:
    person, match = None if seat is None else table.seats[seat], table.match
    part = part_of(table, match, seat) if match else None
    view = match.game.view(seat) if match else None
    if view and match and match.paused:
        view = replace(view, legal=())
    story, roster, ended = find(table.game).story, table.roster, view and view.over
    chosen = match.game.chosen if match and isinstance(match.game, Together) else {}
    return Snapshot(
        code=table.code,
        version=table.version,
        game_id=part.id if part else None,
        seat=seat,
        decision=person.decision if person else None,
        legal=view.legal if view else (),
        view=view,
        over=bool(match and match.game.over),
        events=part.game.events(part.seat, part.earlier_events, part.names, roster) if part else (),
        event_count=part.game.event_count if part else 0,
        prompt=story.prompt(view) if view and view.legal else None,
        verdict=story.verdict(view, Audience(part.seat, part.names, roster))
        if part and view and ended
        else None,
        chosen=None if seat is None else chosen.get(seat),
        table=public,
    )


def events(table: Table, seat: int | None, after: int) -> Events:
    if not table.match:
        return Events(None, [], 0)
    part = part_of(table, table.match, seat)
    seen = part.game.events(part.seat, after, part.names, table.roster)
    return Events(part.id, seen, part.game.event_count)


def scene(table: Table, seat: int | None) -> dict[str, Any]:
    parts = find(table.game).views.scene(table.started().game.view(seat))
    return {
        "version": table.version,
        "zones": [part for part in parts if isinstance(part, Zone)],
        "counters": [part for part in parts if not isinstance(part, Zone)],
    }
