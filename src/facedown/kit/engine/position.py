"""A frozen state, and the working copy of it on which an author's methods run."""

from collections.abc import Generator, Iterable, Iterator
from types import GeneratorType
from typing import Any, NamedTuple

from facedown.core.cards import Cards
from facedown.core.contract.definition import Shuffles, top_scorers
from facedown.core.contract.invented import Fault
from facedown.core.errors import quote
from facedown.core.events import Event
from facedown.core.options import Options

from ..mistakes import Mistake
from ..moves import Move
from ..piles import Pile
from ..proceedings import Proceedings
from ..rules import TOGETHER, Rules
from ..tally import Tally, not_for_a_seat
from .blueprint import Blueprint

MOST_MOVES = 5000  # Of a game. A replay takes no more.
MOST_CHOICES = 2000

Value = int | str


class State(NamedTuple):
    players: int
    options: Options
    piles: tuple[Cards, ...]  # In the order of the blueprint's places.
    known: tuple[Cards, ...]
    counters: tuple[tuple[Value, ...], ...]  # For each, its one value or one for each seat.
    sealed: tuple[Move | None, ...]
    legal: tuple[tuple[Move, ...], ...]  # By seat. A seat is due if it has any.
    turn: int = 0
    moves: int = 0
    shuffled: int = 1
    winners: tuple[int, ...] = ()
    by_score: bool = False  # It has ended, and the author named no winners.
    fault: Fault | None = None


def before_the_deal(plan: Blueprint, players: int, options: Options, deck: Cards) -> State:
    empty: tuple[Cards, ...] = ((),) * len(plan.places(players))
    counters = tuple(
        (each.start,) * (players if each.for_each_seat else 1) for each in plan.counters.values()
    )
    piles = (deck[::-1], *empty[1:])
    return State(players, options, piles, empty, counters, (None,) * players, ((),) * players)


