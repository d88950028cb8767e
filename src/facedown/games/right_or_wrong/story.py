"""Right or Wrong in sentences."""

from facedown.core.cards import Card
from facedown.core.events import Event
from facedown.core.text.words import Audience, count, face, faces

from .view import RightOrWrongView

_OUTCOMES = {1: "Right", 0: "Equal", -1: "Wrong"}


def tell(event: Event, audience: Audience) -> str:
    if event.kind == "deal":
        return f"The deal showed {faces(event.cards)}."
    (shown, hidden), facts = event.cards, event.facts
    ace = _aces(hidden, shown) if facts["side"] == "above" else _aces(shown, hidden)
    return (
        f"{audience.who(event.seat)} found {face(hidden)} {facts['side']} {face(shown)}. "
        f"{_OUTCOMES[facts['gain']]}{ace}, so the score is {facts['points']}."
    )


def _aces(higher: Card, lower: Card) -> str:
    """How any aces were counted, given which card the player hoped was the higher."""
    ways = [way for way, card in (("high", higher), ("low", lower)) if card.rank == "A"]
    if len(ways) == 2:
        return " (one ace counts high and the other low)"
    return f" (the ace counts {ways[0]})" if ways else ""


def prompt(view: RightOrWrongView) -> str:
    return "Pick a card above and hope that it is higher, or one below and hope that it is lower."


def verdict(view: RightOrWrongView, audience: Audience) -> str:
    target, rounds = count(view.options["target"], "point"), count(view.rounds, "round")
    return (
        f"{audience.who(0)} {'reached' if view.winners else 'did not reach'} {target} in {rounds}."
    )
