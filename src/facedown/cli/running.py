"""Running a command, and turning whatever stops it into one message and an exit status."""

import atexit
import os
import signal
import sys
from contextlib import suppress
from typing import Annotated, TextIO

import typer

import facedown
from facedown.core.errors import UserError
from facedown.core.signals import CTRL_C_STATUS

from .commands import SETTINGS, Commands, examples

app = typer.Typer(
    cls=Commands,
    help="A card room that you run yourself. With no command, it serves and opens the browser.",
    epilog=examples("--lan", "play pickle", "rules lucky-o", "play --help"),
    **SETTINGS,
)
_OWN_FLAGS = ("-h", "--help", "--version", "--install-completion", "--show-completion")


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


def run(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", "--browser", *arguments]
    _prepare_streams()
    try:
        if "--install-completion" in arguments and os.path.expanduser("~") == "~":
            raise UserError("Completion is installed in your home folder, and you have none.")
        status = app(arguments, prog_name="facedown", standalone_mode=False)
        sys.stdout.flush()
        return int(status or 0)
    except typer.TyperException as mistake:
        said = f"{mistake.format_message().rstrip('.')}.".replace("?.", "?")
        if arguments[0] == "serve" and "extra argument" in said and ".py" in said:
            said += " Put --game before each game's file."
        return _refuse(f"{said} See 'facedown --help'.")
    except UserError as mistake:
        return _refuse(str(mistake))
    except typer.Abort:
        return CTRL_C_STATUS
    except BrokenPipeError:
        return 1
    except OSError as fault:
        return _refuse(_describe(fault))
    except MemoryError:
        return _refuse("Facedown ran out of memory.")
    finally:
        _flush(sys.stdout)
        _flush(sys.stderr)
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)  # It is ending anyway.


def _prepare_streams() -> None:
    """No text is too odd for them. One that is closed is opened again, or else leads nowhere."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = getattr(sys, name)
        if stream is None or getattr(stream, "closed", False):
            source = os.devnull if getattr(sys, f"__{name}__") is None else number
            stream = open(source, "w" if number else "r", closefd=source != number)  # noqa: SIM115
            os.set_inheritable(stream.fileno(), True)  # Or a worker would find it closed.
            setattr(sys, name, stream)
        if reconfigure := getattr(stream, "reconfigure", None):
            with suppress(OSError):  # It flushes, and it is refused once anything has been read.
                reconfigure(errors="replace")


def _flush(stream: TextIO) -> None:
    """What can't be written is dropped, or Python would fail on it again as it exits."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _describe(fault: OSError) -> str:
    """A fault of the machine that no command had better words for."""
    try:
        os.getcwd()
    except FileNotFoundError:
        if isinstance(fault, FileNotFoundError):
            return "The folder that you are in has been deleted. Go to another, and try again."
    cause = fault.strerror or str(fault).rstrip(".")
    if fault.filename:
        return f"Can't use {fault.filename}: {cause}."
    return f"Facedown can't go on: {cause}."


def _refuse(message: str) -> int:
    from facedown.terminal.render.output import warn

    _prepare_streams()  # Somebody's own bot may have closed one.
    warn(message)
    return 2
