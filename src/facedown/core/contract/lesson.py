"""Teaching a game: a guided deal, and the rules in force in a few lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Step:
    """One idea, and the move that shows it. The learner has the first seat."""

    title: str
    say: str
    # The moves that it accepts, or their first words. With none, any legal move will do.
    moves: tuple[str, ...] = ()
    otherwise: str = ""  # Said of a legal move that it doesn't accept. The rules explain the rest.
    # The moves that follow, each by the first rival that is due, or else made for the learner.
    replies: tuple[str, ...] = ()
    after: str = ""  # Said of a result that stays on the table, where the game has those.
    quiz: bool = False  # The move is pointed out only after a wrong try.
    cards: tuple[str, ...] = ()  # To be pointed out in turn, for a move that takes several taps.

    def accepts(self, move: str) -> bool:
        return not self.moves or any(f"{move} ".startswith(f"{each} ") for each in self.moves)


@dataclass(frozen=True)
class Lesson:
    """A real game on stacked decks. Every move that a step accepts must suit the steps after it."""

    decks: tuple[str, ...]  # The top cards of each shuffle, with spaces between.
    steps: tuple[Step, ...]
    closing: str
    rivals: tuple[str, ...] = ()  # Their names.
    options: Mapping[str, object] = field(default_factory=dict)


class Reminder(NamedTuple):
    """A rule in force, with the cards that it is about."""

    title: str
    text: str
    cards: tuple[str, ...] = ()
    house: bool = False
