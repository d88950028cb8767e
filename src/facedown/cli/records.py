"""`facedown verify`."""

from pathlib import Path
from typing import Annotated

import typer

from facedown.analysis.fairness import Unfair, check_deals
from facedown.terminal.render.output import say
from facedown.terminal.seats.saves import read_record

from .arguments import GameFiles

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")]


def verify(
    file: RecordFile,
    commitment: Annotated[
        str | None,
        typer.Option(metavar="HASH", help="The seal that the table showed before the first move."),
    ] = None,
    games: GameFiles = None,
) -> None:
    """Check that every shuffle in a record follows from its key. Exits with 1 if not."""
    try:
        say(check_deals(read_record(file), commitment), wrap=False)
    except Unfair as finding:
        say(f"Not verified. {finding}", wrap=False)
        raise typer.Exit(1) from None
