"""A scene as lines of plain text."""

import textwrap
from collections.abc import Sequence

from facedown.core.cards import JOKER, Card
from facedown.core.scene import Counter, Scene, Zone
from facedown.core.words import face

WIDTH = 79


def _card(card: Card) -> str:
    return card if card == JOKER else face(card)


def _part(part: Zone | Counter) -> str:
    if isinstance(part, Counter):
        return f"{part.label}: {part.value}"
    things = [*map(_card, part.cards), *(f"[{place}]" for place in part.places)]
    if part.hidden:
        things.append(f"{part.hidden} hidden")
    return f"{part.label}: {' '.join(things) or 'none'}"


def draw(scene: Scene, names: Sequence[str], viewer: int) -> list[str]:
    """The other seats in the order of play, then the middle of the table, then the viewer."""
    margin = max(len(name) for name in (*names, "Table")) + 2
    others = [(viewer + step) % len(names) for step in range(1, len(names))]
    lines = []
    for seat in (*others, None, viewer):
        name = "Table" if seat is None else names[seat]
        parts = [_part(part) for part in scene if part.seat == seat]
        texts = parts if seat in (None, viewer) else ["   ".join(parts)]
        for text in filter(None, texts):
            lines += textwrap.wrap(
                text,
                WIDTH,
                initial_indent="  " + name.ljust(margin),
                subsequent_indent=" " * (margin + 4),
            )
            name = ""
    return lines
