"""A table as a pure fold over its log.

Stored logs must always fold to the same table, so nothing here asks whether a change is allowed.
`commands`, `seating` and `host_commands` decide that, before an entry is made.
"""

import hashlib
import logging
from collections.abc import Callable, Iterable
from typing import Any

from facedown.core.contract.invented import OtherVersion
from facedown.core.game import Game
from facedown.games import find, find_version

from . import entries
from .entries import Entry
from .evening import Award, Evening, points
from .model import Match, Person, Table
from .refusal import Damaged, NeedsItsGame
from .together import Together

logger = logging.getLogger(__name__)

DEVICES = 4
TAKE_BACKS = 20  # In a row. Stored logs rely on it, so it may grow but never shrink.


def first(code: str, entry: Entry) -> Table:
    assert entry["kind"] == "open"
    _check_source(entry)
    players, options = find(entry["game"]).settle(entry["players"], entry["options"])
    host = Person(0, entry["name"], (entry["token"],))
    return Table(code, 1, entry["game"], options, (host, *[None] * (players - 1)), host.id)


def fold(table: Table, entry: Entry) -> Table:
    """The table after one more entry. An illegal move raises IllegalMove."""
    _check_source(entry)
    table = _FOLDS[entry["kind"]](table._replace(version=table.version + 1), entry)
    return _still_waiting(table) if table.waiting else table


def _check_source(entry: Entry) -> None:
    if source := entry.get("source"):
        try:
            find_version(*source)
        except OtherVersion as error:
            raise NeedsItsGame(str(error)) from None


def fold_all(code: str, table: Table | None, log: Iterable[Entry]) -> Table | None:
    """Every stored entry was folded before it was stored, so one that fails now has changed."""
    for entry in log:
        try:
            table = fold(table, entry) if table else first(code, entry)
        except NeedsItsGame:
            raise
        except Exception as error:  # Its message could name a hidden card.
            if table and (origin := find(table.game).origin):
                raise NeedsItsGame(
                    f"{origin.name} doesn't play this table's moves as it did before. Nothing is "
                    f"lost. To find out why: facedown check {origin.name}"
                ) from None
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
    owners = {None, *(person.id for person in (*table.people, *table.latecomers) if person.tokens)}
    waiting = (p for p in table.waiting if p.wants in owners and not table.holder(p.tokens[0]))
    return table._replace(waiting=tuple(waiting))


def _seated(table: Table, seat: int, person: Person | None) -> Table:
    return table._replace(seats=(*table.seats[:seat], person, *table.seats[seat + 1 :]))


def _changed(table: Table, person_id: int, **changes: Any) -> Table:
    person = table.person(person_id)._replace(**changes)
    seats = tuple(person if each and each.id == person_id else each for each in table.seats)
    waiting = tuple(person if each.id == person_id else each for each in table.waiting)
    return table._replace(seats=seats, waiting=waiting)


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


def _with_old_points(table: Table, entry: entries.Join) -> Table:
    here = {each.id for each in (*table.humans, *table.latecomers)}
    if table.evening is None or "wants" in entry or entry["id"] in here:
        return table
    return table._replace(evening=table.evening.rejoined(entry["id"], entry["name"], here))


def _join(table: Table, entry: entries.Join) -> Table:
    table = in_lobby(_with_old_points(table, entry))
    person = Person(entry["id"], entry["name"], (entry["token"],))
    hosts_seat, host = table.find(table.host)
    seat = table.seats.index(None) if None in table.seats else hosts_seat  # Then the host has gone.
    return in_lobby(_seated(table, seat, person)._replace(host=person.id if host.gone else host.id))


def _wait(table: Table, entry: entries.Join) -> Table:
    person = Person(entry["id"], entry["name"], (entry["token"],), wants=entry.get("wants"))
    return _with_old_points(table, entry)._replace(waiting=(*table.waiting, person))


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


def _arrange(table: Table, entry: entries.Setup | entries.Start) -> Table:
    for who in entry.get("back", ()):
        table = _changed(table, who, bot=None)
    people = {person.id: person for person in (*table.people, *table.waiting)}
    seats = tuple(None if who is None else people[who] for who in entry["order"])
    benched = (people[who] for who in entry.get("bench", ()))
    evening = table.evening if table.evening and table.evening.to_come else None
    waiting = (*table.waiting, *benched)
    return table._replace(match=None, seats=seats, waiting=waiting, evening=evening)


def _setup(table: Table, entry: entries.Setup) -> Table:
    mode = entry.get("mode", "turns")
    players = len(entry["order"]) if mode == "turns" else 1
    _, options = find(entry["game"]).settle(players, entry["options"])
    return _arrange(table, entry)._replace(game=entry["game"], options=options, mode=mode)


def _deal(table: Table, key: bytes, revision: int) -> Game | Together:
    players = len(table.seats) if table.mode == "turns" else 1
    game = Game(find(table.game), players, table.options, key, revision=revision)
    if table.mode == "turns":
        return game
    owner = table.host if table.away_host is None else table.away_host
    teacher = owner if table.mode == "class" else None
    return Together.deal(game, (n for n, each in enumerate(table.people) if each.id != teacher))


