"""The commands of a table's host. `operations` checks that it is the host who asks."""

from collections.abc import Collection

from facedown.bots.levels import find_level, levels_for, names_for
from facedown.core.contract.definition import AnyGame
from facedown.core.errors import UserError
from facedown.core.options import Options
from facedown.core.shuffles import make_key
from facedown.games import find

from .commands import STAND_IN, new_game_id, new_id
from .daily import key_for
from .entries import Bot, Device, Entry, Setup, Start
from .fold import in_lobby
from .model import MOST_PEOPLE, Mode, Person, Table
from .names import distinct, read_names
from .refusal import Refusal, refusing_as
from .seating import departure, locked_out, with_latecomers

SHORTEST_TIMER, LONGEST_TIMER = 5, 3600
_ALONE = "A daily deal is played alone, as its cards are no secret."


def between_games(table: Table) -> Table:
    if table.playing:
        raise Refusal("already_started", "A game is being played. Finish it or end it first.")
    return in_lobby(table)


def _new_bots(table: Table, wanted: int, level: object) -> list[Bot]:
    with refusing_as("bad_settings"):
        known = find_level(level, levels_for(table.game))
    taken = [*table.names, *(person.name for person in table.waiting)]
    free = [name for name in names_for(table.game, known) if distinct(name, taken) == name]
    if len(free) < wanted:
        raise Refusal("table_full", "There is no name left for another bot.")
    names = free[:wanted]
    return [{"id": new_id(table, n), "name": name, "level": known} for n, name in enumerate(names)]


def start(
    table: Table,
    level: object,
    fill: bool,
    day: str | None = None,
    practice: bool = False,
    absent: Collection[int] = (),
) -> Start:
    """Deal. After a finished game this is a rematch, in which the next seat leads."""
    lobby = between_games(table)
    definition, sizes, levels = find(table.game), table.sizes, levels_for(table.game)
    if table.mode != "turns":
        fill = False
        if day is not None:
            raise Refusal("bad_settings", _ALONE)
    key = make_key() if day is None else key_for(table.game, table.options, day)
    # A bot may be one of a game that was played before, and not know this one.
    known = (None if p and not p.human and p.bot not in levels else p for p in lobby.seats)
    seats = with_latecomers(lobby, list(known), sizes[-1], absent)
    if day is not None and definition.daily:
        seats, level = _daily_seats(seats), definition.daily.rival
    elif not fill:
        seats = [person for person in seats if person]
        seats += [None] * (sizes[0] - len(seats))
    bots = _new_bots(lobby, seats.count(None), level)
    spare = iter(bots)
    order: list[int | None] = [person.id if person else next(spare)["id"] for person in seats]
    entry = Start(
        kind="start",
        id=new_game_id(),
        key=key.hex(),
        rules=len(definition.revisions),
        bots=bots,
        order=order[1:] + order[:1] if table.match and day is None else order,
    )
    _note_bench(entry, lobby, absent)
    if practice:
        entry["practice"] = True
    return entry if day is None else entry | {"day": day}


def _note_bench(entry: Setup | Start, lobby: Table, absent: Collection[int]) -> None:
    """Whoever sits out keeps their stand-in for as long as they are away."""
    if bench := [person.id for person in lobby.humans if person.id not in entry["order"]]:
        entry["bench"] = bench
    if back := [person.id for person in lobby.latecomers if person.bot and person.id not in absent]:
        entry["back"] = back


def _daily_seats(seats: list[Person | None]) -> list[Person | None]:
    """Everybody has the first seat's cards, and the day's own rival."""
    people = [person for person in seats if person and person.human]
    if len(people) > 1:
        raise Refusal("bad_settings", _ALONE)
    return [*people, None]


def add_bot(table: Table, level: object) -> Entry:
    lobby = between_games(table)
    if None not in lobby.seats:
        raise Refusal("table_full", "There is no free seat for a bot.")
    (bot,) = _new_bots(lobby, 1, level)
    return {"kind": "bot", "id": bot["id"], "name": bot["name"], "level": bot["level"]}


