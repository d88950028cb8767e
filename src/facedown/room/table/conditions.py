"""The conditions of a game, as its record gives them: who played each seat, and for what."""

from typing import Any, NamedTuple

from facedown.core.options import is_whole

LONGEST_LEVEL = 200  # Somebody's own bot goes by the path of its file.


class Conditions(NamedTuple):
    practice: bool
    bots: list[str | None] | None  # A level for each seat that was dealt to a bot. None if unknown.
    stand_ins: list[int]  # People's seats in which a bot or the timer made a move.

    def fields(self) -> dict[str, Any]:
        """Those that a record needs."""
        return {name: value for name, value in self._asdict().items() if value}


def read_conditions(fields: dict[str, Any], players: int) -> Conditions:
    """Like a record's names, any that can't be used are done without."""
    bots, stand_ins = fields.get("bots"), fields.get("stand_ins")
    match fields.get("terminal"):
        case {"bots": list(rivals)}:
            bots = [None, *rivals]
    known = isinstance(bots, list) and len(bots) == players and all(map(_is_level, bots))
    listed = filter(is_whole, stand_ins) if isinstance(stand_ins, list) else ()
    return Conditions(
        practice=fields.get("practice") is True,
        bots=bots if known else None,
        stand_ins=sorted(set(listed).intersection(range(players))),
    )


def _is_level(level: object) -> bool:
    return level is None or (isinstance(level, str) and 0 < len(level) <= LONGEST_LEVEL)
