"""Pickle, a shedding game and a cousin of Palace."""

from facedown.core.definition import Definition, GameInfo
from facedown.core.options import Option

from . import bots, rules, story, view

_OPTIONS = (
    Option("jokers", False, "Jokers", "Two for each deck. They go on anything and reverse play."),
    Option(
        "four_of_a_kind",
        "in-pile",
        "Four of a kind",
        "Whether four of a rank clear from anywhere in the pile, or only in a row on top.",
        choices=("in-pile", "on-top"),
    ),
)

GAME = Definition(
    GameInfo(
        id="pickle",
        name="Pickle",
        summary="Be the first to shed every card, and play your last three blind.",
        credit="a traditional shedding game, a cousin of Palace",
        players=range(2, 9),
        default_players=3,
        options={option.name: option for option in _OPTIONS},
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    sight=view,
    story=story,
    bots={"easy": bots.easy, "medium": bots.medium},
    beats={"deal": 0.3, "ready": 0.3, "set": 1.5, "clear": 1.4, "pickup": 1.3, "flip": 1.6},
    sealed="ready",
)
