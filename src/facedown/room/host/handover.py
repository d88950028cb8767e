"""When the host's role changes hands by itself.

It goes only to somebody who is connected. A host who has kept them waiting too long lends it, and
has it back on returning. A teacher never lends it.
"""

from typing import NamedTuple

from facedown.room.table.entries import Entry, Host
from facedown.room.table.seating import heir

from .live import LiveTable


class Planned(NamedTuple):
    seconds_left: float
    entry: Entry


def next_handover(live: LiveTable, longest_absence: float) -> Planned | None:
    """What will happen if nobody comes or goes."""
    table = live.table
    if table.away_host in live.connected and any(p.id == table.away_host for p in table.people):
        return Planned(0, {"kind": "host", "person": table.away_host})
    if table.stopgap_host and table.host in live.connected:
        return Planned(0, {"kind": "host", "person": table.host, "for": table.away_host})
    successor = heir(table, live.connected)
    if table.host in live.connected or successor is None:
        return None
    if table.stopgap_host and not live.is_present(table.host):
        return Planned(0, {"kind": "host", "person": successor, "for": table.away_host})
    if table.mode == "class":
        return None
    # Time spent sending the invitation, before anybody had come, kept nobody waiting.
    since = max(live.last_heard.get(table.host, 0), live.guests_since or 0)
    owner = table.host if table.away_host is None else table.away_host
    entry: Host = {"kind": "host", "person": successor, "for": owner}
    return Planned(since + longest_absence - live.clock.monotonic(), entry)
