"""The commands, with their examples. Each is imported only when it is used, so --help is quick."""

from importlib import import_module
from typing import Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup

from facedown.core.signals import ctrl_c_raises


class Listing(NamedTuple):
    module: str
    summary: str
    examples: tuple[str, ...]


COMMANDS = {
    "serve": Listing(
        "serving", "Serve the page and the API.", ("", "--lan", "--lan --game mine.py")
    ),
    "play": Listing(
        "playing",
        "Play a game in this terminal, against bots.",
        ("pickle", "--resume", "guess-that-card --bots easy,expert --option betting=no-limit"),
    ),
    "join": Listing(
        "joining",
        "Take a seat at a friend's table, or seat a bot there.",
        ("LINK --name Sam", "LINK --bot mybot.py:MyBot"),
    ),
    "rules": Listing("playing", "Print a game's rules.", ("water-sharks",)),
    "odds": Listing(
        "studying",
        "Print a game's odds.",
        ("color-game --players 1", "water-sharks --cards '2c 7h 7s 9d kd'"),
    ),
    "simulate": Listing(
        "simulating",
        "Play many games between bots.",
        ("pickle --games 100,000", "pickle --bots mybot.py:MyBot,easy --games 50"),
    ),
    "tournament": Listing(
        "ranking",
        "Rank bots, with every pair on the same deals.",
        ("pickle easy medium greedy --games 100", "pickle mybot.py:MyBot bully --games 50 --json"),
    ),
    "replay": Listing("studying", "Step through a recorded game.", ("FILE --seat 0",)),
    "review": Listing("studying", "Split a game's result into skill and luck.", ("FILE --all",)),
    "verify": Listing("records", "Check a record's shuffles.", ("FILE --commitment SEAL",)),
    "new-game": Listing("inventing", "Write a game's file, to make your own from.", ("mine.py",)),
    "check": Listing(
        "inventing",
        "Look for faults in a game, and playtest it.",
        ("mine.py", "mine.py --option hand_size=5", "blackwidowstar"),
    ),
    "backup": Listing("serving", "Copy the room's database.", ("room-copy.db",)),
    "repair": Listing("serving", "Mend a damaged database.", ("",)),
    "storage": Listing(
        "serving",
        "Show what the room keeps, or make space.",
        ("", "--cap 5000", "--delete reviews --older-than 365"),
    ),
    "copy-db": Listing(
        "serving", "Move a room from SQLite to PostgreSQL.", ("room.db postgresql:///facedown",)
    ),
}

SETTINGS: dict[str, Any] = {
    "pretty_exceptions_enable": False,
    "rich_markup_mode": None,
    "context_settings": {"help_option_names": ["-h", "--help"]},
}


def examples(*commands: str) -> str:
    """The backspace keeps the lines from being run together."""
    return "\n".join(["\b", "Examples:", *(f"  facedown {each}".rstrip() for each in commands)])


class Commands(TyperGroup):
    def __init__(self, **details: Any) -> None:
        super().__init__(**details)
        for name, listing in COMMANDS.items():
            self.add_command(TyperCommand(name, short_help=listing.summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if listing := COMMANDS.get(name := args[0]):
            function = getattr(
                import_module(f"{__package__}.{listing.module}"), name.replace("-", "_")
            )
            alone = typer.Typer(add_completion=False, **SETTINGS)
            epilog = examples(*(f"{name} {each}" for each in listing.examples))
            alone.command(name, epilog=epilog)(function)
            self.add_command(typer.main.get_command(alone))
            if listing.module == "serving":  # Its commands have a database to close.
                ctx.with_resource(ctrl_c_raises())
        return super().resolve_command(ctx, args)
