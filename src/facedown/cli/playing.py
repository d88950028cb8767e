"""`facedown play` and `facedown rules`."""

from pathlib import Path
from typing import Annotated

import typer

import facedown
from facedown.games import find
from facedown.games.bots import LEVELS, find_level, levels_for
from facedown.terminal.session import Session, say

from .arguments import GameName, OptionTexts, Players, Preset, read_options
from .preparing import prepare_kernel
from .records import check_writable, write_record


def play(
    game: GameName,
    players: Players = None,
    option: OptionTexts = None,
    preset: Preset = None,
    bots: Annotated[str, typer.Option(metavar="LEVEL", help=", ".join(LEVELS))] = "medium",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat a deal.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record here, finished or not.")
    ] = None,
) -> None:
    """Play a game in this terminal, against bots."""
    dealt = facedown.new(game, players, read_options(game, option, preset), seed)
    opponent = facedown.bot(find_level(bots, levels_for(game)), seed)
    if save:
        check_writable(save)
    if opponent.level == "expert":
        prepare_kernel(game)
    try:
        Session(dealt, opponent).run()
    finally:
        if save:
            write_record(dealt, save)
    if save:
        say(f"The record is in {save}", wrap=False)


def rules(
    game: GameName, players: Players = None, option: OptionTexts = None, preset: Preset = None
) -> None:
    """Print a game's rules."""
    find(game).settle(players, read_options(game, option, preset))
    say(find(game).info.rules, wrap=False)
