"""Water Sharks, by Ashleigh Welko and Emily Furillo."""

from facedown.core.contract.definition import Definition, GameInfo, OptionalParts, by_score
from facedown.core.contract.lesson import Lesson

from . import bots, rules, story, view


def _load_parts() -> OptionalParts[rules.State, view.WaterSharksView]:
    from . import advice, features, odds, sampling, shorthand

    return OptionalParts(advice, odds, features, shorthand, sampler=sampling)


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[rules.State, view.WaterSharksView](
    GameInfo(
        id="water-sharks",
        name="Water Sharks",
        summary="Call each of your five cards higher or lower than a hidden one.",
        credit="Ashleigh Welko and Emily Furillo",
        players=range(2, 13),
        default_players=2,
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={"easy": bots.easy, "medium": bots.medium},
    measure=by_score("right calls"),
    pauses={"deal": 0.5, "place": 0.35, "tie": 4.0},
    sealed="place",
    load_parts=_load_parts,
    load_lesson=_load_lesson,
)
