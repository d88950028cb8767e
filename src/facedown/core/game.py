"""A game in progress: a world with its past, and so with a log and a record."""

from collections.abc import Generator, Sequence
from typing import Any, Self

from .cards import Cards
from .contract.definition import AnyGame
from .errors import UserError, quote
from .events import Event, Events, ToldEvent
from .moves import Move
from .options import is_whole
from .record import Record
from .shuffles import Dealer, read_decks
from .text.words import Audience
from .world import World

# Older events are found again by a replay, so that a long game stays small.
RECENT_EVENTS = 32
MOVES_BETWEEN_PAUSES = 200


class Game(World):
    """One game from the deal to the end. `facedown.new` and `facedown.load` make them."""

    def __init__(
        self,
        definition: AnyGame,
        players: int | None,
        options: object,
        key: bytes,
        decks: object = (),
        revision: int | None = None,
    ) -> None:
        players, options = definition.settle(players, options)
        self._revision = _known_revision(definition, revision)
        rules = definition.revisions[self._revision - 1]
        pack = rules.pack(players, options)
        dealer = Dealer(pack, key, read_decks(decks, pack))
        state, self._recent = rules.deal(players, options, dealer)
        super().__init__(definition, rules, players, options, state, dealer)
        self._event_count = len(self._recent)
        self._moves: list[tuple[int, Move]] = []

    @property
    def event_count(self) -> int:
        """How many events there have been. It is the same for every seat."""
        return self._event_count

    @property
    def latest_kind(self) -> str:
        """The kind of the latest event."""
        return self._recent[-1].kind

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """Each move so far, after its seat."""
        return tuple(self._moves)

    def events(
        self,
        seat: int | None,
        after: int = 0,
        names: Sequence[str] | None = None,
        roster: Sequence[str] = (),
    ) -> list[ToldEvent]:
        """What happened, as the seat saw it, leaving out the first `after` events."""
        seat = None if seat is None else self._seat(seat)
        audience = Audience(seat, names or [f"Seat {n}" for n in range(self._players)], roster)
        after = max(after, 0)
        forgotten = self._event_count - len(self._recent)
        events = self._recent[after - forgotten :] if after >= forgotten else self._replay()[after:]
        tell = self._definition.story.tell
        return [
            {
                "n": number,
                "kind": seen.kind,
                "seat": seen.seat,
                "cards": seen.cards,
                **seen.facts,  # type: ignore[typeddict-item]
                "text": tell(seen, audience),
            }
            for number, seen in enumerate((event.seen_by(seat) for event in events), after + 1)
        ]

    def record(self) -> Record:
        """The whole game so far, hidden cards and all."""
        dealer = self._dealer
        decks: tuple[Cards, ...] = tuple(map(dealer, range(dealer.dealt)))
        return Record(
            game=self.id,
            players=self._players,
            options=self._options,
            decks=decks,
            moves=tuple(self._moves),
            key=dealer.key.hex(),
            rules=self._revision,
            decks_to_come=dealer.given[dealer.dealt :],
            source=self._definition.version,
        )

    def rewound(self) -> "Game":
        """The same deal, before any move."""
        key, given = self._dealer.key, self._dealer.given
        return Game(self._definition, self._players, self._options, key, given, self._revision)

    def rewind(self, moves: int) -> None:
        """Go back to just after that many moves."""
        earlier = self.rewound()
        for seat, move in self._moves[:moves]:
            earlier.play(seat, move)
        self.__dict__ = earlier.__dict__

    def copy(self) -> Self:
        twin = super().copy()
        twin._moves = self._moves[:]
        return twin

    def __repr__(self) -> str:
        moves = len(self._moves)
        return f"<Game {self.id}, players: {self._players}, moves: {moves}, {self._stage()}>"

    def _note(self, seat: int, move: Move, events: Events) -> None:
        self._moves.append((seat, move))
        self._recent = self._recent[-RECENT_EVENTS:] + events
        self._event_count += len(events)

    def _replay(self) -> list[Event]:
        state, opening = self._rules.deal(self._players, self._options, self._dealer)
        events = list(opening)
        for seat, move in self._moves:
            state, more = self._rules.apply(state, seat, move, self._dealer)
            events += more
        return events


def _known_revision(definition: AnyGame, revision: object) -> int:
    newest = len(definition.revisions)
    if revision is None:
        return newest
    if is_whole(revision) and 1 <= revision <= newest:
        return revision
    raise UserError(
        f"This Facedown knows {definition.info.name}'s rules up to revision {newest}, "
        f"but the record's 'rules' is {quote(revision)}."
    )


Replaying = Generator[None, None, Game]
"""It pauses now and then, so that a long record can share a process with other work."""


def replay(definition: AnyGame, fields: dict[str, Any], key: bytes) -> Replaying:
    """The game that a record's fields describe.

    One that names no revision of the rules is played by the newest that allows its moves.
    """
    named = fields.get("rules")
    refusals = []
    for revision in range(len(definition.revisions), 0, -1) if named is None else [named]:
        try:
            return (yield from _replay_under(revision, definition, fields, key))
        except UserError as error:
            refusals.append(error)
    raise refusals[0]


def _replay_under(
    revision: int, definition: AnyGame, fields: dict[str, Any], key: bytes
) -> Replaying:
    decks = fields["decks"] + fields.get("decks_to_come", [])
    game = Game(definition, fields["players"], fields.get("options"), key, decks, revision)
    for number, (seat, move) in enumerate(fields["moves"], start=1):
        if fields.get("key") is None and game._dealer.dealt > len(decks):
            raise UserError(f"Move {number} needs a shuffle that the record's 'decks' lacks.")
        try:
            game.play(seat, move)
        except UserError as error:
            raise UserError(
                f"Move {number} of the record ({quote(move)} by seat {quote(seat)}) "
                f"can't be played. {error}"
            ) from None
        if number % MOVES_BETWEEN_PAUSES == 0:
            yield
    return game
