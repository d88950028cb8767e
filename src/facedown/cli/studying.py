"""`facedown odds`, `facedown replay` and `facedown review`."""

import json
import sys
from typing import Annotated

import typer

import facedown
from facedown.analysis import odds as solving
from facedown.analysis import replay as replaying
from facedown.analysis.review import Review
from facedown.core.contract.odds import read_cards
from facedown.core.record import read_fields
from facedown.core.signals import ctrl_c_raises
from facedown.games import find
from facedown.room.table.names import names_in
from facedown.terminal.render.output import is_terminal, say, write
from facedown.terminal.reports.odds import odds_lines, settings
from facedown.terminal.reports.review import replay_steps, review_lines
from facedown.terminal.seats.saves import read_record

from .arguments import AsJson, GameFiles, GameName, OptionTexts, Players, Preset, flag, read_options
from .preparing import prepare_kernel
from .records import RecordFile


def odds(
    game: GameName,
    players: Players = None,
    option: OptionTexts = None,
    preset: Preset = None,
    cards: Annotated[str, flag("TEXT", "A hand or a deal to look at, such as '2c 7h kd'.")] = "",
    as_json: AsJson = False,
) -> None:
    """Print a game's odds: exact where that is possible, and with a 95% interval where not."""
    seats, chosen = find(game).settle(players, read_options(game, option, preset))
    if as_json:
        return write(json.dumps(solving.odds(game, seats, chosen, cards)) + "\n")
    report = solving.report(game, seats, chosen, read_cards(cards) or None)
    return say("\n".join(odds_lines(settings(game, seats, chosen), report)), wrap=False)


def replay(
    file: RecordFile,
    seat: Annotated[
        int | None,
        flag("N", "Show only what this seat saw. Seats count from 0."),
    ] = None,
    games: GameFiles = None,
) -> None:
    """Step through a recorded game, with every card shown. Piped, it prints the whole game."""
    source = read_record(file)
    game = facedown.loads(source)
    names = names_in(read_fields(source), game.players)
    heading = replaying.heading(game, seat, names)
    steps = list(replay_steps(heading, replaying.frames(game, seat, names)))
    stepping, at = is_terminal(sys.stdin) and is_terminal(sys.stdout), 0
    while at < len(steps):
        say("\n".join(steps[at]), wrap=False)
        typed = ""
        if stepping and at + 1 < len(steps):
            try:
                with ctrl_c_raises():
                    typed = input("Enter goes on. Or type a move's number, 'back' or 'quit': ")
            except (EOFError, KeyboardInterrupt):
                return say()
        word = typed.strip().lower()
        if word.startswith("q"):
            return None
        wanted = (
            int(word[:9]) - 1 if word.isdecimal() else at - 1 if word.startswith("b") else at + 1
        )
        at = min(max(wanted, 0), len(steps) - 1) if word else wanted
    return None


def review(
    file: RecordFile,
    seat: Annotated[int | None, flag("N", "Review only this seat. Seats count from 0.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="List the best moves too.")] = False,
    as_json: AsJson = False,
    games: GameFiles = None,
) -> None:
    """Mark each decision of a finished game, and split the result into skill and luck."""
    source = read_record(file)
    game = facedown.loads(source)
    prepare_kernel(game.id)
    seats = range(game.players) if seat is None else [seat]
    reviews = (Review(game, each).work().report() for each in seats)
    if as_json:
        return write(json.dumps({"game": game.id, "seats": list(reviews)}, default=vars) + "\n")
    names = names_in(read_fields(source), game.players)
    for number, each in enumerate(reviews):
        lines = review_lines(each, names[each["seat"]], everything)
        say("\n" * bool(number) + "\n".join(lines), wrap=False)
    return None
