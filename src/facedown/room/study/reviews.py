"""A review of a record that is sent to the room, told as it goes, and second tries at its moves."""

from facedown.analysis.review import Review
from facedown.analysis.second_try import second_try
from facedown.room.table.refusal import refusing_as
from facedown.room.table.snapshot import to_json

from .desk import SLICE_SECONDS, Work
from .records import to_study

FIRST_REPORT = 10  # Slices. A report has all that went before, so each waits longer than the last.
LATER_BY = 1.25


def reviewed(source: bytes, seat: int) -> Work[str]:
    with refusing_as("bad_record"):
        game, names = yield from to_study(source)
        review = Review(game, seat, names)
    slices: float = FIRST_REPORT
    while True:
        for _ in range(round(slices)):
            if not review.work(SLICE_SECONDS).can_go_on:
                break
            yield None
        else:
            slices *= LATER_BY
        report = review.report()
        if not report["pending"]:
            return to_json(report)
        yield to_json(report)


def tried_again(source: bytes, frame: int, move: str) -> Work[str]:
    with refusing_as("bad_record"):
        game, _ = yield from to_study(source)
    with refusing_as("illegal_move"):
        return to_json(second_try(game, frame, move))
