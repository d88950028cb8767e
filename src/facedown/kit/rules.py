"""The class that an inventor's game extends."""

import sys
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, ClassVar

from facedown.core.cards import PACK
from facedown.core.events import Event

from .declarations import OfCards, OfValues, Option
from .mistakes import Mistake
from .moves import Move
from .proceedings import Proceedings

TOGETHER = -1
"""As `self.turn`: every seat chooses a move in secret, and `reveal` is then given them all."""

LONGEST_SENTENCE = 500


class Rules:
    """A game. Its docstring is its rules, for the players, and the first paragraph sums it up.

    All that it remembers from move to move is in its zones, its counters and `turn`. The cards
    begin shuffled, in the zone that is declared first.
    """

    players: ClassVar[int | range] = 1
    usual_players: ClassVar[int] = 2  # If that is allowed, and otherwise the fewest.
    pack: ClassVar[Sequence[str]] = PACK
    name: ClassVar[str] = ""  # By default, the class's own.
    credit: ClassVar[str] = ""  # Who invented it.

    seats: range  # Those of this game, from 0.
    turn: int  # The seat that moves next. It is 0 at first, and goes round unless you set it.
    _now: Proceedings

    def deal(self) -> None:
        """Set the game up."""

    def moves(self, seat: int) -> Iterable[Move]:
        """All that the seat may do now. There must be something."""
        raise Mistake("The game needs a method moves(self, seat).")

    def play(self, seat: int, move: Move) -> None:
        """Carry out one of those moves. By now, `turn` has gone on to the next seat."""
        raise Mistake("The game needs a method play(self, seat, move).")

    def reveal(self, moves: list[Move]) -> None:
        """Carry out the moves that were chosen TOGETHER, which are listed by seat."""
        raise Mistake("To move TOGETHER, the game needs a method reveal(self, moves).")

    def end(self, winners: Iterable[int] | None = None) -> None:
        """End the game after this move. The best score wins, unless you list the winners."""
        self._now.check_may_change()
        if isinstance(winners, int):
            raise Mistake(f"The winners are a list, as in self.end([{winners:d}]).")
        self._now.ended, self._now.winners = True, None if winners is None else list(winners)

    def say(self, words: str) -> None:
        """Tell everybody something. Cards that move, and scores that change, are told already."""
        self._now.check_may_change()
        if self._now.told:
            words = " ".join(str(words).split())[:LONGEST_SENTENCE]
            words = "".join(filter(str.isprintable, words))
            self._now.sayings.append((words, sys._getframe(1).f_lineno))
            self._now.tell(Event("say", facts={"words": words}))

    def who(self, seat: int) -> str:
        """For `say`: each player hears this as a name, or as "you"."""
        if seat not in self.seats:
            raise Mistake(f"There is no seat {seat!r}.")
        return f"⟨{seat:d}⟩"

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            self._now.check_may_change()
            declared = getattr(type(self), name, None)
            if name == "turn" or isinstance(declared, OfValues):
                if self._now.told and name != "turn" and not declared.for_each_seat:
                    declared.check(name, value)
                vars(self)[name] = value
            elif isinstance(declared, OfCards):
                raise Mistake(f"To replace {name} would lose its cards. Use give.", "cards")
            else:
                raise Mistake(_why_not_set(self, name, value))


def _why_not_set(game: Rules, name: str, value: object) -> str:
    declared = getattr(type(game), name, None)
    if isinstance(declared, Option) or hasattr(Rules, name) or name in vars(game):
        return f"{name} can't be changed in a game."
    if meant := get_close_matches(name, vars(game), 1, 0.75):
        return f"The game has no {name}. Did you mean {meant[0]}? If not, declare it in the class."
    start = '""' if isinstance(value, str) else "False" if isinstance(value, bool) else "0"
    remedy = f"Declare it in the class, as in {name} = Counter({start})."
    return f"{name} would be forgotten by the next move. {remedy}"
