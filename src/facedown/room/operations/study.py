"""Understanding a game: its options, its odds, and what can be learned from a record."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from facedown.games import find
from facedown.room.host.log import Finished
from facedown.room.study.catalog import catalog
from facedown.room.study.chances import solved, tried
from facedown.room.study.daily import experts_record
from facedown.room.study.records import to_share
from facedown.room.study.replays import replayed
from facedown.room.study.results import Result, result
from facedown.room.study.reviews import reviewed, tried_again
from facedown.room.table.refusal import refusing_as

from .inputs import Day, Experiment, Nothing, Odds, Page, Seat, Settings
from .operation import Call, Who, operation


@dataclass
class OtherMove:
    frame: int = field(metadata={"ge": 0, "description": "The moves made before it."})
    move: str = field(metadata={"examples": ["play 7H 7S"]})


@operation("GET catalog", Who.ANYONE, Nothing)
async def get_catalog(call: Call[Nothing]) -> object:
    """The games with their credits and options, and the levels of bot."""
    return catalog()


@operation("POST settings", Who.ANYONE, Settings)
async def check_settings(call: Call[Settings]) -> object:
    """Check that a game can be dealt like this, and fill in the defaults. Nothing is kept."""
    with refusing_as("bad_settings"):
        players, options = find(call.input.game).settle(call.input.players, call.input.options)
    return {"players": players, "options": options}


@operation("POST odds", Who.ANYONE, Odds, limits=("study",))
async def get_odds(call: Call[Odds]) -> object:
    """A game's odds, as `facedown odds --json` prints them."""
    asked = call.input.game, call.input.players, call.input.options, call.input.cards
    return await call.study(solved, *asked)


@operation("POST experiments", Who.ANYONE, Experiment, limits=("study",))
async def run_experiment(call: Call[Experiment]) -> object:
    """Games between bots, from number `first`. If it answers with fewer, ask for the rest."""
    asked = call.input.game, call.input.players, call.input.options, call.input.seed
    numbers = range(call.input.first, call.input.first + call.input.games)
    return await call.study(tried, *asked, numbers)


@operation("POST daily/expert", Who.ANYONE, Day, limits=("study",))
async def get_experts_daily_game(call: Call[Day]) -> str:
    """The record of the expert's game on a day's cards, against the day's rival."""
    return await call.study(experts_record, call.input.game, call.input.day)


@operation("POST records/result", Who.ANYONE, Seat, Result, limits=("upload", "study"))
async def get_result(call: Call[Seat]) -> str:
    """Check the finished record in the body, and say how it went for a seat. Nothing is kept."""
    return await call.study(result, call.record, call.input.seat)


@operation("POST records/replay", Who.ANYONE, Page, limits=("upload", "study"))
async def get_replay(call: Call[Page]) -> str | Iterator[str]:
    """Every position of the record in the body, as a seat saw it, with the hidden cards."""
    replay = await call.study(replayed, call.record, call.input.seat)
    return replay.whole() if call.input.page is None else replay.page(call.input.page)


@operation("POST records/review", Who.ANYONE, Seat, limits=("upload", "study"))
async def get_review(call: Call[Seat]) -> str:
    """A seat's marks, skill and luck. While `pending` is above 0, ask again for more."""
    return await call.study(reviewed, call.record, call.input.seat or 0)


@operation("POST records/try", Who.ANYONE, OtherMove, limits=("upload", "study"))
async def try_other_move(call: Call[OtherMove]) -> str:
    """Mark another move in place of one of the record's, as its review would."""
    return await call.study(tried_again, call.record, call.input.frame, call.input.move)


@operation("POST records/share", Who.ANYONE, Nothing, limits=("upload", "study", "new table"))
async def share_record(call: Call[Nothing]) -> object:
    """Keep the finished record in the body, so that its review has a link."""
    finished = Finished(*await call.study(to_share, call.record))
    await call.room.log.add_record(finished)
    return {"game_id": finished.id}
