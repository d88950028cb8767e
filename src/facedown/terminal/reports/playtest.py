"""A check in words."""

import textwrap
from collections.abc import Iterator

from facedown.analysis.playtest.check import Checked
from facedown.analysis.playtest.faults import Finding
from facedown.core.contract.invented import FaultKind, Origin
from facedown.core.errors import listed
from facedown.core.text.drawing import WIDTH
from facedown.core.text.words import count

from .odds import settings

LAST_MOVES = 5
HEADINGS: dict[FaultKind, str] = {
    "crash": "A crash",
    "no-move": "A seat with no move",
    "endless": "A game that never ends",
    "cards": "A card lost or doubled",
    "replay": "A replay that differs",
    "secret": "A secret that gets out",
}


def opening(checked: Checked) -> str:
    played = listed(f"{number:,} {how}" for how, number in checked.games.items())
    if checked.findings:
        found = count(len(checked.findings), "fault")
        return (
            f"Found {found}. Mend what is below, and check again for the playtest. "
            "To try one setting alone, give --players and --option."
        )
    if not checked.answers:
        return f"No faults were found. Games: {played}. That is too few for a playtest."
    return f"No faults were found. Games: {played}. Ranges in brackets are 95% intervals."


def fault_lines(finding: Finding, origin: Origin | None, command: str, wrap: bool) -> Iterator[str]:
    """`command` replays its record."""
    indented = _wrapped if wrap else lambda text: [f"  {text}"]
    fault, record = finding
    place = f", at line {fault.line} of {origin.name}" if origin and fault.line else ""
    yield f"{HEADINGS[fault.kind]}{place}"
    if origin and fault.line:
        yield "    " + origin.text.split("\n")[fault.line - 1].strip()
    yield from indented(fault.words)
    moves = [f"'{move}'" + f" by seat {seat}" * (record.players > 1) for seat, move in record.moves]
    when = f"after {count(len(moves), 'move')}" if moves else "at the deal"
    shown = f", ending {'; '.join(moves[-LAST_MOVES:])}" if moves else ""
    game = settings(record.game, record.players, record.options)
    yield from indented(f"It showed {when}{shown}. That was {game}.")
    if command:
        yield f"  To see it: {command}"


def answer_lines(checked: Checked) -> Iterator[str]:
    for answer in checked.answers:
        yield from ("", answer.question, *_wrapped(answer.text))


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent="  ", subsequent_indent="  ")
