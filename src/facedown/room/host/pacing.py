"""Which bot moves next at a table, and how long people need before it does."""

from facedown.games import find
from facedown.room.table.model import Table
from facedown.room.table.together import Together

USUAL_PACE = 0.9
ALL_AT_ONCE = 0.03  # A bot's choice is sealed then, so there is nothing to follow.
BOT_SPEEDS = {"slow": 1.75, "normal": 1.0, "fast": 0.35}  # What each multiplies a pause by.


def next_bot(table: Table) -> int | None:
    """Bots that move at once take turns at it, as people would seem to."""
    due = table.started().game.to_act if table.moving and find(table.game).bots else ()
    bots = [n for n in due if (each := table.seats[n]) and (each.bot or table.started().hurried)]
    return bots[table.version % len(bots)] if bots else None


def turns_itself(table: Table) -> bool:
    """Whether all play at once, and nobody has a choice."""
    return table.moving and isinstance(game := table.started().game, Together) and game.forced


def owed(table: Table) -> bool:
    """Whether the next move is the room's."""
    return next_bot(table) is not None or turns_itself(table)


def pause(table: Table) -> float:
    """As a multiple of the pace: long enough to take in what the last move brought about.

    Bots go as fast as the slowest person at the table likes.
    """
    match = table.started()
    if isinstance(match.game, Together):
        return 1 if match.game.forced else ALL_AT_ONCE
    events = match.game.events(None, match.earlier_events)
    wanted = max((BOT_SPEEDS[person.bot_speed] for person in table.humans), default=1)
    return wanted * find(table.game).pause_after(event["kind"] for event in events)
