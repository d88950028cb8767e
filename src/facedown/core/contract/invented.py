"""What sets a game from somebody's own file apart from ours: it can change, and it can go wrong."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Literal, NamedTuple

from facedown.core.errors import UserError

FaultKind = Literal["crash", "no-move", "endless", "cards", "replay", "secret"]


class Fault(NamedTuple):
    """A mistake in a game's rules."""

    kind: FaultKind
    words: str
    line: int | None = None


@dataclass(frozen=True)
class Origin:
    """The file that a game was loaded from, as it then was."""

    path: str
    text: str
    installed: bool = False  # By a package, so that nobody need name the file.

    @property
    def name(self) -> str:
        return PurePath(self.path).name

    @cached_property
    def version(self) -> str:
        """The text has been read with universal newlines, so every system agrees on this."""
        return hashlib.sha256(self.text.strip().encode()).hexdigest()

    def line_with(self, pattern: str) -> int | None:
        """The first line whose code, as against its comment, matches."""
        lines = enumerate(self.text.split("\n"), start=1)
        return next((n for n, line in lines if re.search(pattern, line.partition("#")[0])), None)

    def describe(self, fault: Fault) -> str:
        return f"{self.name}{f', line {fault.line}' if fault.line else ''}: {fault.words}"


class OtherVersion(UserError):
    """What was stored needs a game's file which is not loaded, or which has changed since."""
