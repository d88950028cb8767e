"""`facedown play` and `facedown rules`."""

import asyncio
import os
import secrets
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

import facedown
from facedown.bots.user_bots import BotError, any_bot, check_name, is_own
from facedown.core.errors import UserError
from facedown.core.extras import shell_words
from facedown.core.files import check_writable, is_stream
from facedown.core.signals import held_back, stoppable
from facedown.core.text.words import count
from facedown.games import find, named
from facedown.terminal.render.markdown import print_rules
from facedown.terminal.render.output import is_terminal, say
from facedown.terminal.seats.keeping import Copy, Keeper, claimed
from facedown.terminal.seats.local import LocalSeat
from facedown.terminal.seats.saves import SavedGame
from facedown.terminal.session import first_to_end, run_session

from .arguments import (
    GAME,
    GAME_HELP,
    GameName,
    OptionTexts,
    Pace,
    Plain,
    Players,
    Preset,
    as_typed,
    bot_names,
    bots_flag,
    file_of,
    flag,
    launcher,
    loading,
    read_options,
    settle_pace,
)
from .asking import ask
from .preparing import prepare_kernel
from .resuming import is_own_save, open_latest, open_save


def play(
    game: Annotated[str | None, GAME] = None,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="With --resume, a record to go on with.")
    ] = None,
    players: Players = None,
    option: OptionTexts = None,
    preset: Preset = None,
    bots: Annotated[
        str | None, bots_flag("LEVEL", "{} One for all, or a list with commas. By default, medium.")
    ] = None,
    seed: Annotated[int | None, flag("N", "Repeat a deal.")] = None,
    save: Annotated[Path | None, flag("FILE", "Write the record here, finished or not.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the latest unfinished game.")
    ] = False,
    pace: Pace = None,
    plain: Plain = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let --save replace whatever its file holds.")
    ] = False,
) -> None:
    """Play a game in this terminal, against bots. It is saved after every move."""
    pause = settle_pace(pace, 0.8 * is_terminal(sys.stdout))
    if save:
        check_writable(save)
    with ExitStack() as claims:
        if resume:
            if option or preset or players is not None or seed is not None:
                raise UserError(
                    "A resumed game keeps its players, options and seed. Leave those out."
                )
            saved = _resumed(game, file, save, bots, claims)
        elif game is None or file:
            raise UserError(f"Name one GAME, or give --resume. The games are {GAME_HELP}.")
        else:
            dealt = _dealt(game, players, read_options(game, option, preset), bots, seed)
            saved = claims.enter_context(claimed(dealt))
        _play(saved, _copy(save, saved, overwrite) if save else None, pause, plain)


def _dealt(
    game: str,
    players: int | None,
    options: Mapping[str, object],
    bots: str | None,
    seed: int | None,
) -> SavedGame:
    names = bot_names(bots or "")
    if players is None and len(names) > 1:
        players = len(names) + 1
    if seed is None and any(map(is_own, names)):
        seed = secrets.randbelow(10**9)
    dealt = facedown.new(game, players, options, seed)
    return SavedGame(dealt, _seated(dealt, names), seed)


def _seated(game: facedown.Game, names: list[str]) -> tuple[str, ...]:
    checked = tuple(check_name(name, game.id) for name in names) or ("medium",)
    seats = game.players - 1
    if not seats and any(map(is_own, checked)):
        raise UserError(
            "In a game for one, the only seat is yours. To have a bot play it: "
            f"{launcher()} simulate {shell_words(as_typed(game.id), '--bots', names[0])}"
        )
    if len(checked) not in (1, seats):
        raise UserError(f"Name one bot for all, or one for each of {count(seats, 'other seat')}.")
    return checked * (seats // len(checked))


def _resumed(
    game: str | None, file: Path | None, copy: Path | None, bots: str | None, claims: ExitStack
) -> SavedGame:
    if (
        game
        and file is None
        and not named(game)
        and (game.lower().endswith(".json") or os.path.isfile(game))
    ):
        file, game = Path(game), None
    if file is None and copy and copy.is_file() and copy.stat().st_size and not is_stream(copy):
        file = copy
    file, saved = (file, open_save(file, claims)) if file else open_latest(game, claims)
    if game and find(game).info.id != saved.game.id:
        raise UserError(f"{file} holds a game of {find(saved.game.id).info.name}.")
    names = list(saved.bots) if bots is None else bot_names(bots)
    if bots is None and any(map(is_own, names)) and not is_own_save(file):
        raise UserError(
            f"{file} was played against somebody's own bot. A record can't make Facedown run "
            "a file, so say with --bots whom to play."
        )
    return replace(saved, bots=_seated(saved.game, names))


def _copy(path: Path, saved: SavedGame, overwrite: bool) -> Copy:
    copy = Copy(path, saved)
    if copy.holds_something_else():
        if not overwrite:
            ask(
                f"{path} already holds another game, or something else.",
                "Replace it?",
                "Name another file, or add --overwrite to replace it.",
            )
        copy.allow_replacing()
    return copy


def _play(saved: SavedGame, copy: Copy | None, pace: float, plain: bool) -> None:
    game, seed, keeper = saved.game, saved.seed, Keeper(saved, copy)
    if "expert" in saved.bots:
        prepare_kernel(game.id)
    bots = [any_bot(name, seed) for name in saved.bots]

    async def sit() -> None:
        seat = LocalSeat(game, bots, pace, keeper.keep)
        await first_to_end(run_session(seat, plain), keeper.follow_with_copy())

    with held_back():
        try:
            with suppress(KeyboardInterrupt), stoppable():
                asyncio.run(sit())
        except BotError as error:
            again = f"give --seed {seed} and make the same moves, or " * (seed is not None)
            raise BotError(
                f"{error}\n\nThat was move {len(game.moves) + 1}. To repeat it, {again}go on from "
                f"just before it: {launcher()} play {shell_words(as_typed(game.id))} --resume"
            ) from None
        finally:
            kept, fault = _save(keeper, copy)
    _say_where(game, kept, copy, fault)


def _save(keeper: Keeper, copy: Copy | None) -> tuple[Path | None, str]:
    """Where the game is in the data folder, and what failed of what was asked for."""
    try:
        kept, fault = keeper.close(), ""
    except OSError as error:
        kept, fault = None, f"The game could not be saved in the data folder: {error.strerror}."
    if copy:
        with stoppable() if copy.is_stream else held_back():  # A pipe may never be read.
            fault = copy.write()
    return kept, fault


def _say_where(game: facedown.Game, kept: Path | None, copy: Copy | None, fault: str) -> None:
    if fault:
        raise UserError(fault + f" The game is saved in {kept}" * bool(kept))
    file = copy.name if copy and not copy.is_stream else None
    if copy:
        say(f"The record is in {copy.name}", wrap=False)
    if game.over and (file or kept):
        asked = shell_words(file or kept, *loading(game.id))
        say(f"To review it: {launcher()} review {asked} --seat 0", wrap=False)
    elif file or kept:
        words = [as_typed(game.id), "--resume"]
        words = [*file_of(game.id), "--resume", "--save", str(file)] if file else words
        say(f"Your game is saved. To go on: {launcher()} play {shell_words(*words)}", wrap=False)


def rules(
    game: GameName, players: Players = None, option: OptionTexts = None, preset: Preset = None
) -> None:
    """Print a game's rules."""
    find(game).settle(players, read_options(game, option, preset))
    print_rules(find(game).info.rules)
