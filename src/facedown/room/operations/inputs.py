"""What each operation is given. The OpenAPI document is made from these too."""

from dataclasses import MISSING, dataclass, field
from typing import Any

from facedown.analysis.simulation.classroom import MOST_GAMES
from facedown.room.host.pacing import BOT_SPEEDS


def _field(default: object = MISSING, **about: object) -> Any:
    """`about` has Pydantic's names for a description, examples and limits."""
    return field(default=default, metadata=about)


@dataclass
class Nothing:
    pass


@dataclass(kw_only=True)
class OwnToken:
    token: str | None = _field(
        None,
        pattern="^[A-Za-z0-9_-]{32,128}$",
        description="A random token of your own making, so that sending this twice seats you once.",
    )


@dataclass(kw_only=True)
class Settings:
    game: str = _field(examples=["pickle"])
    players: int | None = _field(None, examples=[3])
    options: dict[str, Any] | None = None


@dataclass
class NewTable(Settings):
    name: str = _field(examples=["Ada"])


@dataclass
class NewSeat(OwnToken):
    name: str
    wait: bool = _field(False, description="If a game or its result is up, wait for the next.")


@dataclass
class Claim(OwnToken):
    ticket: str


@dataclass
class Start:
    bots: str | None = _field(None, description="The level of the bots that fill free seats.")
    fill: bool = _field(True, description="If false, free seats are taken away instead.")
    day: str | None = _field(None, description="The deal of this day: YYYY-MM-DD.")
    practice: bool = _field(False, description="The game counts for no best, streak or rating.")


@dataclass
class Day:
    game: str = _field(examples=["pickle"])
    day: str = _field(examples=["2026-12-25"])


@dataclass
class NewMove:
    move: str = _field(examples=["play 7H 7S"])
    decision: int = _field(examples=[0])


@dataclass
class TakeBack:
    decision: int = _field(examples=[1])


@dataclass
class BotSpeed:
    speed: str = _field(pattern=f"^({'|'.join(BOT_SPEEDS)})$", examples=["fast"])


@dataclass
class Draft:
    moves: list[str] = _field(max_length=16, examples=[["higher QH 3", "lower 2C 1"]])
    decision: int = _field(ge=0, le=10**9, description="The one that the first move is for.")


@dataclass
class Setup:
    game: str | None = None
    players: int | None = None
    options: dict[str, Any] | None = None
    order: list[int] | None = _field(None, description="Everybody's id, in the order of play.")
    mode: str | None = _field(None, pattern="^(turns|together|class)$")


@dataclass
class Removal:
    keep_out: bool = _field(False, description="Bar their tokens and their name.")


@dataclass
class Pause:
    paused: bool


@dataclass
class Name:
    name: str


@dataclass
class Lock:
    locked: bool


@dataclass
class NewBot:
    level: str = "medium"


@dataclass
class Timer:
    seconds: int | None


@dataclass
class Coach:
    allowed: bool


@dataclass
class Odds(Settings):
    cards: str = _field("", examples=["2C 7H KD"])


@dataclass
class Experiment(Settings):
    seed: int = _field(0, ge=0, le=10**9 - 1)
    first: int = _field(0, ge=0, le=10**8 - 1)
    games: int = _field(10, ge=1, le=MOST_GAMES)


@dataclass
class Names:
    names: list[str]


@dataclass
class Reaction:
    reaction: str = _field(examples=["Well played!"])


@dataclass
class After:
    after: int = _field(0, ge=0)


@dataclass
class Seat:
    seat: int | None = None


@dataclass
class Page(Seat):
    page: int | None = _field(None, ge=0, description="From 0. Without it, all is streamed.")


@dataclass
class Hello:
    """The first message on a socket."""

    token: str | None = None
    extras: bool = False