def _start(table: Table, entry: entries.Start) -> Table:
    table = table._replace(seats=(*table.seats, *map(_bot, entry["bots"])))
    table = _arrange(table, entry)
    if chosen := entry.get("evening"):
        _, options = find(chosen["game"]).settle(None, chosen["options"])
        table = table._replace(game=chosen["game"], options=options, mode=chosen["mode"])
    game = _deal(table, key := bytes.fromhex(entry["key"]), entry["rules"])
    seal, practice = hashlib.sha256(key).hexdigest(), entry.get("practice", False)
    match = Match(entry["id"], game, seal, 0, entry["at"], practice=practice, scored=bool(chosen))
    alone = sum(person.human for person in table.people) == 1 and table.mode == "turns"
    if alone and find(table.game).listed and not chosen:
        match = match._replace(before_moves=())
    return _tally(table._replace(match=match, day=entry.get("day")), match, entry["at"])


def _move(table: Table, entry: entries.Move) -> Table:
    match, seat = table.started(), entry["seat"]
    before = match.game
    game: Game | Together
    if isinstance(before, Together):
        game = before.with_moves([(seat, entry["move"])])
        sealing = game.round is before.round
    else:
        game = before.copy()
        game.play(seat, entry["move"])
        sealing = game.latest_kind == find(table.game).sealed
        match = match._replace(earlier_events=before.event_count)
        if match.before_moves is not None and table.people[seat].human:
            match = match._replace(before_moves=(*match.before_moves, before)[-TAKE_BACKS:])
    # While seats are part-way through moving at once, their timer runs on.
    match = match._replace(game=game, waiting_since=match.waiting_since if sealing else entry["at"])
    table = _moved(table._replace(match=match), seat, entry["move"], entry.get("by"))
    return _tally(table, table.started(), entry["at"])


def _go_on(table: Table, entry: entries.GoOn) -> Table:
    match = table.started()
    assert isinstance(match.game, Together)
    game = match.game.with_moves(entry["moves"])
    hurried = match.hurried or entry.get("finish", False)
    table = table._replace(
        match=match._replace(game=game, waiting_since=entry["at"], hurried=hurried)
    )
    for seat, move in entry["moves"]:
        table = _moved(table, seat, move, "timer")
    for person in entry.get("away", ()):
        table = _changed(table, person, bot=entry["level"])
    return _tally(table, table.started(), entry["at"])


def _moved(table: Table, seat: int, move: str, by: str | None) -> Table:
    match, person = table.started(), table.seats[seat]
    assert person
    if by and person.human:
        match = match._replace(stand_ins=match.stand_ins | {seat})
    person = person._replace(
        decision=person.decision + 1,
        last_move=move,
        last_game=table.game,
        timed_out=by == "timer",
        # Whoever moves for themselves has taken their seat back.
        bot=person.bot if by else None,
        gone=person.gone and bool(by),
    )
    seats = (*table.seats[:seat], person, *table.seats[seat + 1 :])
    return table._replace(match=match, seats=seats)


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
    if match.scored and table.evening:
        earned = ((table.people[seat], won) for seat, won in points(match.game).items())
        awards = tuple(
            Award(each.id, each.name, won) for each, won in earned if each in table.humans
        )
        evening = table.evening._replace(awards=(*table.evening.awards, awards))
        table = table._replace(evening=evening)
    own_games = match.game.round.games if isinstance(match.game, Together) else ()
    table = table._replace(
        waiting=tuple(each._replace(sat_out=each.sat_out + 1) for each in table.waiting),
        last_seats=tuple((table.people[seat].id, seat) for seat in own_games),
    )
    match = match._replace(ended=at, before_moves=None)
    return table._replace(match=match, seats=seats, played=table.played + 1, last_finished=match.id)


def _plan(table: Table, entry: entries.Plan) -> Table:
    begun = table.evening if table.evening and table.evening.to_come else Evening(())
    games = (*begun.games[: len(begun.awards)], *entry["games"])
    return table._replace(evening=begun._replace(games=games) if games else None)


def _pause(table: Table, entry: entries.Pause) -> Table:
    match = table.started()._replace(paused=entry["paused"], waiting_since=entry["at"])
    return table._replace(match=match)


def _rename(table: Table, entry: entries.Rename) -> Table:
    def named(person: Person) -> Person:
        return person._replace(name=entry["name"]) if person.id == entry["person"] else person

    seats = tuple(person and named(person) for person in table.seats)
    return table._replace(seats=seats, waiting=tuple(map(named, table.waiting)))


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
    earlier = () if entry.get("replaces") else table.person(entry["person"]).tokens
    tokens = (*earlier, entry["token"])
    waiting = tuple(each for each in table.waiting if entry["token"] not in each.tokens)
    table = table._replace(waiting=waiting)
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
    "go-on": _go_on,
    "evening": _plan,
    "pause": _pause,
    "rename": _rename,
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
