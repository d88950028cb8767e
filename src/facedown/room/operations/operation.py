"""An operation has a name, a route, who may ask for it, an input, and a handler."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, Literal, TypeVar

from facedown.room.host.live import LiveTable
from facedown.room.host.room import Room
from facedown.room.study.answers import Answer
from facedown.room.study.desk import Work
from facedown.room.table.entries import Entry
from facedown.room.table.model import Table
from facedown.room.table.refusal import Refusal
from facedown.room.table.snapshot import Snapshot, to_json

from .validation import read_body, read_query

Input = TypeVar("Input")
A = TypeVar("A", bound=Answer)
Limit = Literal["new table", "upload", "study"]


class Who(Enum):
    ANYONE = auto()  # The operation concerns no table.
    NEWCOMER = auto()  # Anybody who has the table's code. A token is not looked at.
    WATCHER = auto()  # The same, but a token must belong to the table.
    SEATED = auto()
    HOST = auto()


class Visitor:
    """Whoever is asking. This one is on the room's own device; a server knows more of its own."""

    network = ""  # Those who share one take their turns at study together.

    def link(self, path: str = "") -> str | None:
        """An address of the page that other people can reach, if there is one."""
        return None

    def qr(self, link: str | None) -> list[str] | None:
        return None

    @property
    def can_open(self) -> bool:
        """Whether the room is closed to its network, and this visitor may open it."""
        return False

    def open_to_network(self) -> None:
        raise Refusal("not_allowed", "Only a browser on the room's own computer can do that.")

    def check_stranger(self) -> None:
        """May refuse somebody who has a table's code and no seat at it."""


@dataclass
class Call(Generic[Input]):
    room: Room
    visitor: Visitor
    token: str | None  # Its digest.
    path: Mapping[str, str]  # The named parts of the route.
    input: Input
    record: bytes = b""
    live: LiveTable = field(init=False)

    @property
    def person(self) -> int:
        """The id that the route names."""
        return read_query(_Person, self.path).person

    def seat(self) -> int | None:
        return self.room.seat_of(self.live, self.token)

    async def study(self, work: Callable[..., Work[A]], *details: object) -> A:
        return await self.room.workers.studies.ask(self.visitor.network, work, *details)

    async def find_table(self, to_change: bool = False) -> None:
        """Those who are seated get in even when their address is being refused."""
        self.live = await self.room.table(self.path["code"], to_change)
        if to_change and not self.live.table.holder(self.token):
            self.live = await self.room.table(self.path["code"])  # Seated elsewhere, perhaps.
        if not self.live.table.holder(self.token):
            self.visitor.check_stranger()
            if self.live.table.roster:  # A group's names are not for whoever guesses six letters.
                self.live.table.admit(self.token)


@dataclass
class _Person:
    person: int


Handler = Callable[[Call[Input]], Awaitable[object]]
"""Its answer is JSON already if it is a string, or an iterator of its pieces."""


Request = tuple[Room, Visitor, str | None, Mapping[str, str], Mapping[str, str], bytes | str]


@dataclass(frozen=True)
class Operation:
    name: str
    description: str
    method: str
    path: str  # Below /api/.
    who: Who
    input: type[Any]
    answer: type[Any]
    handler: Handler[Any]
    limits: tuple[Limit, ...]  # With "upload", the body is a record and the input is the query.
    is_command: bool  # Then who may ask is checked against the very table that it changes.

    @property
    def takes_query(self) -> bool:
        return self.method == "GET" or "upload" in self.limits

    @property
    def takes_token(self) -> bool:
        return self.who not in (Who.ANYONE, Who.NEWCOMER)

    async def run(self, *request: *Request) -> str:
        """The answer as JSON, or else a Refusal is raised."""
        answer = await self.run_in_pieces(*request)
        return answer if isinstance(answer, str) else "".join(answer)

    async def run_in_pieces(
        self,
        room: Room,
        visitor: Visitor,
        token: str | None,
        path: Mapping[str, str],
        query: Mapping[str, str],
        body: bytes | str,
    ) -> str | Iterator[str]:
        """The same, but an answer that may be very long is made as it is read."""
        given = read_query(self.input, query) if self.takes_query else read_body(self.input, body)
        call = Call(room, visitor, token if self.takes_token else None, path, given)
        if "upload" in self.limits:
            call.record = body.encode() if isinstance(body, str) else body
        if self.who is not Who.ANYONE:
            await call.find_table(self.is_command)
        if self.takes_token and not self.is_command:
            _check(self.who, call.live.table, call.token)
        answer = await self.handler(call)
        return answer if isinstance(answer, str | Iterator) else to_json(answer)


OPERATIONS: dict[str, Operation] = {}


def _check(who: Who, table: Table, token: str | None) -> None:
    if who is Who.HOST:
        table.admit_host(token)
    elif who is Who.SEATED:
        table.admit(token)
    elif token is not None:
        table.identify(token)


def operation(
    route: str,
    who: Who,
    given: type[Input],
    answer: type[Any] = dict,
    limits: tuple[Limit, ...] = (),
) -> Callable[[Handler[Input]], None]:
    """Add a handler to the table, under its own name and with its docstring."""
    return lambda handler: _add(handler, route, who, given, answer, handler, limits, False)


def change(
    route: str, who: Who, given: type[Input]
) -> Callable[[Callable[[Table, Call[Input]], Entry | None]], None]:
    """Add a command: a POST to a table that is answered with the asker's new snapshot."""

    def add(command: Callable[[Table, Call[Input]], Entry | None]) -> None:
        async def handler(call: Call[Input]) -> str:
            def checked(table: Table) -> Entry | None:
                _check(who, table, call.token)
                return command(table, call)

            table = await call.room.change(call.live, checked)
            return call.live.snapshot(call.seat() if table.holder(call.token) else None)

        _add(command, f"POST tables/{{code}}/{route}", who, given, Snapshot, handler, (), True)

    return add


def _add(named: Callable[..., object], route: str, *details: Any) -> None:
    name, (method, path) = named.__name__, route.split()
    OPERATIONS[name] = Operation(name, named.__doc__ or "", method, path, *details)
