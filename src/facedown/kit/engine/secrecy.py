"""The three ways in which an author could name a hidden card: in a sentence, a counter or a move.

Each stops the game before anybody is told.
"""

import re

from facedown.core.cards import SUIT_SIGNS, Card
from facedown.core.text.words import face

from ..mistakes import Mistake
from ..proceedings import Proceedings
from .blueprint import Blueprint
from .position import State

_SUITS = "".join([*SUIT_SIGNS, *SUIT_SIGNS.values()])
SPELLING = re.compile(rf"\b(?:JK|(?:10|[2-9JQKA])[{_SUITS}])(?!\w)")


def cards_in(text: object) -> set[Card]:
    return set(map(Card, SPELLING.findall(text))) if isinstance(text, str) else set()


def seen(plan: Blueprint, state: State, viewer: int | None) -> set[Card]:
    piles = zip(plan.places(state.players), state.piles, state.known, strict=True)
    return {
        card for place, held, known in piles for card in (held if place.shows(viewer) else known)
    }


def check_secrets(plan: Blueprint, before: State, after: State, now: Proceedings) -> None:
    if now.ended:
        return
    named: list[tuple[set[Card], str, int | None]] = [
        (cards, "This sentence", line) for words, line in now.sayings if (cards := cards_in(words))
    ]
    for name, old, new in zip(plan.counters, before.counters, after.counters, strict=True):
        if cards := {card for value in new if value not in old for card in cards_in(value)}:
            line = plan.origin.line_with(rf"\.{name}\b.*=") or plan.line_of(name)
            named.append((cards, f"The counter {name}", line))
    for cards, where, line in named:
        shown = {card for event in now.events for card in event.cards}
        if hidden := cards.intersection(plan.pack) - seen(plan, before, None) - shown:
            raise Mistake(
                f"{where} would tell everybody of {face(min(hidden))}, which is hidden. "
                "Show the card, or leave it out.",
                "secret",
                line,
            )
    for seat, moves in enumerate(after.legal):
        if cards := {card for move in moves for card in move.cards}:
            unseen = set(plan.pack) - seen(plan, after, seat)
            if set() < cards & unseen < unseen:  # To offer every one of them gives nothing away.
                raise Mistake(
                    f"A move of seat {seat} names {face(min(cards & unseen))}, which that seat "
                    "can't see. Name a hidden card by its place, with number=.",
                    "secret",
                    plan.line_of("moves"),
                )
