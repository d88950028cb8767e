"""Learning a game: its guided deal, and the rules in force."""

from dataclasses import dataclass, field

from facedown.games import find
from facedown.room.study.lessons import GuidedDeal, follow
from facedown.room.table.refusal import Refusal, refusing_as

from .inputs import Settings
from .operation import Call, Who, operation

_SOME_MOVES = {"max_length": 100}


@dataclass
class LessonMoves:
    game: str = field(metadata={"examples": ["pickle"]})
    made: list[str] | None = field(default=None, metadata=_SOME_MOVES)
    moves: list[str] | None = field(default=None, metadata=_SOME_MOVES)


@operation("POST lesson", Who.ANYONE, LessonMoves)
async def follow_lesson(call: Call[LessonMoves]) -> object:
    """Make `moves` in a game's guided deal, after those already `made`. Nothing is kept."""
    with refusing_as("no_such_game"):
        definition = find(call.input.game)
    if not definition.load_lesson:
        raise Refusal("not_found", f"{definition.info.name} has no lesson.")
    deal = GuidedDeal(definition, definition.load_lesson(), call.room.timing.bot_pace)
    with refusing_as("illegal_move"):
        return follow(deal, call.input.made or (), call.input.moves or ())


@operation("POST crib", Who.ANYONE, Settings)
async def get_crib(call: Call[Settings]) -> object:
    """The rules in force under these options, in a line each, if the game can say them so."""
    with refusing_as("bad_settings"):
        definition = find(call.input.game)
        _, options = definition.settle(call.input.players, call.input.options)
    crib = definition.parts.crib
    return {"rules": [rule._asdict() for rule in crib(options)] if crib else []}