def setup(
    table: Table,
    game: object = None,
    players: object = None,
    options: object = None,
    order: list[int] | None = None,
    mode: Mode | None = None,
    absent: Collection[int] = (),
) -> Entry:
    """Change the game, its size, its options or the order of seats. The rest stays as it is."""
    lobby = between_games(table)
    with refusing_as("bad_settings"):
        definition = find(table.game if game is None else game)
        info = definition.info
        mode = mode or ("turns" if definition.together is None else table.mode)
        sizes = lobby._replace(game=info.id, mode=mode).sizes
        if players is None:
            players = min(max(len(table.seats), sizes[0]), sizes[-1])
        if options is None and info.id == table.game:
            options = {**table.options, **((mode != "turns" and definition.together) or {})}
        if mode == "turns":
            count, chosen = definition.settle(players, options)
        else:
            count, chosen = MOST_PEOPLE, _together_options(definition, options)
    people = lobby.people
    if order is not None:
        if sorted(order) != sorted(person.id for person in people):
            raise Refusal("stale_order", "The order must name everybody at the table once.")
        people = [lobby.find(person_id)[1] for person_id in order]
    people = [person for person in people if person.human or person.bot in levels_for(info.id)]
    for bot in [person for person in reversed(people) if not person.human]:
        if len(people) > count:
            people.remove(bot)
    if len(people) > count and not 1 < count == sizes[-1]:  # Else they take turns to sit out.
        seats = "1 seat" if count == 1 else f"{count} seats"
        raise Refusal("bad_settings", f"{len(people)} people can't play {info.name} in {seats}.")
    places = with_latecomers(lobby, [*people, *[None] * (count - len(people))], count, absent)
    seated = [person.id if person else None for person in places]
    entry = Setup(kind="setup", game=info.id, options=chosen, order=seated)
    if mode != "turns":
        entry["mode"] = mode
    _note_bench(entry, lobby, absent)
    return entry


def _together_options(definition: AnyGame, options: object) -> Options:
    name, needed = definition.info.name, definition.together
    if needed is None:
        raise UserError(f"{name} is played in turns, and not by everyone at once.")
    _, chosen = definition.settle(1, options)
    for option, value in needed.items():
        if chosen[option] != value:
            raise UserError(
                f"When everyone plays {name} at once, its {option} must be {value!r}. "
                "Otherwise some would see a card that others have yet to call."
            )
    return chosen


def pause(table: Table, paused: bool) -> Entry | None:
    if not table.playing:
        raise Refusal("not_started", "No game is being played.")
    return None if table.started().paused == paused else {"kind": "pause", "paused": paused}


def set_timer(table: Table, seconds: int | None) -> Entry:
    if seconds is not None and not SHORTEST_TIMER <= seconds <= LONGEST_TIMER:
        limits = f"{SHORTEST_TIMER} to {LONGEST_TIMER} seconds"
        raise Refusal("bad_settings", f"A turn timer is {limits}, or null for none.")
    return {"kind": "timer", "seconds": seconds}


def set_roster(table: Table, names: list[str]) -> Entry:
    """Name the people of a group. Names stay out of the moves."""
    if find(table.game).listed:
        raise Refusal("not_allowed", "Only a group's table has a roster.")
    return {"kind": "roster", "names": read_names(names)}


def remove(table: Table, person_id: int, keep_out: bool = False) -> Entry:
    """With `keep_out`, neither their tokens nor their name can join again."""
    if any(person.id == person_id for person in table.waiting):
        return {"kind": "stop-waiting", "person": person_id, "keep_out": keep_out}
    if person_id == table.host:
        raise Refusal("not_allowed", "The host can leave, but can't be removed.")
    return departure(table, table.find(person_id)[1], removed=True) | {"keep_out": keep_out}


def give_seat(table: Table, asker_id: int, connected: Collection[int]) -> Entry:
    """Agree that somebody who has asked for a seat is its person."""
    for asker in table.waiting:
        if asker.id == asker_id and asker.wants is not None:
            person = locked_out(table, asker.wants, connected)
            return Device(kind="claim", person=person.id, token=asker.tokens[0], replaces=True)
    raise Refusal("no_such_person", "That person is no longer asking for a seat.")


def hand_over(table: Table, person_id: int) -> Entry:
    _, person = table.find(person_id)
    if not person.human or person.gone:
        raise Refusal("not_allowed", "Only a person who is at the table can be its host.")
    return {"kind": "host", "person": person_id}


def stand_in(
    table: Table, token: str | None, person_id: int, connected: Collection[int]
) -> Entry | None:
    """Let a bot play a seat: one's own or, for the host, that of someone who is not connected."""
    _, asker = table.admit(token)
    _, person = table.find(person_id)
    if person.id != asker.id:
        table.admit_host(token)
        if person.id in connected:
            raise Refusal("not_allowed", f"{person.name} is connected, and can play.")
    if person.bot:
        return None
    return {"kind": "stand-in", "person": person_id, "level": STAND_IN, "host": table.host}
