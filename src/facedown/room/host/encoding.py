"""Snapshots as JSON. What several seats receive alike is worked out once for each change."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from facedown.games import find
from facedown.room.table.model import Table
from facedown.room.table.snapshot import events, public_part, snapshot

Encode = Callable[[object], str]
"""Writes compact JSON, with a dataclass as an object."""

_LEFT_OUT: Any = None


class Snapshots:
    """Every seat's snapshot of one version of a table. It says what `snapshot.snapshot` does."""

    def __init__(self, table: Table, connected: Collection[int], encode: Encode) -> None:
        self._table, self._encode = table, encode
        self._ending = encode(public_part(table, connected)) + "}"
        self._made: dict[int | None, str] = {}
        match = table.match
        # Where nothing is private, a seat that is not due sees what a spectator does.
        open_book = table.moving and table.mode == "turns" and find(table.game).nothing_private
        self._due = match.game.to_act if match and open_book else None
        self._public_events = self._make(None) if open_book else ()

    def of(self, seat: int | None) -> str:
        if seat not in self._made:
            if seat is None or self._due is None or seat in self._due:
                self._make(seat)
            else:
                self._made[seat] = self._spectators_as_seen_from(seat)
        return self._made[seat]

    def _make(self, seat: int | None) -> Sequence[Mapping[str, Any]]:
        """The public part is a snapshot's last field, so it can be put in afterwards."""
        own = snapshot(self._table, seat, _LEFT_OUT)
        self._made[seat] = self._encode(own).removesuffix("null}") + self._ending
        return own.events

    def _spectators_as_seen_from(self, seat: int) -> str:
        table, text = self._table, self._made[None]
        if any(event["seat"] == seat for event in self._public_events):  # They say "you".
            own = events(table, seat, table.started().earlier_events).events
            text = text.replace(self._encode(self._public_events), self._encode(own), 1)
        person = table.seats[seat]
        assert person
        # The first two seats in a snapshot are its own and its view's.
        text = text.replace('"seat":null', f'"seat":{seat}', 2)
        return text.replace('"decision":null', f'"decision":{person.decision}', 1)
