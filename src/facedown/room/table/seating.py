"""The commands by which somebody takes a seat, waits for one, moves it, or gives it up."""

from collections.abc import Collection

from .commands import STAND_IN, new_id
from .entries import Device, Entry, Join, Leave
from .fold import in_lobby
from .model import MOST_PEOPLE, Person, Table
from .names import distinct, read_name
from .refusal import Refusal

TICKET_SECONDS = 600


def join(table: Table, name: str, token: str, wait: bool = False) -> Entry | None:
    """Take a free seat. With `wait`, a game or its result stays up, and the seat is in the next."""
    if table.holder(token):
        return None
    name, lobby, waiter = read_name(name), in_lobby(table), table.waiter(token)
    if waiter and waiter.wants is not None:
        raise Refusal("not_allowed", f"You have asked for {waiter.name}'s seat already.")
    if not waiter:
        _check_welcome(table, name, token)
        taken = [*lobby.names, *(person.name for person in table.latecomers)]
        waiter = Person(new_id(table), distinct(name, taken))
    entry = Join(kind="join", id=waiter.id, name=waiter.name, token=token)
    # If nobody is left to deal, whoever comes takes over.
    deserted = table.find(table.host)[1].gone
    free = None in lobby.seats and not (wait and table.match)
    if (free or deserted) and not table.playing:
        return entry
    if table.playing and not wait:
        raise Refusal("table_full", "This table's game has begun. You can watch it.")
    if wait and table.waiter(token):
        return None
    if wait and len(table.humans) + len(table.latecomers) < MOST_PEOPLE:
        return entry | {"kind": "wait"}
    raise Refusal("table_full", "Every seat at this table is taken. You can watch.")


def _check_welcome(table: Table, name: str, token: str) -> None:
    _check_not_kept_out(table, token)
    if distinct(name, (person.name for person in table.kept_out)) != name:
        raise Refusal("kept_out", f"The host is keeping somebody called {name} out of this table.")
    if table.locked:
        raise Refusal("table_locked", "The host has locked this table. You can watch.")


def _check_not_kept_out(table: Table, token: str) -> None:
    if any(token in person.tokens for person in table.kept_out):
        raise Refusal("kept_out", "The host has removed you from this table. You can watch.")


def with_latecomers(
    table: Table, seats: list[Person | None], most: int, absent: Collection[int]
) -> list[Person | None]:
    """Latecomers take the free seats, then new ones up to the most, and then those of bots.

    With too many people, those who are away sit out, and then those who have done so least.
    The host never does, nor one who has lent the role.
    """

    def claim_to_a_seat(person: Person) -> tuple[bool, bool, bool, int]:
        away = person.id in absent or bool(person.bot and person in seats)
        return person.id != table.host, person.id != table.away_host, away, -person.sat_out

    humans = [person for person in (*seats, *table.latecomers) if person and person.human]
    playing = sorted(humans, key=claim_to_a_seat)[:most]
    seats = [None if each in humans and each not in playing else each for each in seats]
    while len(seats) > most:
        seats.remove(next(each for each in reversed(seats) if each is None or not each.human))
    for person in (each for each in table.latecomers if each in playing):
        bots = [n for n, other in enumerate(seats) if other and not other.human]
        if None in seats:
            seats[seats.index(None)] = person
        elif len(seats) < most:
            seats.append(person)
        elif bots:
            seats[bots[-1]] = person
    return seats


def rename(table: Table, token: str | None, typed: str) -> Entry | None:
    person, name = table.waiter(token) or table.admit(token)[1], read_name(typed)
    others = (*table.people, *table.latecomers, *table.kept_out)
    name = distinct(name, (each.name for each in others if each.id != person.id))
    return None if name == person.name else {"kind": "rename", "person": person.id, "name": name}


def ask_for_seat(
    table: Table, person_id: int, token: str, connected: Collection[int]
) -> Entry | None:
    """Claim to be somebody who has a seat but has lost its token. The host decides."""
    if table.holder(token) or table.waiter(token):
        return None
    _check_not_kept_out(table, token)
    person = locked_out(table, person_id, connected)
    if any(other.wants == person_id for other in table.waiting):
        raise Refusal("not_allowed", f"Somebody has asked for {person.name}'s seat already.")
    return Join(kind="wait", id=new_id(table), name=person.name, token=token, wants=person_id)


def locked_out(table: Table, person_id: int, connected: Collection[int]) -> Person:
    """The person, if their seat may be handed to another device without their ticket."""
    person = table.person(person_id)
    if not person.tokens:
        raise Refusal("not_allowed", "A bot plays that seat, and it is nobody's.")
    if person_id in connected:
        raise Refusal(
            "not_allowed",
            f"{person.name} is connected, and can choose “Move to another device” in the menu.",
        )
    return person


def heir(table: Table, among: Collection[int]) -> int | None:
    """Who would take over as host: whoever joined first, unless a bot is playing for them."""
    others = [person for person in table.humans if person.id in among and person.id != table.host]
    return min(others, key=lambda person: (bool(person.bot), person.id)).id if others else None


def departure(table: Table, person: Person, removed: bool) -> Leave:
    return Leave(kind="leave", person=person.id, removed=removed, level=STAND_IN, host=table.host)


def leave(table: Table, token: str | None, connected: Collection[int]) -> Entry | None:
    if waiter := table.waiter(token):
        return {"kind": "stop-waiting", "person": waiter.id}
    _, person = table.admit(token)
    if person.gone:
        return None
    entry = departure(table, person, removed=False)
    if person.id != table.host:
        return entry
    if (host := heir(table, connected)) is not None:
        return entry | {"host": host}
    if (host := heir(table, [other.id for other in table.people])) is not None:
        return entry | {"host": host, "stopgap": True}
    return entry


def come_back(table: Table, token: str | None) -> Entry | None:
    """Take one's seat back from a bot. If the host has gone too, whoever returns is the host."""
    _, person = table.admit(token)
    if not person.bot:
        return None
    host = person.id if table.find(table.host)[1].gone else table.host
    return {"kind": "stand-in", "person": person.id, "level": None, "host": host}


def issue_ticket(table: Table, token: str | None, ticket: str, now: float) -> Entry:
    waiter = table.waiter(token)
    person = waiter if waiter and waiter.wants is None else table.admit(token)[1]
    expires = now + TICKET_SECONDS
    return {"kind": "ticket", "person": person.id, "ticket": ticket, "expires": expires}


def claim(table: Table, ticket: str, token: str, now: float) -> Entry | None:
    if table.holder(token):
        return None
    for person in (*table.people, *table.latecomers):
        # A clock that is put back must not keep a ticket alive for as long.
        if person.ticket == ticket and 0 < person.ticket_expires - now < 2 * TICKET_SECONDS:
            entry = Device(kind="claim", person=person.id, token=token)
            return None if token in person.tokens else entry
    raise Refusal("bad_ticket", "That seat code is wrong, used or too old. Ask for a new one.")


def sign_out(table: Table, token: str) -> Entry:
    """Give up one device's token, and keep the seat on the others."""
    _, person = table.admit(token)
    if len(person.tokens) < 2:
        raise Refusal("not_allowed", "This is the only device that has your seat.")
    return {"kind": "sign-out", "token": token}
