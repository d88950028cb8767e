"""Watching a game for secrets that get out."""

import re
from collections import defaultdict
from dataclasses import replace

from facedown.core.cards import RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, Card
from facedown.core.contract.definition import AnyGame
from facedown.core.contract.invented import Fault, Origin
from facedown.core.game import Game
from facedown.core.scene import Zone
from facedown.core.text.words import face
from facedown.kit.engine.secrecy import cards_in
from facedown.kit.engine.views import KitView

PROOF = 40  # Matches in a row. Even of a color, chance gives so many once in a trillion.


class NamedCards:
    """In one game: a hidden card that a view or a sentence names, though it was never shown."""

    def __init__(self, definition: AnyGame, viewer: int | None) -> None:
        self._views, self._viewer = definition.views, viewer
        self._shown: set[Card] = set()

    def look(self, game: Game, after: int) -> Fault | None:
        view, events = game.view(self._viewer), game.events(self._viewer, after)
        self._shown.update(*(z.cards for z in self._views.scene(view) if isinstance(z, Zone)))
        for event in events:
            self._shown |= cards_in(repr({**event, "text": ""}))
        hidden = {card for zone in self._views.reveal(game.state) for card in zone.cards}
        places = {
            "view": replace(view, legal=()).to_json(),
            "sentences": " ".join(event["text"] for event in events),
        }
        for place, text in places.items() if not game.over else ():
            if leaked := cards_in(text) & (hidden - self._shown):
                whose = "A spectator" if self._viewer is None else f"Seat {self._viewer}"
                return Fault("secret", f"{whose} is told of {face(min(leaked))} in its {place}.")
        return None


def _features(card: Card) -> dict[str, set[str]]:
    return {
        "rank": {card.rank, RANK_NAMES[card.rank], str(card.value)},
        "suit": {card.suit, SUIT_NAMES.get(card.suit, ""), SUIT_SIGNS.get(card.suit, "")},
        "color": {card.color},
    }


class Giveaways:
    """Over many games: a counter or a sentence that always has the next card's rank or suit."""

    def __init__(self, definition: AnyGame, origin: Origin, pack: tuple[Card, ...]) -> None:
        self._views, self._origin = definition.views, origin
        self._telling = {word for card in pack for ws in _features(card).values() for word in ws}
        self._streaks: dict[tuple[str, ...], list[tuple[frozenset[str], ...]]] = defaultdict(list)
        self._counters: set[object] = set()

    def look(self, game: Game, after: int) -> Fault | None:
        view = game.view(None)
        assert isinstance(view, KitView)
        changed = [each for each in view.counters if each not in self._counters or not after]
        self._counters = set(view.counters)
        told = [(f"The counter {c.name}", rf"\.{c.name}\b.*=", str(c.value)) for c in changed]
        for event in game.events(None, after):
            if event["kind"] == "say":
                words = re.findall(r"[A-Za-z]{2,}", event["words"])  # type: ignore[typeddict-item]
                clue = next((word for word in words if word not in self._telling), "")
                told.append(("A sentence", rf"\.say\(.*{clue}", event["text"]))
        for zone in self._views.reveal(game.state):
            for what, pattern, text in told if zone.seat is None else ():
                if feature := self._matched(zone, pattern, set(re.findall(r"\w+|\S", text))):
                    said = f"{what} gives away the {feature} of the top card of the {zone.label}."
                    return Fault("secret", said, self._origin.line_with(pattern))
        return None

    def _matched(self, zone: Zone, source: str, words: set[str]) -> str | None:
        said = frozenset(words & self._telling)
        for feature, spellings in _features(zone.cards[-1]).items():
            streak = self._streaks[zone.label, source, feature]
            streak[:] = [*streak, (said, frozenset(spellings))] if said & spellings else []
            # Words that never change give nothing away, and nor does a deck of one suit.
            if len(streak) >= PROOF and all(len({*each}) > 1 for each in zip(*streak, strict=True)):
                return feature
            del streak[:-PROOF]
        return None
