"""A table as a pure fold over its log.

Stored logs must always fold to the same table, so nothing here asks whether a change is allowed.
`commands`, `seating` and `host_commands` decide that, before an entry is made.
"""

import hashlib
import logging
from collections.abc import Callable, Iterable
from typing import Any

from facedown.core.game import Game
from facedown.games import find

from . import entries
from .entries import Entry
from .model import Match, Person, Table
from .refusal import Damaged

logger = logging.getLogger(__name__)

DEVICES = 4
TAKE_BACKS = 20  # In a row. Stored logs rely on it, so it may grow but never shrink.


def first(code: str, entry: Entry) -> Table:
    assert entry["kind"] == "open"
    players, options = find(entry["game"]).settle(entry["players"], entry["options"])
    host = Person(0, entry["name"], (entry["token"],))
    return Table(code, 1, entry["game"], options, (host, *[None] * (players - 1)), host.id)


def fold(table: Table, entry: Entry) -> Table:
    """The table after one more entry. An illegal move raises IllegalMove."""
    table = _FOLDS[entry["kind"]](table._replace(version=table.version + 1), entry)
    return _still_waiting(table) if table.waiting else table


def fold_all(code: str, table: Table | None, log: Iterable[Entry]) -> Table | None:
    """Every stored entry was folded before it was stored, so one that fails now has changed."""
    for entry in log:
        try:
            table = fold(table, entry) if table else first(code, entry)
        except Exception as error:  # Its message could name a hidden card.
            logger.error(
                "A table's log doesn't replay. Unless a newer Facedown wrote it, it is damaged. "
                "See: facedown repair --help",
                extra={"cause": type(error).__name__},
            )
            logger.debug("This is where it failed.", exc_info=True)
            raise Damaged from None
    return table


def _still_waiting(table: Table) -> Table:
    """A wait ends with a seat, and a request for a seat ends when its person is no longer there."""
    owners = {None, *(person.id for person in table.people if person.tokens)}
    waiting = (p for p in table.waiting if p.wants in owners and not table.holder(p.tokens[0]))
    return table._replace(waiting=tuple(waiting))


def _seated(table: Table, seat: int, person: Person | None) -> Table:
    return table._replace(seats=(*table.seats[:seat], person, *table.seats[seat + 1 :]))


def _changed(table: Table, person_id: int, **changes: Any) -> Table:
    seat, person = table.find(person_id)
    return _seated(table, seat, person._replace(**changes))


def in_lobby(table: Table) -> Table:
    """The table with its game put away, and the seats of those who have gone free again.

    A host who has gone was the last person there, and keeps a seat until somebody takes over.
    """
    seats = tuple(
        person if person and (not person.gone or person.id == table.host) else None
        for person in table.seats
    )
    return table._replace(match=None, seats=seats)


def _bot(details: entries.Bot) -> Person:
    return Person(details["id"], details["name"], bot=details["level"], human=False)


def _join(table: Table, entry: entries.Join) -> Table:
    table = in_lobby(table)
    person = Person(entry["id"], entry["name"], (entry["token"],))
    hosts_seat, host = table.find(table.host)
    seat = table.seats.index(None) if None in table.seats else hosts_seat  # Then the host has gone.
    return in_lobby(_seated(table, seat, person)._replace(host=person.id if host.gone else host.id))


def _wait(table: Table, entry: entries.Join) -> Table:
    person = Person(entry["id"], entry["name"], (entry["token"],), wants=entry.get("wants"))
    return table._replace(waiting=(*table.waiting, person))


def _stop_waiting(table: Table, entry: entries.StopWaiting) -> Table:
    (person,) = (each for each in table.waiting if each.id == entry["person"])
    waiting = tuple(each for each in table.waiting if each is not person)
    # Whoever asked for another's seat went by that person's name, which must stay free.
    barred = person if person.wants is None else person._replace(name="")
    return _keeping_out(table, entry, barred)._replace(waiting=waiting)


def _keeping_out(table: Table, entry: entries.Leave | entries.StopWaiting, person: Person) -> Table:
    return table._replace(kept_out=(*table.kept_out, person)) if entry.get("keep_out") else table


def _add_bot(table: Table, entry: entries.AddBot) -> Table:
    table = in_lobby(table)
    return _seated(table, table.seats.index(None), _bot(entry))


def _arrange(table: Table, order: list[int | None]) -> Table:
    people = {person.id: person for person in (*table.people, *table.waiting)}
    seats = tuple(None if who is None else people[who] for who in order)
    return table._replace(match=None, seats=seats)


def _setup(table: Table, entry: entries.Setup) -> Table:
    _, options = find(entry["game"]).settle(len(entry["order"]), entry["options"])
    return _arrange(table, entry["order"])._replace(game=entry["game"], options=options)


def _start(table: Table, entry: entries.Start) -> Table:
    table = table._replace(seats=(*table.seats, *map(_bot, entry["bots"])))
    table = _arrange(table, entry["order"])
    key = bytes.fromhex(entry["key"])
    game = Game(find(table.game), len(table.seats), table.options, key, revision=entry["rules"])
    seal, practice = hashlib.sha256(key).hexdigest(), entry.get("practice", False)
    match = Match(entry["id"], game, seal, 0, entry["at"], practice=practice)
    if sum(person.human for person in table.people) == 1 and find(table.game).listed:
        match = match._replace(before_moves=())
    return _tally(table._replace(match=match, day=entry.get("day")), match, entry["at"])


