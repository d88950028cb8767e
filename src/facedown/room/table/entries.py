"""The entries of a table's log, as they are stored. A stored field never changes its meaning.

People are named by their ids. A `token` or a `ticket` is the digest of one.
"""

from typing import Literal, NotRequired, TypedDict

from facedown.core.options import Options

from .model import Mode


class Dated(TypedDict):
    at: NotRequired[float]  # Added when the entry is about to be stored.
    source: NotRequired[
        tuple[str, str]
    ]  # The id and the version of an invented game that it needs.


class Open(Dated):
    kind: Literal["open"]
    game: str
    players: int
    options: Options
    name: str
    token: str


class Join(Dated):
    kind: Literal["join", "wait"]
    id: int
    name: str
    token: str
    wants: NotRequired[int]  # The person whom somebody waiting claims to be.


class Bot(TypedDict):
    id: int
    name: str
    level: str


class AddBot(Dated, Bot):
    kind: Literal["bot"]


class Setup(Dated):
    kind: Literal["setup"]
    game: str
    options: Options
    order: list[int | None]
    mode: NotRequired[Mode]
    back: NotRequired[list[int]]  # Of those who sat out: they need their stand-ins no longer.
    bench: NotRequired[list[int]]  # Those who give up their seats, and wait for a later game.


class EveningsGame(TypedDict):
    game: str
    options: Options
    mode: Mode


class Start(Dated):
    kind: Literal["start"]
    id: str
    key: str
    day: NotRequired[str]
    practice: NotRequired[bool]
    rules: int
    bots: list[Bot]
    order: list[int | None]
    back: NotRequired[list[int]]  # Of those who sat out: they need their stand-ins no longer.
    bench: NotRequired[list[int]]
    evening: NotRequired[EveningsGame]


class Move(Dated):
    kind: Literal["move"]
    seat: int
    move: str
    by: NotRequired[Literal["bot", "timer"]]


class GoOn(Dated):
    """Where all play at once, the card is turned. These moves are made for the stragglers."""

    kind: Literal["go-on"]
    moves: list[tuple[int, str]]
    away: NotRequired[list[int]]  # A bot of this level stands in for them from now on.
    level: NotRequired[str]
    finish: NotRequired[bool]  # Nobody is waited for again in this game.


class Plan(Dated):
    kind: Literal["evening"]
    games: list[str]  # Those still to come.


class Pause(Dated):
    kind: Literal["pause"]
    paused: bool


class Rename(Dated):
    kind: Literal["rename"]
    person: int
    name: str


class TakeBack(Dated):
    kind: Literal["take-back"]
    seat: int
    id: str  # The game goes on under a new one, as its events' numbers will be used again.


class BotSpeed(Dated):
    kind: Literal["bot-speed"]
    person: int
    speed: str


class Leave(Dated):
    kind: Literal["leave"]
    person: int
    removed: bool
    level: str  # Of the bot that plays on.
    host: int
    stopgap: NotRequired[bool]
    keep_out: NotRequired[bool]


class StopWaiting(Dated):
    kind: Literal["stop-waiting"]
    person: int
    keep_out: NotRequired[bool]


class StandIn(Dated):
    kind: Literal["stand-in"]
    person: int
    level: str | None  # None when the person takes the seat back.
    host: int


class Ticket(Dated):
    kind: Literal["ticket"]
    person: int
    ticket: str
    expires: float


class Device(Dated):
    kind: Literal["claim", "sign-out"]
    person: NotRequired[int]  # Only in a claim.
    replaces: NotRequired[bool]  # The person's other tokens are lost, and stop working.
    token: str


class Timer(Dated):
    kind: Literal["timer"]
    seconds: int | None


class Coach(Dated):
    kind: Literal["coach"]
    allowed: bool


class Lock(Dated):
    kind: Literal["lock"]
    locked: bool


class Roster(Dated):
    kind: Literal["roster"]
    names: list[str]


class Bare(Dated):
    kind: Literal["end", "readmit"]


# `for` is the absent host to whom the role will return. As a keyword, it needs this spelling.
Host = TypedDict(
    "Host",
    {
        "kind": Literal["host"],
        "person": int,
        "for": NotRequired[int | None],
        "at": NotRequired[float],
        "source": NotRequired[tuple[str, str]],
    },
)

Seating = Join | AddBot | Leave | StopWaiting | StandIn | Ticket | Device | Host | Rename
Setting = Setup | Timer | Coach | Lock | Roster | BotSpeed | Plan | Pause
Entry = Open | Seating | Setting | Start | Move | GoOn | TakeBack | Bare
