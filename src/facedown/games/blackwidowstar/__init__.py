"""Blackwidowstar, by Joseph Smith."""

from facedown.core.contract.bot_random import at_random
from facedown.core.contract.definition import Definition, GameInfo, OptionalParts
from facedown.core.contract.lesson import Lesson

from . import rules, story, view


def _load_parts() -> OptionalParts[rules.State, view.BlackwidowstarView]:
    from . import advice, features, odds, sampling, shorthand

    return OptionalParts(
        advice, odds, features, shorthand, outlook=advice.outlook, slow_odds=[{}], sampler=sampling
    )


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[rules.State, view.BlackwidowstarView](
    GameInfo(
        id="blackwidowstar",
        name="Blackwidowstar",
        summary="Name the suit that will end on top, then practice patience.",
        credit="Joseph Smith",
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={"easy": at_random, "medium": at_random},  # No suit is better than another.
    load_parts=_load_parts,
    load_lesson=_load_lesson,
    gymnasium_players=1,
    together={},
)