def _move(table: Table, entry: entries.Move) -> Table:
    match, seat, person = table.started(), entry["seat"], table.seats[entry["seat"]]
    assert person
    game = match.game.copy()
    game.play(seat, entry["move"])
    # While seats are part-way through moving at once, their timer runs on.
    sealing = game.latest_kind == find(table.game).sealed
    since = match.waiting_since if sealing else entry["at"]
    if person.human and match.before_moves is not None:
        match = match._replace(before_moves=(*match.before_moves, match.game)[-TAKE_BACKS:])
    match = match._replace(game=game, earlier_events=match.game.event_count, waiting_since=since)
    if (by := entry.get("by")) and person.human:
        match = match._replace(stand_ins=match.stand_ins | {seat})
    person = person._replace(
        decision=person.decision + 1,
        last_move=entry["move"],
        last_game=table.game,
        timed_out=by == "timer",
        # Whoever moves for themselves has taken their seat back.
        bot=person.bot if by else None,
        gone=person.gone and bool(by),
    )
    seats = (*table.seats[:seat], person, *table.seats[seat + 1 :])
    return _tally(table._replace(match=match, seats=seats), match, entry["at"])


def _take_back(table: Table, entry: entries.TakeBack) -> Table:
    """The bots' replies go too. The key stays, and with it the seal and every later shuffle."""
    match, person = table.started(), table.seats[entry["seat"]]
    assert person
    assert match.before_moves
    game = match.before_moves[-1]
    match = match._replace(
        id=entry["id"],
        game=game,
        earlier_events=game.event_count,
        waiting_since=entry["at"],
        practice=True,
        before_moves=match.before_moves[:-1],
    )
    person = person._replace(
        decision=person.decision + 1, last_move=None, timed_out=False, bot=None, gone=False
    )
    return _seated(table._replace(match=match), entry["seat"], person)


def _tally(table: Table, match: Match, at: float) -> Table:
    if not match.game.over:
        return table
    winners = () if match.practice else match.game.winners
    seats = tuple(
        person and person._replace(wins=person.wins + (seat in winners))
        for seat, person in enumerate(table.seats)
    )
    match = match._replace(ended=at, before_moves=None)
    return table._replace(match=match, seats=seats, played=table.played + 1, last_finished=match.id)


def _leave(table: Table, entry: entries.Leave) -> Table:
    """In a game a bot plays on in the seat. Whoever was not removed may come back to it."""
    seat, person = table.find(entry["person"])
    table = _keeping_out(table, entry, person)
    if entry["host"] != table.host:
        table = table._replace(host=entry["host"], stopgap_host=entry.get("stopgap", False))
    if table.away_host in (person.id, table.host):
        table = table._replace(away_host=None)
    if table.match is None and person.id != table.host:
        return _seated(table, seat, None)
    if entry["removed"]:
        person = person._replace(tokens=(), ticket=None)
    return _seated(table, seat, person._replace(gone=True, bot=person.bot or entry["level"]))


def _stand_in(table: Table, entry: entries.StandIn) -> Table:
    table = _changed(table, entry["person"], bot=entry["level"], gone=False)
    return table._replace(host=entry["host"])


def _timer(table: Table, entry: entries.Timer) -> Table:
    match = table.match and table.match._replace(waiting_since=entry["at"])
    return table._replace(timer=entry["seconds"], match=match)


def _claim(table: Table, entry: entries.Device) -> Table:
    earlier = () if entry.get("replaces") else table.find(entry["person"])[1].tokens
    tokens = (*earlier, entry["token"])
    return _changed(table, entry["person"], tokens=tokens[-DEVICES:], ticket=None)


def _sign_out(table: Table, entry: entries.Device) -> Table:
    _, person = table.admit(entry["token"])
    tokens = tuple(token for token in person.tokens if token != entry["token"])
    return _changed(table, person.id, tokens=tokens)


_FOLDS: dict[str, Callable[[Table, Any], Table]] = {
    "join": _join,
    "wait": _wait,
    "stop-waiting": _stop_waiting,
    "bot": _add_bot,
    "setup": _setup,
    "start": _start,
    "move": _move,
    "take-back": _take_back,
    "bot-speed": lambda table, entry: _changed(table, entry["person"], bot_speed=entry["speed"]),
    "end": lambda table, entry: in_lobby(table),
    "leave": _leave,
    "stand-in": _stand_in,
    "host": lambda table, entry: table._replace(
        host=entry["person"], away_host=entry.get("for"), stopgap_host=False
    ),
    "lock": lambda table, entry: table._replace(locked=entry["locked"]),
    "readmit": lambda table, entry: table._replace(kept_out=()),
    "timer": _timer,
    "coach": lambda table, entry: table._replace(coach=entry["allowed"]),
    "ticket": lambda table, entry: _changed(
        table, entry["person"], ticket=entry["ticket"], ticket_expires=entry["expires"]
    ),
    "claim": _claim,
    "sign-out": _sign_out,
    "roster": lambda table, entry: table._replace(roster=tuple(entry["names"])),
}
