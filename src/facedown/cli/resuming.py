"""Finding the game that `facedown play --resume` goes on with."""

import os
from contextlib import ExitStack
from pathlib import Path

from facedown.core.errors import UserError
from facedown.core.extras import shell_words
from facedown.core.text.words import count
from facedown.games import find
from facedown.terminal.data_folder import data_folder
from facedown.terminal.seats.keeping import claimed
from facedown.terminal.seats.saves import SavedGame, read_record, read_saved_game, unfinished

from .arguments import file_of, launcher
from .asking import ask


def open_save(file: Path, claims: ExitStack) -> SavedGame:
    """It is this terminal's until `claims` is closed."""
    try:
        return claims.enter_context(claimed(read_saved_game(read_record(file))))
    except UserError as error:
        if str(file) in str(error):
            raise
        raise UserError(f"Can't go on with {file}. {error}") from None


def open_latest(game: str | None, claims: ExitStack) -> tuple[Path, SavedGame]:
    """If the latest can't be had, it is left as it is, and the next is offered."""
    troubles: dict[str, str] = {}  # One for each game, which may have two files.
    for file in unfinished(game):
        try:
            saved = open_save(file, claims)
        except UserError as error:
            troubles.setdefault(file.stem, str(error))
            continue
        if troubles:
            name, moves = find(saved.game.id).info.name, count(len(saved.game.moves), "move")
            named = shell_words(*file_of(saved.game.id), file)
            ask(
                "\n".join([*troubles.values(), f"The next save is of {name}, after {moves}."]),
                "Go on with that?",
                f"To go on with it: {launcher()} play {named} --resume",
            )
        return file, saved
    which = f"game of {find(game).info.name}" if game else "game"
    none = f"There is no {'other ' * bool(troubles)}unfinished {which} to go on with."
    raise UserError("\n".join([*troubles.values(), none]))


def is_own_save(file: Path) -> bool:
    try:
        return os.path.samefile(os.path.dirname(os.path.realpath(file)), data_folder())
    except OSError:
        return False
