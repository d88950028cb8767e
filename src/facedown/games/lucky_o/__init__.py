"""Lucky-o, by Justin Huneke."""

from facedown.core.contract.definition import Definition, GameInfo, OptionalParts, by_score
from facedown.core.contract.lesson import Lesson
from facedown.core.options import Option

from . import bots, rules, story, view

_BONUS = Option(
    "bonus",
    "misses",
    "Bonus card",
    "Whether a right rank wins its extra card from the misses or from the stock.",
    choices=("misses", "stock"),
)


def _load_parts() -> OptionalParts[rules.State, view.LuckyOView]:
    from . import advice, features, odds, sampling, shorthand

    return OptionalParts(
        advice, odds, features, shorthand, slow_odds=[{}, {"bonus": "stock"}], sampler=sampling
    )


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[rules.State, view.LuckyOView](
    GameInfo(
        id="lucky-o",
        name="Lucky-o",
        summary="Call a suit, or dare a rank, and learn how lucky you really are.",
        credit="Justin Huneke",
        options={_BONUS.name: _BONUS},
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={"easy": bots.easy, "medium": bots.medium},
    measure=by_score("cards"),
    load_parts=_load_parts,
    load_lesson=_load_lesson,
    gymnasium_players=1,
    together={"bonus": "misses"},  # A bonus from the stock is the others' next card.
)
