"""Keeping a game safe while it is played, at a cost for each move that doesn't grow."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from facedown.core.errors import UserError
from facedown.core.files import is_stream, write_whole
from facedown.core.moves import Move
from facedown.terminal.data_folder import made_data_folder, put_in_data_folder

from .saves import SavedGame, includes, json_line, new_id, read_record, read_saved_game

COPY_SECONDS = 1

Change = tuple[int, Move] | Literal["taken back"] | None
"""A seat and the move that it has made, or that a move is gone, or None as a sitting begins."""


@contextmanager
def claimed(saved: SavedGame) -> Iterator[SavedGame]:
    """The game, for this process alone to save, where that will replace no move that it lacks."""
    with _locked(saved):
        if caught_up := _with_what_is_kept(saved):
            yield caught_up
            return
    with _locked(branch := replace(saved, id=new_id())):
        yield branch


@contextmanager
def _locked(saved: SavedGame) -> Iterator[None]:
    with ExitStack() as tidying, ExitStack() as stack:
        try:
            made_data_folder()
            stack.enter_context(FileLock(saved.path(".lock"), blocking=False))
        except Timeout:
            raise UserError("It is being played in another terminal.") from None
        except OSError:
            pass  # Saving will fail too, and will say why.
        tidying.callback(_remove_unused_lock, saved)
        yield


def _remove_unused_lock(saved: SavedGame) -> None:
    if not _files(saved):
        with suppress(OSError):
            saved.path(".lock").unlink()


def _files(saved: SavedGame) -> list[Path]:
    """Those of its journal and its record that are in the data folder."""
    with suppress(OSError):
        return [path for path in map(saved.path, (".jsonl", ".json")) if path.exists()]
    return []


def _with_what_is_kept(saved: SavedGame) -> SavedGame | None:
    """With any moves that a kill kept from it. None if its save has since gone another way."""
    for path in _files(saved):
        try:
            kept = read_saved_game(read_record(path))
        except UserError:
            with suppress(OSError):
                path.replace(f"{path}.damaged")
            continue
        if path.suffix == ".jsonl" and includes(kept.game, saved.game):
            saved = replace(saved, game=kept.game, practice=saved.practice or kept.practice)
        elif not includes(saved.game, kept.game):
            return None
    return saved


class Copy:
    """The file that --save names. What else it may come to hold is never replaced."""

    def __init__(self, path: Path, saved: SavedGame) -> None:
        self.name, self._path = path, path.absolute()  # Somebody's own bot may change folder.
        self.is_stream = is_stream(path)
        self._saved, self._replaceable = saved, b""

    def _held(self) -> bytes:
        return read_record(self._path) if not self.is_stream and self._path.exists() else b""

    def holds_something_else(self) -> bool:
        if (held := self._held()) in (b"", self._replaceable):
            return False
        try:
            return not includes(self._saved.game, read_saved_game(held).game)
        except UserError:
            return True

    def allow_replacing(self) -> None:
        self._replaceable = self._held()

    def write(self) -> str:
        """It gives what went wrong, if anything did."""
        try:
            if self.holds_something_else():
                return f"{self.name} now holds something else, so it was left as it is."
            write_whole(self._path, record := self._saved.as_record())
        except OSError as error:
            return f"Can't write {self.name}: {error.strerror}."
        except UserError as unreadable:
            return str(unreadable)
        self._replaceable = record
        return ""


class Keeper:
    """Each move is added to a journal. The whole record is written when the sitting ends."""

    def __init__(self, saved: SavedGame, copy: Copy | None) -> None:
        self._saved, self._copy = saved, None if copy and copy.is_stream else copy
        self._journal: Path | None = None  # So long as it has every move.
        self._copy_is_behind, self._copy_fault = False, ""
        self._only_shown = saved.game.over and bool(saved.game.moves)  # It was finished before.

    def keep(self, change: Change) -> str:
        """Save the game as it now is. It gives what is amiss, if anything."""
        if self._only_shown:
            return ""
        made = None if change == "taken back" else change
        self._saved.practice |= change == "taken back"
        fault, self._copy_is_behind = "", True
        try:
            self._add_to_journal(made)
            if change == "taken back":  # An earlier sitting's record may have the move still.
                self._saved.path(".json").unlink(missing_ok=True)
        except OSError as error:
            fault = f"This game can't be saved: {error.strerror}."
        if fault or not made:
            self._update_copy()
        return self._copy_fault if self._copy else fault

    def _add_to_journal(self, made: tuple[int, Move] | None) -> None:
        """After any failure it is begun again, as it may end in half a line."""
        journal, self._journal = self._journal, None
        if journal and made:
            with suppress(OSError):
                with journal.open("r+b") as file:
                    file.seek(0, os.SEEK_END)
                    file.write(json_line(made))
                self._journal = journal
        if not self._journal:
            made_data_folder()
            write_whole(journal := self._saved.path(".jsonl"), self._saved.as_journal())
            self._journal = journal

    def _update_copy(self) -> None:
        if self._copy and self._copy_is_behind:
            self._copy_is_behind, self._copy_fault = False, self._copy.write()

    async def follow_with_copy(self) -> None:
        while True:
            await asyncio.sleep(COPY_SECONDS)
            self._update_copy()

    def close(self) -> Path | None:
        """Where the game now is in the data folder. Of each kind, one finished game is kept."""
        if self._only_shown:
            return None
        saved, game = self._saved, self._saved.game
        name = f"{game.id}.{'finished' if game.over else saved.id}.json"
        try:
            path = put_in_data_folder(name, saved.as_record())
        except OSError:
            if self._journal:
                return self._journal
            raise
        for outdated in set(_files(saved)) - {path}:
            with suppress(OSError):
                outdated.unlink()
        return path
