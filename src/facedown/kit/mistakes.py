"""An author's mistakes, and finding the line that made one."""

import traceback

from facedown.core.contract.invented import Fault, FaultKind, Origin
from facedown.core.errors import UserError, first_line

LONGEST_MESSAGE = 200
CAUGHT = (Exception, SystemExit)  # All that an author's code can raise, but for Ctrl-C.


class Mistake(Exception):
    """A wrong use of the kit, in words for the author."""

    def __init__(self, words: str, kind: FaultKind = "crash", line: int | None = None) -> None:
        super().__init__(words)
        self.kind, self.line = kind, line


class Shortage(Mistake):
    """A zone has too few cards. What to do about it depends on how far the game has got."""


def fault_of(error: BaseException, origin: Origin) -> Fault:
    """Its line is the last of the author's own that was running."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == origin.path]
    line = lines[-1] if lines else None
    if isinstance(error, Mistake):
        return Fault(error.kind, str(error), error.line or line)
    if isinstance(error, SyntaxError) and error.filename == origin.path:
        return Fault("crash", f"Python can't read this: {error.msg.rstrip('.')}.", error.lineno)
    said = first_line(error)[:LONGEST_MESSAGE].rstrip(".")
    if not isinstance(error, UserError):
        said = f"{type(error).__name__}: {said}".removesuffix(": ")
    return Fault("crash", f"{said}.", line)
