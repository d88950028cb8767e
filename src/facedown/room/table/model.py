"""A table: the people at it, what they have chosen to play, and the game in hand."""

import hashlib
from typing import Literal, NamedTuple

from facedown.core.game import Game
from facedown.core.options import Options
from facedown.games import find

from .evening import Evening
from .refusal import Refusal
from .together import Together

MOST_PEOPLE = 40  # Seated or not.
Mode = Literal["turns", "together", "class"]  # A class plays together, and its host only watches.


def digest(secret: str) -> str:
    """Tokens and tickets are kept only as this."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Person(NamedTuple):
    """Whoever has a seat, which may be a bot, or is waiting for one."""

    id: int
    name: str
    tokens: tuple[str, ...] = ()
    bot: str | None = None  # The level of a bot, or of the one that stands in for a human.
    human: bool = True
    gone: bool = False  # The seat is given up when this game is put away.
    decision: int = 0  # It goes up with each move, and with each that is taken back.
    last_move: str | None = None  # To know a retry by, with the game in which it was made.
    last_game: str = ""
    timed_out: bool = False  # The timer made the last move.
    wins: int = 0
    ticket: str | None = None  # Its digest.
    ticket_expires: float = 0
    bot_speed: str = "normal"  # As fast as this person likes bots to play.
    wants: int | None = None  # Of somebody waiting: the id of the person whom they claim to be.
    sat_out: int = 0  # Games. Whoever has missed the most is seated first.


class Match(NamedTuple):
    """One of the table's series of games."""

    id: str
    game: Game | Together  # Never changed in place: a move makes a copy.
    commitment: str
    earlier_events: int  # How many came before the latest move.
    waiting_since: float
    ended: float | None = None
    practice: bool = False  # It was dealt as that, or a move was taken back.
    stand_ins: frozenset[int] = frozenset()  # People's seats in which a bot or the timer has moved.
    # Where moves can be taken back: the game before each of the person's latest, oldest first.
    before_moves: tuple[Game, ...] | None = None
    scored: bool = False  # It is one of an evening's games.
    paused: bool = False
    hurried: bool = False  # All play at once, and whatever is left is chosen at random.


class Table(NamedTuple):
    code: str
    version: int
    game: str
    options: Options
    seats: tuple[Person | None, ...]
    host: int  # A person's id.
    timer: int | None = None  # Seconds for a turn.
    match: Match | None = None  # None in the lobby.
    played: int = 0
    last_finished: str | None = None  # A game's id.
    last_seats: tuple[tuple[int, int], ...] = ()  # If all played it at once: each id and its seat.
    roster: tuple[str, ...] = ()  # The names of a group. Such a table has no spectators.
    coach: bool = False  # The host allows hints for all.
    day: str | None = None  # Whose daily deal the latest game had, if it had one.
    waiting: tuple[Person, ...] = ()  # For a seat in the next game, or for their own seat back.
    locked: bool = False  # Nobody new may sit down.
    kept_out: tuple[Person, ...] = ()
    away_host: int | None = None  # Whom the host stands in for, until they are back.
    stopgap_host: bool = False  # The last host left while nobody was connected to take over.
    mode: Mode = "turns"
    evening: Evening | None = None

    @property
    def sizes(self) -> range:
        """How many seats it can have."""
        if self.mode == "turns":
            return find(self.game).info.players
        return range(1 + (self.mode == "class"), MOST_PEOPLE + 1)

    @property
    def people(self) -> list[Person]:
        return [person for person in self.seats if person]

    @property
    def humans(self) -> list[Person]:
        """The people who have not left, though a bot may be standing in."""
        return [person for person in self.people if person.human and not person.gone]

    @property
    def latecomers(self) -> list[Person]:
        return [person for person in self.waiting if person.wants is None]

    @property
    def names(self) -> list[str]:
        return [person.name if person else "" for person in self.seats]

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.game.over

    @property
    def moving(self) -> bool:
        return self.playing and not self.started().paused

    @property
    def coached(self) -> bool:
        return self.coach or len(self.humans) < 2

    @property
    def deadline(self) -> float | None:
        """When the timer moves for whoever is due."""
        if self.timer and self.match and self.moving:
            return self.match.waiting_since + self.timer
        return None

    def started(self) -> Match:
        if self.match is None:
            raise Refusal("not_started", "The game has not begun.")
        return self.match

    def check_not_paused(self) -> None:
        if self.started().paused:
            raise Refusal("not_allowed", "The host has paused the game.")

    def find(self, person_id: int) -> tuple[int, Person]:
        """A person's seat, and the person."""
        for seat, person in enumerate(self.seats):
            if person and person.id == person_id:
                return seat, person
        raise Refusal("no_such_person", "That person is not at this table.")

    def person(self, person_id: int) -> Person:
        """Somebody who has a seat, is sitting out, or is waiting for the next game."""
        waiter = next((each for each in self.latecomers if each.id == person_id), None)
        return waiter or self.find(person_id)[1]

    def holder(self, token_digest: str | None) -> tuple[int, Person] | None:
        for seat, person in enumerate(self.seats):
            if person and token_digest in person.tokens:
                return seat, person
        return None

    def waiter(self, token_digest: str | None) -> Person | None:
        return next((person for person in self.waiting if token_digest in person.tokens), None)

    def identify(self, token_digest: str) -> tuple[int | None, Person]:
        """Like `admit`, but somebody who is waiting is known too, and watches as a spectator."""
        waiter = self.waiter(token_digest) if self.waiting else None
        return (None, waiter) if waiter else self.admit(token_digest)

    def admit(self, token_digest: str | None) -> tuple[int, Person]:
        """The seat and the person that a token names."""
        if token_digest is None:
            raise Refusal("no_token", "This needs your token, as 'Authorization: Bearer TOKEN'.")
        if found := self.holder(token_digest):
            return found
        if self.waiter(token_digest):
            raise Refusal("not_allowed", "You are still waiting for a seat.")
        raise Refusal("bad_token", "That token doesn't belong to anyone at this table.")

    def admit_host(self, token_digest: str | None) -> None:
        if self.admit(token_digest)[1].id != self.host:
            host = self.find(self.host)[1]
            raise Refusal("not_host", f"Only the host, {host.name}, can do that.")
