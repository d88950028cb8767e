"""The Color Game with a group in sentences."""

from facedown.core.circle import showing
from facedown.core.errors import listed
from facedown.core.events import Event
from facedown.core.text.words import Audience, count, face

from .view import ColorGroupView


def tell(event: Event, audience: Audience) -> str:
    if event.kind not in ("guess", "correct"):
        return showing.tell(event, audience)
    facts, card = event.facts, face(event.cards[0])
    said = f"{showing.name(audience, facts['person'])} said {facts['color']}"
    told = f"{said} and kept {card}." if facts["right"] else f"{said}, but it was {card}."
    return "Correction: " * (event.kind == "correct") + told


def prompt(view: ColorGroupView) -> str:
    if view.asking is None:
        return "No more rounds can be played. Finish, or correct the last guess."
    return f"Does person {view.asking} say red or black?"


def verdict(view: ColorGroupView, audience: Audience) -> str:
    guesses = count(view.red_seen + view.black_seen, "guess", "guesses")
    together = f"Together you won {count(view.scores[0], 'card')} in {guesses}."
    if not view.best:
        return together
    names = listed(showing.name(audience, person) for person in view.best)
    each = " each" if len(view.best) > 1 else ""
    return f"{together} {names} won the most: {view.people[view.best[0]].kept}{each}."
