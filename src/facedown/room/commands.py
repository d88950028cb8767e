"""What anybody at a table can ask for.

A command looks at the table and gives the entry to append, gives None if there is nothing to do,
or raises Refusal. It may be asked again if another entry gets in first.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from facedown.core.errors import IllegalMove
from facedown.games import find

from .fold import fold, in_lobby
from .names import distinct, read_name
from .refusal import Refusal
from .table import Entry, Person, Table

STAND_IN = "medium"
TICKET_SECONDS = 600

Command = Callable[[Table], Entry | None]


def attempt(table: Table, command: Command) -> tuple[Entry | None, Table]:
    """The command's entry, dated now, and the table as it would be. Nothing is stored."""
    try:
        if (entry := command(table)) is None:
            return None, table
        entry["at"] = time.time()
        return entry, fold(table, entry)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None


@contextmanager
def checking_settings() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Refusal("bad_settings", str(error)) from None


def new_id(table: Table, offset: int = 0) -> int:
    """An id that nobody at this table has had. One entry seats fewer than 100."""
    return table.version * 100 + offset


def open_table(game: object, players: object, options: object, name: str, token: str) -> Entry:
    with checking_settings():
        definition = find(game)
        count, chosen = definition.settle(players, options)
    return {
        "kind": "open",
        "game": definition.info.id,
        "players": count,
        "options": chosen,
        "name": read_name(name),
        "token": token,
    }


def join(table: Table, name: str, token: str) -> Entry | None:
    if table.holder(token):
        return None
    name = read_name(name)
    if table.playing:
        raise Refusal("table_full", "This table's game has begun. You can watch it.")
    lobby = in_lobby(table)
    if None not in lobby.seats:
        raise Refusal("table_full", "Every seat at this table is taken. You can watch.")
    name = distinct(name, lobby.names)
    return {"kind": "join", "id": new_id(table), "name": name, "token": token}


def move(table: Table, token: str | None, text: str, decision: int) -> Entry | None:
    seat, person = table.admit(token)
    if decision == person.decision - 1 and _repeats(person, text):
        return None
    if decision != person.decision:
        raise Refusal(
            "wrong_decision",
            f"The table has moved on: your next move is decision {person.decision}.",
        )
    if table.match is None:
        raise Refusal("not_started", "The game has not begun.")
    if table.playing and seat not in table.match.game.to_act:
        raise IllegalMove("It isn't your turn.")
    return {"kind": "move", "seat": seat, "move": find(table.game).grammar.read(text)}


def _repeats(person: Person, text: str) -> bool:
    if person.last_move is None:
        return False
    game, last = person.last_move
    try:
        return find(game).grammar.read(text) == last
    except IllegalMove:
        return False


def departure(table: Table, person: Person, removed: bool) -> Entry:
    host = table.host
    if person.id == host:
        others = [p for p in table.people if p.human and not p.gone and p.id != host]
        host = min(others, key=lambda p: (bool(p.bot), p.id)).id if others else host
    return {
        "kind": "leave",
        "person": person.id,
        "removed": removed,
        "level": STAND_IN,
        "host": host,
    }


def leave(table: Table, token: str | None) -> Entry | None:
    _, person = table.admit(token)
    return None if person.gone else departure(table, person, removed=False)


def come_back(table: Table, token: str | None) -> Entry | None:
    """Take one's seat back from a bot. If the host has gone too, whoever returns is the host."""
    _, person = table.admit(token)
    if not person.bot:
        return None
    host = person.id if table.find(table.host)[1].gone else table.host
    return {"kind": "stand-in", "person": person.id, "level": None, "host": host}


def issue_ticket(table: Table, token: str | None, ticket: str, now: float) -> Entry:
    _, person = table.admit(token)
    expires = now + TICKET_SECONDS
    return {"kind": "ticket", "person": person.id, "ticket": ticket, "expires": expires}


def claim(table: Table, ticket: str, token: str, now: float) -> Entry | None:
    if table.holder(token):
        return None
    for person in table.people:
        if person.ticket and person.ticket[0] == ticket and now < person.ticket[1]:
            return {"kind": "claim", "person": person.id, "token": token}
    raise Refusal("bad_ticket", "That seat code is wrong, used or too old. Ask for a new one.")
