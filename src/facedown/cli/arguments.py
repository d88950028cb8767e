"""The arguments that several commands share, and their completion in a shell."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

import facedown
from facedown.bots.levels import EVERY_BOT, LEVELS
from facedown.core.errors import UserError, listed, quote
from facedown.core.options import Value, find_option, from_text, slug
from facedown.games import find, named
from facedown.games.installed import share_with_workers
from facedown.games.invented import add_file, is_file

GAME_HELP = ", ".join(facedown.GAMES)
BOTS_HELP = f"{', '.join(LEVELS)}, Pickle's greedy or bully, or your own as in mybot.py:MyBot."
PRESETS_HELP = "A set of options. " + " ".join(
    f"{info.name} has {listed(info.presets)}." for info in facedown.GAMES.values() if info.presets
)
LONGEST_PACE = 60


def _complete_games() -> list[tuple[str, str]]:
    files = [(path.name, "A file of your own.") for path in Path().glob("*.py")]
    return [(info.id, info.summary) for info in facedown.GAMES.values()] + files


def complete_bots(incomplete: str) -> list[str]:
    before = incomplete[: incomplete.rfind(",") + 1]
    return [before + name for name in (*EVERY_BOT, *(path.name for path in Path().glob("*.py")))]


def _named_games(ctx: typer.Context) -> list[facedown.GameInfo]:
    """While an option lacks its value, the game may still be among the words left over."""
    for word in (ctx.params.get("game"), *ctx.args):
        with suppress(UserError):
            return [find(word).info]
    return list(facedown.GAMES.values())


def _complete_options(ctx: typer.Context) -> list[tuple[str, str]]:
    return [
        (f"{option.name}={value}", option.label)
        for info in _named_games(ctx)
        for option in info.options.values()
        for value in option.choices or (("",) if option.limits else ("true", "false"))
    ]


def _complete_presets(ctx: typer.Context) -> list[str]:
    return [name for info in _named_games(ctx) for name in info.presets]


def flag(metavar: str, help_text: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help_text, **more)


def bots_flag(metavar: str, help_text: str) -> Any:
    """The help has {} where the bots are to be listed."""
    return flag(metavar, help_text.format(BOTS_HELP), autocompletion=complete_bots)


def _load_game(ctx: typer.Context, game: str | None) -> str | None:
    """A file is run, and from then on its game is known by its id. Completion runs nothing."""
    if game is None or ctx.resilient_parsing:
        return game
    if not (is_file(game) or named(game) or not os.path.isfile(f"{game}.py")):
        raise UserError(f"There is no game {quote(game)}. For the file, write {game}.py")
    if is_file(game):
        game = add_file(game).info.id
        share_with_workers()
    return game


def _load_games(ctx: typer.Context, files: list[Path] | None) -> None:
    for file in [] if ctx.resilient_parsing else files or []:
        add_file(file)
        share_with_workers()


def file_of(game: str) -> list[str]:
    """The file that a later command must be given for this game, if there is one."""
    origin = find(game).origin
    if not origin or origin.installed:
        return []
    return [origin.name if Path(origin.path).parent == Path.cwd() else origin.path]


def loading(game: str) -> list[str]:
    return [word for file in file_of(game) for word in ("--game", file)]


def as_typed(game: str) -> str:
    return next(iter(file_of(game)), game)


GAME = typer.Argument(
    metavar="GAME",
    help=f"{GAME_HELP}, or your own as in mine.py.",
    autocompletion=_complete_games,
    callback=_load_game,
)
GameName = Annotated[str, GAME]
GameFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--game",
        metavar="FILE",
        help="Load an invented game. This runs its file. Repeatable.",
        callback=_load_games,
    ),
]
Players = Annotated[int | None, flag("N", "How many seats.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
OptionTexts = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="NAME=VALUE",
        help="One of the game's options. Repeatable.",
        autocompletion=_complete_options,
    ),
]
Preset = Annotated[str | None, flag("NAME", PRESETS_HELP, autocompletion=_complete_presets)]
Pace = Annotated[float | None, flag("SECONDS", "The usual pause before a bot moves.")]
Plain = Annotated[
    bool, typer.Option("--plain", help="Print lines of words, as for a screen reader.")
]


def launcher() -> str:
    """The command as this person types it."""
    return os.environ.get("FACEDOWN_LAUNCHER", "facedown")


def settle_pace(given: float | None, usual: float) -> float:
    if given is not None and not 0 <= given <= LONGEST_PACE:
        raise UserError(f"--pace takes 0 to {LONGEST_PACE} seconds.")
    return usual if given is None else given


def bot_names(text: str) -> list[str]:
    """Commas, semicolons or spaces part them, but a file's path may have spaces of its own."""
    pieces = [piece.strip() for piece in re.split("[,;]", text)]
    return [
        name for piece in pieces for name in ([piece] if _names_a_file(piece) else piece.split())
    ]


def _names_a_file(bot: str) -> bool:
    """The last colon comes before the bot's name, unless it follows a drive's letter."""
    return os.path.isfile(bot) or os.path.isfile(bot.rsplit(":", 1)[0])


def read_options(game: str, texts: list[str] | None, preset: str | None = None) -> dict[str, Value]:
    info = find(game).info
    chosen: dict[str, Value] = {} if preset is None else {"preset": preset}
    for text in texts or []:
        name, equals, value = text.partition("=")
        if slug(name) == "preset":
            chosen["preset"] = value
            continue
        option = find_option(info.name, info.options, name)
        if not equals:
            raise UserError(f"Give {quote(text)} a value, as in {option.name}={option.default}.")
        chosen[option.name] = from_text(option, value)
    return chosen
