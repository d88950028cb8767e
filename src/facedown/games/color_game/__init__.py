"""The Color Game, by Npomfrey53."""

from facedown.core.contract.definition import Definition, GameInfo, OptionalParts, by_score
from facedown.core.contract.lesson import Lesson
from facedown.core.options import Option

from . import bots, rules, story, view

_PACKS = Option("packs", 1, "Decks", "More decks give a big table more guesses.", limits=(1, 4))


def _load_parts() -> OptionalParts[rules.State, view.ColorGameView]:
    from . import advice, features, odds, sampling

    return OptionalParts(advice, odds, features, sampler=sampling)


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[rules.State, view.ColorGameView](
    GameInfo(
        id="color-game",
        name="Color Game",
        summary="Red or black? Guess right and the card is yours.",
        credit="Npomfrey53, who plays it with the residents of a care home",
        players=range(1, 27),
        default_players=4,
        options={_PACKS.name: _PACKS},
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={"easy": bots.easy, "medium": bots.medium},
    measure=by_score("cards"),
    pauses={"guess": 1.2},
    nothing_private=True,
    load_parts=_load_parts,
    load_lesson=_load_lesson,
    gymnasium_players=1,
    later_options=("packs",),
    together={},
)