class Position:
    """Its methods raise whatever the author's do. A search plays on with it, and never freezes."""

    def __init__(self, plan: Blueprint, state: State, shuffles: Shuffles, told: bool) -> None:
        self._plan, self._state = plan, state
        self.now = now = Proceedings(shuffles, state.shuffled, told)
        places = zip(plan.places(state.players), state.piles, state.known, strict=True)
        self._piles = [Pile(*each, now) for each in places]
        self.sealed, self.legal, self.moves = list(state.sealed), list(state.legal), state.moves
        self.winners = state.winners
        self._game = object.__new__(plan.rules)
        self._values: dict[str, Any] = vars(self._game)
        self._values.update(state.options, _now=now, seats=range(state.players), turn=state.turn)
        piles = iter(self._piles)
        for name, zone in plan.zones.items():
            self._values[name] = (
                tuple(next(piles) for _ in state.sealed) if zone.for_each_seat else next(piles)
            )
        for (name, counter), values in zip(plan.counters.items(), state.counters, strict=True):
            if counter.for_each_seat:
                self._values[name] = Tally(name, counter, values) if told else list(values)
            else:
                self._values[name] = values[0]

    @property
    def scores(self) -> list[int]:
        return self._values[self._plan.scores] if self._plan.scores else [0] * len(self.legal)

    @property
    def by_score(self) -> bool:
        return self.now.ended and self.now.winners is None and bool(self._plan.scores)

    def deal(self) -> None:
        self._game.deal()
        self._go_on()

    def play(self, seat: int, move: Move) -> None:
        self.moves += 1
        players = len(self.legal)
        if self._values["turn"] != TOGETHER:
            self._values["turn"] = (seat + 1) % players
            self._announce(seat, move)
            self._game.play(seat, move)
            return self._go_on()
        self.sealed[seat], self.legal[seat] = move, ()
        if any(self.legal):
            return self.now.tell(Event("seal", seat)) if self.now.told else None
        chosen, self.sealed = [each for each in self.sealed if each], [None] * players
        for each in enumerate(chosen):
            self._announce(*each)
        self._game.reveal(chosen)
        return self._go_on()

    def list_moves(self, seat: int) -> tuple[Move, ...]:
        self.now.listing = True
        given = self._game.moves(seat)
        listed: list[object] = []
        for move in _yielded(given) if type(given) is GeneratorType else _returned(given):
            if type(move) is not Move:
                words = f'moves() gave {quote(move)}. Make each with Move, as in Move("pass").'
                raise self._mistake("moves", words)
            listed.append(move)
            if len(listed) > MOST_CHOICES:
                raise self._mistake("moves", f"moves() gave more than {MOST_CHOICES:,} moves.")
        self.now.listing = False
        if not listed:
            raise Mistake(
                f'Seat {seat} has no move. Offer one such as Move("pass"), give the turn to '
                "somebody else, or end the game first.",
                "no-move",
                self._plan.line_of("moves"),
            )
        return tuple(dict.fromkeys(listed))  # type: ignore[arg-type]

    def freeze(self) -> State:
        return self._state._replace(
            piles=tuple(tuple(pile._cards) for pile in self._piles),
            known=tuple(pile._known for pile in self._piles),
            counters=tuple(map(self._counter, self._plan.counters)),
            sealed=tuple(self.sealed),
            legal=tuple(self.legal),
            turn=0 if self.now.ended else int(self._values["turn"]),
            moves=self.moves,
            shuffled=self.now.shuffled,
            winners=self.winners,
            by_score=self.by_score,
        )

    def remedy(self) -> str:
        """For a zone that has too few cards."""
        plan = self._plan
        if self.moves:
            return "Look before you take, as in `if self.deck:`, or end the game sooner."
        if len(self._piles[0]) < len(plan.pack):
            return "Deal fewer cards, or allow fewer players."
        if plan.rules.deal is Rules.deal:
            return "No cards were dealt, as the game has no method deal(self)."
        return f"The pack begins in {next(iter(plan.zones))}, the zone that is declared first."

    def _announce(self, seat: int, move: Move) -> None:
        if self.now.told:
            words = " ".join(word for word in move.split() if word not in move.cards)
            facts = {"words": words, "count": len(move.cards)}
            self.now.tell(Event("choose", seat, facts=facts))

    def _go_on(self) -> None:
        turn, seats = self._values["turn"], self._game.seats
        self.legal = [()] * len(seats)
        if self.now.ended:
            self.winners = self._winners()
        elif self.moves + len(seats) > MOST_MOVES:
            words = f"The game had not ended after {MOST_MOVES:,} moves. When does it call end()?"
            raise Mistake(words, "endless", self._plan.origin.line_with(r"\.end\("))
        elif isinstance(turn, int) and (turn == TOGETHER or turn in seats):
            for seat in seats if turn == TOGETHER else [turn]:
                self.legal[seat] = self.list_moves(seat)
        else:
            words = f"turn is {quote(turn)}, but the seats are 0 to {seats[-1]}."
            raise Mistake(words, line=self._plan.origin.line_with(r"\.turn\b.*="))

    def _winners(self) -> tuple[int, ...]:
        if self.now.winners is None:
            signed = tuple(self._plan.sign * score for score in self.scores)
            return top_scorers(signed) if self._plan.scores else ()
        if any(seat not in self._game.seats for seat in self.now.winners):
            words = "The winners must be seats of this game, as in self.end([seat])."
            raise Mistake(words, line=self._plan.origin.line_with(r"\.end\([^)]"))
        return tuple(sorted(set(map(int, self.now.winners))))

    def _counter(self, name: str) -> tuple[Value, ...]:
        held, declared = self._values[name], self._plan.counters[name]
        values = held if declared.for_each_seat else [held]
        size = len(self.legal) if declared.for_each_seat else 1
        try:
            if not (isinstance(values, (list, tuple)) and len(values) == size):
                raise not_for_a_seat(name)
            for value in values:
                declared.check(name, value)
        except Mistake as mistake:
            raise self._mistake(name, str(mistake)) from None
        return tuple(values) if declared.holds_words else tuple(map(int, values))

    def _mistake(self, name: str, words: str) -> Mistake:
        return Mistake(words, line=self._plan.line_of(name))


def _returned(moves: Iterable[object] | None) -> Iterable[object]:
    return [moves] if isinstance(moves, str) else moves or ()


def _yielded(moves: Generator[object, None, Any]) -> Iterator[object]:
    """With any that are then returned, which a loop would drop without a word."""
    yield from _returned((yield from moves))
