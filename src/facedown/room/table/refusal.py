"""The ways in which a table says no."""

from collections.abc import Iterator
from contextlib import contextmanager

from facedown.core.errors import UserError


class Refusal(Exception):
    """A request that changed nothing. `code` is for programs, and the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    @property
    def body(self) -> dict[str, object]:
        return {"error": {"code": self.code, "message": str(self)}}


class Damaged(Refusal):
    """What is stored can't be read, or added to. Asking again won't help until the host acts."""

    def __init__(
        self,
        message: str = "Part of the room's database is damaged, and this needs that part. "
        "Tell whoever runs the room: its log says what to do.",
    ) -> None:
        super().__init__("store_damaged", message)


class NeedsItsGame(Refusal):
    """A table's log is sound, but this room has not the invented game that it was played with."""

    def __init__(self, message: str) -> None:
        super().__init__("game_changed", message)


@contextmanager
def refusing_as(code: str) -> Iterator[None]:
    """Turn a user's mistake into a refusal with this code."""
    try:
        yield
    except UserError as error:
        raise Refusal(code, str(error)) from None
