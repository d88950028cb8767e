"""One screenful: a heading, the table, what has just happened, and what to do about it."""

from rich.text import Text

from facedown.games.reading import offer

from .ink import Ink
from .layouts import table
from .pages import as_lines, console
from .pen import GAP, Block, on_felt, stack
from .seat import Seat

WIDEST = 100
LOG_ROWS = 2  # The least that it is given.
MOST_LOG_ROWS = 8
_WORDS = "hint · rules · help · quit"


class _Setter:
    def __init__(self, ink: Ink, width: int) -> None:
        self._ink, self._console, self._width = ink, console(ink, width), width

    def __call__(self, text: str, style: str = "") -> Block:
        lines = Text(self._ink.safe(text), style).wrap(self._console, self._width - 2)
        return [Text(" ") + line for line in lines] if text else []


def frame(seat: Seat, said: tuple[str, bool], ink: Ink, width: int, height: int) -> list[str]:
    """At most `height` lines. `said` is the answer to what was typed, and whether it is a refusal.

    The table keeps its size from one turn to the next. What gives way is the log.
    """
    width = max(min(width, WIDEST), 20)
    set_ = _Setter(ink, width)
    felt = _felt(seat, ink, width, height - 4 - LOG_ROWS)
    answer, mistake = said
    offered = offer(seat.view) if seat.view and seat.due else ""
    foot = [
        *set_(seat.notice, "bold reverse"),
        *set_(seat.prompt(), "bold"),
        *(set_(answer, "bold red" if mistake else "cyan") or set_(offered)),
    ]
    rows = min(height - 1 - len(felt) - len(foot), MOST_LOG_ROWS)
    lines = [_heading(seat, ink, width), *felt, *_log(seat, set_, rows), *foot]
    return as_lines(lines[-max(height, 1) :], ink, width, wrap=False)


def _heading(seat: Seat, ink: Ink, width: int) -> Text:
    left, right = ink.safe(f" {seat.heading()}"), ink.safe(f"{_WORDS} ")
    spare = width - len(left) - len(right)
    return Text.assemble((left, "bold"), (" " * spare + right, "dim") if spare > 1 else "")


def _felt(seat: Seat, ink: Ink, width: int, rows: int) -> Block:
    if seat.view:
        block = table(seat.view, seat.names, ink, width - 2, rows - 1)
    else:
        lines = [line for text in seat.lobby for line in _Setter(ink, width)(text) or GAP]
        block = stack(
            lines if len(lines) < rows else _Setter(ink, width)(", ".join(filter(None, seat.lobby)))
        )
    edges = [[Text(ink.safe("─" * width))], GAP][ink.color]
    block = [*edges, *block, *edges] if len(block) + 2 <= rows else [*block, *edges]
    return on_felt(block, width)


def _log(seat: Seat, set_: _Setter, rows: int) -> Block:
    """What came since this seat's last move, run together if need be, after some older lines."""
    if rows < 1:
        return []
    start = max(seat.seen, len(seat.log) - 4 * rows)
    news = seat.log[start:]
    lines = [line for text in news for line in set_(text)]
    while len(lines) > rows and news:
        lines = set_(" ".join(news))
        news = news[1:]
    crowded = len(news) < len(seat.log) - start
    earlier = [] if crowded else seat.log[max(start - rows, 0) : start]
    older = [line for text in earlier for line in set_(text, "dim")]
    return [*GAP * rows, *older, *lines][-rows:]
