"""The daily puzzle."""

from dataclasses import dataclass, field

from facedown.room.study.puzzles import attempted

from .operation import Call, Who, operation

MOST_MOVES = 60


@dataclass
class PuzzleMoves:
    day: str = field(metadata={"examples": ["2026-12-25"]})
    moves: list[str] | None = field(
        default=None, metadata={"max_length": MOST_MOVES, "description": "Yours alone, so far."}
    )


@operation("POST puzzles", Who.ANYONE, PuzzleMoves, limits=("study",))
async def try_puzzle(call: Call[PuzzleMoves]) -> str:
    """A day's puzzle after these moves and the rival's answers to them. Nothing is kept."""
    return await call.study(attempted, call.input.day, tuple(call.input.moves or ()))
