"""What a game's piles and its rules share, while a deal or a move is being played out."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from facedown.core.cards import Cards
from facedown.core.contract.definition import Shuffles
from facedown.core.events import Event

from .mistakes import Mistake

MOST_EVENTS = 2000  # Of one move.


@dataclass(slots=True)
class Proceedings:
    shuffles: Shuffles
    shuffled: int  # How many shuffles the game has used.
    told: bool  # A search has no use for events.
    events: list[Event] = field(default_factory=list)
    sayings: list[tuple[str, int]] = field(default_factory=list)  # Each with its line.
    listing: bool = False  # The author's `moves` is running.
    ended: bool = False
    winners: Iterable[int] | None = None  # As the author named them.

    def check_may_change(self) -> None:
        if self.listing:
            raise Mistake("moves() only lists moves. Change the game in deal() or play().")

    def next_shuffle(self) -> Cards:
        self.shuffled += 1
        return self.shuffles(self.shuffled - 1)

    def tell(self, event: Event) -> None:
        if len(self.events) >= MOST_EVENTS:
            raise Mistake(f"One move did {MOST_EVENTS:,} things, and was still going.", "endless")
        self.events.append(event)
