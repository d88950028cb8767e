"""Guess That Card, by Nick Harrison, with Big Al and Mank Kris."""

import sys

from facedown.core.contract.definition import Definition, GameInfo, OptionalParts, by_score
from facedown.core.contract.lesson import Lesson
from facedown.core.options import Option

from . import bots, events, revision_1, rules, story, view

sys.modules[f"{__name__}.happenings"] = events  # Views that release 0.1 pickled name it so.

_OPTIONS = (
    Option("chips", 40, "Chips", "The play chips that each seat starts with.", limits=(1, 1000)),
    Option("ante", 1, "Ante", "What each seat pays to be dealt in.", limits=(1, 100)),
    Option("bet", 2, "Bet", "The size of a bet, or in no-limit the least.", limits=(1, 100)),
    Option("hands", 10, "Hands", "The length of the match.", limits=(1, 100)),
    Option(
        "betting",
        "limit",
        "Betting",
        "Bets of one fixed size, or of any size.",
        choices=("limit", "no-limit"),
    ),
)


def _load_parts() -> OptionalParts[rules.State, view.GuessThatCardView]:
    from . import features, sampling, shorthand
    from .expert import advice, luck, odds, solutions

    return OptionalParts(
        advice,
        odds,
        features,
        shorthand,
        luck.ledger,
        precompute={"equilibria": solutions.prepare},
        sampler=sampling,
    )


def _load_lesson() -> Lesson:
    from .lesson import LESSON

    return LESSON


GAME = Definition[rules.State, view.GuessThatCardView](
    GameInfo(
        id="guess-that-card",
        name="Guess That Card",
        summary="Bet that your one card is the closest to the mystery card.",
        credit="Nick Harrison, with Big Al and Mank Kris",
        players=range(2, 13),
        default_players=4,
        options={option.name: option for option in _OPTIONS},
        _package=__name__,
    ),
    revisions=(revision_1, rules),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={"easy": bots.easy, "medium": bots.medium},
    measure=by_score("chips", starts_at="chips"),
    pauses={"win": 5.0, "duel": 3.0, "throws": 2.0},
    sealed="throw",
    load_parts=_load_parts,
    load_lesson=_load_lesson,
)
