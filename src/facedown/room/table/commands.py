"""Commands, and those that open a table, make a move and take one back.

A command looks at the table and gives the entry to append, gives None if there is nothing to do,
or raises Refusal. It may be asked again if another entry gets in first.
"""

import secrets
from collections.abc import Callable

from facedown.core.errors import IllegalMove
from facedown.games import find

from .entries import Entry, Open
from .fold import TAKE_BACKS, fold
from .model import Person, Table
from .names import read_name
from .refusal import Refusal, refusing_as
from .together import Together

STAND_IN = "medium"
GUESSER = "random"  # It stands in where all play at once, so that nobody gains by not choosing.
# A table that is used every day never expires, so its log needs an end. These are its lengths.
LAST_DEAL, LAST_CHANGE = 50_000, 60_000

Command = Callable[[Table], Entry | None]


def attempt(table: Table, command: Command, now: float) -> tuple[Entry | None, Table]:
    """The command's entry, dated now, and the table as it would be. Nothing is stored."""
    with refusing_as("illegal_move"):
        if (entry := command(table)) is None:
            return None, table
        _check_length(table, entry)
        entry["at"] = now
        after = fold(table, entry)
        if entry["kind"] in ("setup", "start"):
            _note_source(entry, after.game)
        return entry, after


def _note_source(entry: Entry, game: str) -> None:
    if version := find(game).version:
        entry["source"] = game, version


def _check_length(table: Table, entry: Entry) -> None:
    """What it takes to finish a game is never refused, and can't be done over and over."""
    if table.version < (LAST_DEAL if entry["kind"] == "start" else LAST_CHANGE):
        return
    standing_in = entry["kind"] == "stand-in" and entry["level"]
    if not (standing_in or entry["kind"] in ("move", "go-on", "leave", "end")):
        raise Refusal("not_allowed", "This table has played all that it can keep. Open a new one.")


def new_id(table: Table, offset: int = 0) -> int:
    """An id that nobody at this table has had. One entry seats fewer than 100."""
    return table.version * 100 + offset


def new_game_id() -> str:
    return secrets.token_urlsafe(16)


def open_table(game: object, players: object, options: object, name: str, token: str) -> Open:
    with refusing_as("bad_settings"):
        definition = find(game)
        count, chosen = definition.settle(players, options)
    name, game_id = read_name(name), definition.info.id
    entry = Open(kind="open", game=game_id, players=count, options=chosen, name=name, token=token)
    _note_source(entry, game_id)
    return entry


def move(table: Table, token: str | None, text: str, decision: int) -> Entry | None:
    seat, person = table.admit(token)
    if decision == person.decision - 1 and _repeats(person, text):
        return None
    _check_decision(person, decision)
    game = table.started().game
    table.check_not_paused()
    if isinstance(game, Together) and seat not in game.to_act:
        why = "You have chosen already." if seat in game.chosen else "You have no choice to make."
        raise IllegalMove(why)
    if seat not in game.to_act and not game.over:
        raise IllegalMove("It isn't your turn.")
    return {"kind": "move", "seat": seat, "move": find(table.game).grammar.read(text)}


def take_back(table: Table, token: str | None, decision: int) -> Entry | None:
    """It uses up a decision as a move does, so it counts once, and no stale move can follow it."""
    seat, person = table.admit(token)
    if decision == person.decision - 1 >= 0 and person.last_move is None:
        return None
    _check_decision(person, decision)
    match = table.started()
    if match.game.over:
        raise Refusal("not_allowed", "The game is over, and its result stands.")
    if match.before_moves is None or isinstance(match.game, Together):
        raise Refusal("not_allowed", "Only somebody who plays alone can take a move back.")
    if not match.before_moves:
        moved = any(mover == seat for mover, _ in match.game.moves)
        too_far = f"Only your latest {TAKE_BACKS} moves can be taken back."
        raise Refusal("not_allowed", too_far if moved else "You have no move to take back.")
    return {"kind": "take-back", "seat": seat, "id": new_game_id()}


def _check_decision(person: Person, decision: int) -> None:
    if decision != person.decision:
        raise Refusal(
            "wrong_decision",
            f"The table has moved on: your next move is decision {person.decision}.",
        )


def _repeats(person: Person, text: str) -> bool:
    if person.last_move is None:
        return False
    try:
        return find(person.last_game).grammar.read(text) == person.last_move
    except IllegalMove:
        return False
