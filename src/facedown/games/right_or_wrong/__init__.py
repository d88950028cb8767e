"""Right or Wrong, by William Malloy."""

from facedown.core.contract.definition import Definition, GameInfo, Measure, OptionalParts
from facedown.core.contract.lesson import Lesson
from facedown.core.options import Option

from . import bots, rules, story, view

_TARGET = Option("target", 20, "Target", "The points that win the game.", limits=(1, 100))


def _load_parts() -> OptionalParts[rules.State, view.RightOrWrongView]:
    from . import advice, features, odds, sampling, shorthand

    return OptionalParts(advice, odds, features, shorthand, sampler=sampling)


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[rules.State, view.RightOrWrongView](
    GameInfo(
        id="right-or-wrong",
        name="Right or Wrong",
        summary="Pick a hidden card above or below, and climb to twenty points.",
        credit="William Malloy",
        options={_TARGET.name: _TARGET},
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={"easy": bots.easy, "medium": bots.medium},
    measure=Measure("rounds", lambda last, seat: last.rounds, fewer_is_better=True),
    load_parts=_load_parts,
    load_lesson=_load_lesson,
    gymnasium_players=1,
    together={},
)
