"""The `facedown` command: it parses, calls and prints."""

import os
import sys
from typing import Annotated

import typer

import facedown

from . import playing, records, serving, simulating, studying

app = typer.Typer(
    help="A card room that you run yourself. With no command, it serves and opens the browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serving.serve)
app.command()(playing.play)
app.command()(playing.rules)
app.command()(studying.odds)
app.command()(simulating.simulate)
app.command()(studying.replay)
app.command()(studying.review)
app.command()(records.verify)
app.command()(serving.backup)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"facedown {facedown.__version__}")
        raise typer.Exit


@app.callback()
def _common(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["serve", "--browser", *arguments]
    for stream in (sys.stdin, sys.stdout):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        sys.exit(app(arguments, prog_name="facedown", standalone_mode=False))
    except typer.TyperException as mistake:
        print(f"{mistake.format_message().rstrip('.')}. See 'facedown --help'.", file=sys.stderr)
        sys.exit(2)
    except ValueError as mistake:
        print(mistake, file=sys.stderr)
        sys.exit(2)
    except typer.Abort:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
