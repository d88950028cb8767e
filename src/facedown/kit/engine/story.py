"""An invented game's sentences."""

import re
from collections.abc import Sequence

from facedown.core.cards import Card
from facedown.core.events import Event
from facedown.core.text.words import Audience, count, face, faces

from .blueprint import is_backstage, label
from .secrecy import SPELLING
from .views import KitView, shown_as

MOST_NAMED = 6
_SOMEBODY = re.compile(r"(^|[.!?] )?⟨([0-9]+)⟩(['’]s\b)?")


def with_signs(text: str) -> str:
    return SPELLING.sub(lambda card: face(Card(card[0])), text)


def amount(number: int, unit: str) -> str:
    return count(number, re.sub("(?<=[^s])s$", "", unit).replace("live", "life"), unit)


def _whose(seat: int, audience: Audience) -> str:
    return "your" if seat == audience.viewer else f"{audience.names[seat]}'s"


def _thing(place: tuple[str, int | None], audience: Audience, opens: bool = False) -> str:
    """A name keeps its own letter case, even where it opens the sentence."""
    name, seat = place
    whose = "the" if seat is None else _whose(seat, audience)
    return f"{whose.capitalize() if opens and whose in ('the', 'your') else whose} {label(name)}"


def _cards(cards: Sequence[Card], number: int) -> str:
    words = faces(cards) if 0 < len(cards) <= MOST_NAMED else count(number, "card")
    return "A card" if words == "1 card" else words[0].upper() + words[1:]


def _said(words: str, audience: Audience) -> str:
    def named(found: re.Match[str]) -> str:
        opening, seat = found[1], int(found[2])
        if seat >= len(audience.names):
            return found[0]
        name = _whose(seat, audience) if found[3] else audience.whom(seat)
        opens = opening is not None and seat == audience.viewer
        return (opening or "") + (name.capitalize() if opens else name)

    return _SOMEBODY.sub(named, with_signs(words))


def tell(event: Event, audience: Audience) -> str:
    facts, seat = event.facts, event.seat
    match event.kind:
        case "give":
            cards = _cards(facts.get("own", event.cards), facts["count"])
            source, target = (_thing(facts[end], audience) for end in ("from", "to"))
            if is_backstage(facts["to"][0]):
                return f"{cards} left {source}."
            if is_backstage(facts["from"][0]):
                return f"{cards} went to {target}."
            return f"{cards} went from {source} to {target}."
        case "show":
            if seat is None:
                return f"All saw {faces(event.cards)} in the {label(facts['from'][0])}."
            return f"{audience.who(seat)} showed {faces(event.cards)}."
        case "shuffle":
            return f"{_thing(facts['from'], audience, opens=True)} was shuffled."
        case "say":
            return _said(facts["words"], audience)
        case "choose":
            verb, _, rest = facts["words"].partition(" ")
            rest, naming = re.fullmatch(r"(.*?) ?(?:seat ([0-9]+))?", rest).groups()  # type: ignore[union-attr]
            words = f"{verb.replace('-', ' ')} {rest}".strip()
            whom = _said(f" and named ⟨{naming}⟩", audience) if naming else ""
            return f"{audience.who(seat)} chose “{words}”{whom}."
        case "seal":
            return f"{audience.who(seat)} chose in secret."
        case "score":
            change = facts["value"] - facts["was"]
            moved = f"{'got' if change > 0 else 'lost'} {amount(abs(change), label(facts['name']))}"
            return f"{audience.who(seat)} {moved}, which makes {facts['value']}."
        case "count":
            value = with_signs(str(shown_as(facts["value"]))) or "none"
            name = label(facts["name"]).capitalize()
            whose = name if seat is None else _thing((facts["name"], seat), audience, opens=True)
            return f"{whose}: {value}."
        case "fault":
            return "The game stopped on a fault in its rules."
    return "The cards were shuffled."


def prompt(view: KitView) -> str:
    what = "a card" if all(move.cards for move in view.legal) else "your move"
    return f"Choose {what}{', in secret' * (view.turn < 0 and view.players > 1)}."


def verdict(view: KitView, audience: Audience) -> str:
    if view.fault:
        return f"The game stopped on a fault in its rules. Every move is kept. {view.fault}"
    if view.players == 1:
        did = "finished" if view.by_score else "won" if view.winners else "lost"
        score = f" with {amount(view.scores[0], view.unit)}" if view.unit else ""
        return f"{audience.who(0)} {did}{score}."
    if not view.winners:
        return "Nobody won."
    did = "shared the win" if len(view.winners) > 1 else "won"
    score = f" with {amount(view.scores[view.winners[0]], view.unit)}" if view.by_score else ""
    return f"{audience.who(*view.winners)} {did}{score}."
