"""Playing games for a check, for so long."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from facedown.bots.levels import bot
from facedown.core.contract.definition import WINNING, AnyGame
from facedown.core.game import Game
from facedown.core.moves import Move
from facedown.core.options import Options
from facedown.core.shuffles import make_key
from facedown.core.view import View

SECOND_LOOKS = 12
OVERTIME = 1.3  # A game that is still going at so many times the allowance is given up.


class Setting(NamedTuple):
    definition: AnyGame
    players: int
    options: Options
    seed: int

    def deal(self, number: int) -> Game:
        key = make_key(f"check {self.seed} {number}")
        return Game(self.definition, self.players, self.options, key)


class Allowance:
    """Games are played until there are enough or the time is up, so a slow game has fewer."""

    def __init__(self, games: int, seconds: float) -> None:
        self._games, self._seconds, self._began = games, seconds, time.monotonic()

    def numbers(self) -> Iterator[int]:
        for number in range(self._games):
            if number and self.used > 1:
                return
            yield number

    @property
    def used(self) -> float:
        return (time.monotonic() - self._began) / self._seconds

    @property
    def overrun(self) -> bool:
        return self.used > OVERTIME


class Result(NamedTuple):
    moves: int
    choices: int  # Turns with more than one legal move.
    first: int | None  # The seat that began, unless several did.
    shares: tuple[float, ...]  # Of the win, by seat.
    values: tuple[float, ...]  # In the game's measure, by seat.
    tied: bool
    scores: tuple[int, ...]


@dataclass
class Usage:
    """How one kind of move fared, in the turns where some other kind was legal too."""

    offered: int = 0
    chosen: int = 0
    by_chance: float = 0  # How often a player who chose at random would have.
    views: list[View] = field(default_factory=list)  # Some of those in which it was chosen.
    kept: int = 0  # Of those that the expert has looked at again with all its effort.
    dropped: int = 0


@dataclass
class Sample:
    """The kinds of move are counted only for the bots that think."""

    results: list[Result] = field(default_factory=list)
    breadths: Counter[int] = field(default_factory=Counter)  # Turns, by their legal moves.
    kinds: dict[tuple[str, str], Usage] = field(default_factory=dict)
    broken: Game | None = None  # One that a fault ended.

    def note_choice(self, view: View, move: Move) -> None:
        legal = view.legal
        for kind_of in (_verb, _variant):
            counts = Counter(map(kind_of, legal))
            for kind, number in counts.items() if len(counts) > 1 else ():
                if kind_of is _verb or kind[1]:
                    usage = self.kinds.setdefault(kind, Usage())
                    usage.offered += 1
                    usage.by_chance += number / len(legal)
                    if kind == kind_of(move):
                        usage.chosen += 1
                        usage.views += [view] * (usage.chosen <= SECOND_LOOKS)

    def look_again(self, seed: int, seconds: float) -> None:
        """A hurried bot chooses even a useless move now and then, so ask one that isn't hurried."""
        expert, allowance = bot("expert", seed), Allowance(SECOND_LOOKS, seconds)
        rare = {kind: use for kind, use in self.kinds.items() if use.chosen < use.by_chance / 2}
        for number in allowance.numbers():
            for kind, usage in rare.items():
                if number < len(usage.views) and usage.kept < 2 and not allowance.overrun:
                    move = expert.choose(usage.views[number])
                    usage.kept += (same := kind in (_verb(move), _variant(move)))
                    usage.dropped += not same


def _verb(move: Move) -> tuple[str, str]:
    return move.verb, ""


def _variant(move: Move) -> tuple[str, str]:
    """With its word or its number, unless that only says where its cards go."""
    rest = move.partition(" ")[2].partition("seat ")[0].strip()
    return move.verb, "" if move.cards else rest


def play(setting: Setting, allowance: Allowance, thinks: Callable[[int, int], bool]) -> Sample:
    """`thinks` is given a game's number and a seat. The other seats play at random."""
    sample, expert = Sample(), bot("expert", setting.seed)
    for number in allowance.numbers():
        game, chance, choices = setting.deal(number), Random(f"{setting.seed} {number}"), 0
        first = game.to_act[0] if len(game.to_act) == 1 else None
        while not game.over:
            if allowance.overrun:
                return sample
            seat = game.to_act[0]
            legal = game.legal(seat)
            sample.breadths[len(legal)] += 1
            choices += len(legal) > 1
            if len(legal) > 1 and thinks(number, seat):
                move = expert.choose(view := game.view(seat))
                sample.note_choice(view, move)
            else:
                move = chance.choice(legal)
            game.play(seat, move)
        if game.fault:
            sample.broken = game
            return sample
        sample.results.append(_result(setting.definition, game, choices, first))
    return sample


def _result(definition: AnyGame, game: Game, choices: int, first: int | None) -> Result:
    seats, winners, measure = range(game.players), game.winners, definition.measure
    shares = tuple((seat in winners) / max(len(winners), 1) for seat in seats)
    values = shares if measure is WINNING else tuple(measure.of(game.view(n), n) for n in seats)
    return Result(len(game.moves), choices, first, shares, values, len(winners) != 1, game.scores)
