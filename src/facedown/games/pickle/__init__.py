"""Pickle, a shedding game and a cousin of Palace."""

from facedown.core.contract.definition import Definition, GameInfo, OptionalParts
from facedown.core.contract.lesson import Lesson

from . import bots, daily, house, rivals, rules, state, story, view


def _load_parts() -> OptionalParts[state.State, view.PickleView]:
    from . import crib, features, odds, sampling, shorthand
    from .expert import advice, kernel

    return OptionalParts(
        advice, odds, features, shorthand, kernel=kernel, sampler=sampling, crib=crib.in_force
    )


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[state.State, view.PickleView](
    GameInfo(
        id="pickle",
        name="Pickle",
        summary="Be the first to shed every card, and play your last three blind.",
        credit="a traditional shedding game, a cousin of Palace",
        players=range(2, 13),
        default_players=3,
        options={option.name: option for option in house.OPTIONS},
        presets=house.PRESETS,
        _package=__name__,
    ),
    revisions=(rules,),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={
        "easy": bots.easy,
        "medium": bots.medium,
        "greedy": bots.greedy,
        "bully": bots.bully,
        **rivals.BOTS,
    },
    pauses={
        "deal": 0.3,
        "ready": 0.3,
        "set": 1.5,
        "reverse": 1.5,
        "pickup": 1.6,
        "clear": 1.9,
        "flip": 3.2,
    },
    sealed="ready",
    check_options=house.check,
    stalemate=lambda last: last.idle >= state.STALEMATE,
    load_parts=_load_parts,
    load_lesson=_load_lesson,
    gymnasium_players=3,
    daily=daily.DUEL,
)
