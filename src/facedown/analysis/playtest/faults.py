"""Hunting for faults, in games played at random."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from facedown.core.contract.definition import AnyGame
from facedown.core.contract.invented import Fault
from facedown.core.contract.sampling import ImpossibleView, Luck
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.core.options import Option, Value
from facedown.core.record import Record
from facedown.core.sampling import sample_world
from facedown.kit.engine.sampling import Sampler
from facedown.kit.engine.views import KitView

from .again import digest, digests_elsewhere
from .games import Allowance, Setting
from .leaks import Giveaways, NamedCards

WATCHING = 0.5  # Of the time. To watch a move costs ten times as much as to play it.
MOST_WATCHED = 200  # Games.
WATCHED_IN_A_GAME = 300
MOST_FAULTS = 5
# What most often makes a replay differ, the likeliest first.
UNSTEADY = (
    r"^(?!from|import).*\b(random|secrets|time|datetime|uuid)\.\w",
    r"\b(choice|choices|randint|randrange|random|sample)\(",
    r"\bglobal\b|^\s+\w*[A-Z]\w*[.\[].*(\.append|\.add|[^=!<>]=[^=])|^\s+[A-Z_]+\.(append|add)",
    r"\bset\(|\{[^:]* for ",
)


class Finding(NamedTuple):
    fault: Fault
    record: Record  # The shortest that was seen to show it.


class Hunt:
    """Unless they were given, it tries other numbers of players and other options too."""

    def __init__(self, setting: Setting, any_players: bool, any_options: bool) -> None:
        self._setting, self._any_players = setting, any_players
        self._definition = definition = setting.definition
        self._any_options = any_options and definition.origin is not None
        pack = definition.revisions[-1].pack(setting.players, setting.options)
        self._giveaways = (
            [Giveaways(definition, definition.origin, pack)] if definition.origin else []
        )
        self._found: dict[object, Finding] = {}
        self._watched: list[tuple[Game, list[str]]] = []
        self.games = 0

    @property
    def findings(self) -> list[Finding]:
        return sorted(self._found.values(), key=lambda each: len(each.record.moves))[:MOST_FAULTS]

    def run(self, allowance: Allowance) -> None:
        for number in allowance.numbers():
            chance = Random(f"{self._setting.seed} {number}")
            self._play(self._varied(number, chance).deal(number), chance, allowance)
            self.games += 1
        self._replay()

    def note(self, fault: Fault | None, game: Game, moves: int | None = None) -> None:
        if fault:
            record, key = game.record(), (fault.kind, fault.line)
            record = replace(record, moves=record.moves[:moves])
            if key not in self._found or len(record.moves) < len(self._found[key].record.moves):
                self._found[key] = Finding(fault, record)

    def _varied(self, number: int, chance: Random) -> Setting:
        setting, info = self._setting, self._definition.info
        players = chance.choice(info.players) if self._any_players and number % 2 else None
        options = {name: chance.choice(_values(each)) for name, each in info.options.items()}
        options = options if self._any_options and number % 4 > 1 else setting.options
        with suppress(UserError):
            return Setting(
                self._definition,
                *self._definition.settle(players or setting.players, options),
                setting.seed,
            )
        return setting

    def _play(self, game: Game, chance: Random, allowance: Allowance) -> None:
        closely = not self._watched or (allowance.used < WATCHING and self.games < MOST_WATCHED)
        watching = self._watch(game, chance) if closely else iter(())
        next(watching, None)
        while not (game.over or allowance.overrun):
            seat = chance.choice(game.to_act)
            if not (legal := game.legal(seat)):
                return self.note(Fault("no-move", f"Seat {seat} has no move."), game)
            game.play(seat, chance.choice(legal))
            next(watching, None)
        return self.note(self._definition.fault(game.state), game)

    def _watch(self, game: Game, chance: Random) -> Iterator[None]:
        """It looks at the game each time that it is resumed."""
        viewer = chance.choice([None, *range(game.players)])
        watchers: list[NamedCards | Giveaways] = [NamedCards(self._definition, viewer)]
        watchers += self._giveaways
        digests: list[str] = []
        self._watched.append((game, digests))
        events = 0
        while len(digests) < WATCHED_IN_A_GAME:
            digests.append(digest(game, events))
            if not game.over:
                for watcher in watchers:
                    self.note(watcher.look(game, events), game)
                self.note(_misfit(self._definition, game, chance.randbytes(8)), game)
            events = game.event_count
            yield

    def _replay(self) -> None:
        again = digests_elsewhere([game for game, _ in self._watched])
        origin = self._definition.origin
        lines = (origin.line_with(pattern) for pattern in UNSTEADY if origin)
        fault = Fault(
            "replay",
            "The same shuffles and moves gave another game when it was played again. Take luck "
            "only from shuffled cards, remember things only in zones and counters, and sort a set "
            "before you go through it.",
            next(filter(None, lines), None),
        )
        for (game, ours), theirs in zip(self._watched, again, strict=True):
            odd = (n for n, each in enumerate(ours) if theirs[n : n + 1] != [each])
            if (moves := next(odd, None)) is not None:
                self.note(fault, game, moves)


def _values(option: Option) -> tuple[Value, ...]:
    return (*option.limits, option.default) if option.limits else option.choices or (True, False)


def _misfit(definition: AnyGame, game: Game, key: bytes) -> Fault | None:
    """Whether the view of the seat that is due holds more or less than it should."""
    view, sampler = game.view(game.to_act[0]), definition.parts.sampler
    if definition.origin and isinstance(sampler, Sampler) and isinstance(view, KitView):
        if sampler.moves_tell(view, Luck(key)):
            said = f"The moves of seat {view.seat} depend on cards that it can't see, so they "
            line = definition.origin.line_with(r"def moves\b")
            return Fault("secret", f"{said}give those cards away.", line)
    elif sampler:
        try:
            sample_world(definition, view, key)
        except ImpossibleView as error:
            return Fault("cards", f"A card may be lost or doubled. {error}")
    return None
