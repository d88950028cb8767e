"""All that a room can be asked. The server and the browser's worker both bind to this table."""

from . import (  # noqa: F401  (Each adds its own.)
    groups,
    hosting,
    learning,
    party,
    playing,
    puzzles,
    seats,
    study,
)
from .operation import OPERATIONS

__all__ = ["OPERATIONS"]
