"""Cards on the table. They move only by `give`, which is how the kit knows who saw what."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, overload

from facedown.core.cards import Card, Cards, without
from facedown.core.events import Event
from facedown.core.shuffles import shuffle
from facedown.core.text.words import count

from .mistakes import Mistake, Shortage
from .proceedings import Proceedings


class Seen(Enum):
    NOBODY = "nobody"
    OWNER = "owner"
    EVERYBODY = "everybody"


class Place(NamedTuple):
    """One zone, or one seat's of a set."""

    name: str
    seat: int | None
    seen_by: Seen
    stacked: bool

    def shows(self, viewer: int | None) -> bool:
        return self.seen_by is Seen.EVERYBODY or (
            self.seen_by is Seen.OWNER and viewer == self.seat
        )

    def __str__(self) -> str:
        return self.name if self.seat is None else f"{self.name}[{self.seat}]"


class Pile(Sequence[Card]):
    """A zone's cards, from the bottom to the top. Read it like a list."""

    __slots__ = ("_cards", "_known", "_now", "_open", "_place")

    def __init__(self, place: Place, cards: Cards, known: Cards, now: Proceedings) -> None:
        self._place, self._now, self._open = place, now, place.seen_by is Seen.EVERYBODY
        self._cards = list(cards)
        self._known = known  # In a zone that is not open, those that all know to be there.

    @property
    def top(self) -> Card:
        if not self._cards:
            raise Shortage(f"{self._place} is empty, so it has no top card.")
        return self._cards[-1]

    def give(
        self, cards: int | str | Iterable[str], to: "Pile", shown: bool = False, under: bool = False
    ) -> list[Card]:
        """Move so many from the top, or else this card or these, and return them.

        They go on top of the other zone, or `under` it. If `shown`, everybody sees them go.
        """
        self._now.check_may_change()
        if not isinstance(to, Pile):
            raise Mistake("Cards go to one zone, such as self.pile or self.hand[seat].", "cards")
        moved = self._take(cards)
        if not moved:
            return moved
        shown = shown or self._open or to._open
        if shown:
            known: Cards = tuple(moved)
            self._known = self._known and without(self._known, moved)
        else:  # Unless they have all gone, nobody else can tell which are left.
            known, self._known = () if self._cards else self._known, ()
        if known and not to._open:
            to._known = tuple(sorted(to._known + known))
        to._cards = moved + to._cards if under else to._cards + moved
        if self._now.told:
            self._now.tell(_giving(self._place, to._place, tuple(moved), shown))
        return moved

    def show(self, *cards: str) -> None:
        """Let everybody see these cards, which stay where they are."""
        self._now.check_may_change()
        shown = tuple(map(Card, cards))
        if absent := without(shown, self._cards):
            raise Mistake(f"{self._place} can't show {absent[0]}, which is not in it.", "cards")
        if not self._open:
            self._known = tuple(sorted(without(self._known, shown) + shown))
        if shown and self._now.told:
            self._now.tell(Event("show", self._place.seat, shown, {"from": self._place[:2]}))

    def shuffle(self) -> None:
        """Shuffle them, with the engine's next shuffle."""
        self._now.check_may_change()
        order = self._now.next_shuffle()
        if len(set(order)) == len(order):
            self._cards.sort(key=order.index, reverse=True)
        else:  # Which of two equal cards is ours can't be told, so the order serves as a key.
            key = hashlib.sha256(" ".join(order).encode()).digest()
            self._cards = list(shuffle(tuple(self._cards), key, 0))
        if self._now.told:
            self._now.tell(Event("shuffle", self._place.seat, facts={"from": self._place[:2]}))

    def _take(self, wanted: int | str | Iterable[str]) -> list[Card]:
        held = self._cards
        if isinstance(wanted, int):
            if not 0 <= wanted <= len(held):
                asked = count(wanted, "card")
                raise Shortage(f"{self._place} can't give {asked}: it has {len(held)}.")
            return [held.pop() for _ in range(wanted)]
        cards = [Card(wanted)] if isinstance(wanted, str) else list(map(Card, wanted))
        for card in cards:
            if card not in held:
                raise Mistake(
                    f"{self._place} can't give {card}, which is not in it. That would double it.",
                    "cards",
                )
            del held[~held[::-1].index(card)]
        return cards

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        return self._cards[index]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards[:])  # So that a loop may give the cards away as it goes.

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __eq__(self, other: object) -> bool:
        return self is other or self._cards == other

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return repr(self._cards)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name not in ("append", "clear", "extend", "insert", "pop", "remove"):
                raise AttributeError(f"a zone has no {name!r}. It has top, give, show and shuffle")
            raise Mistake(
                f"{name} would lose or double a card. Cards move only from zone to zone, "
                "as in self.deck.give(1, to=self.pile).",
                "cards",
            )


def _giving(source: Place, target: Place, cards: Cards, shown: bool) -> Event:
    """Unseen cards are told to whoever gets them and may look, or else to whoever had them."""
    facts = {"from": source[:2], "to": target[:2], "count": len(cards)}
    if shown:
        return Event("give", target.seat if source.seat is None else source.seat, cards, facts)
    for place in (target, source):
        if place.seen_by is Seen.OWNER:
            return Event("give", place.seat, facts=facts, secret={"own": cards})
    return Event("give", facts=facts)
