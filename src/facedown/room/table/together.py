"""Everyone at once: each person has an ordinary game for one, and all have the same shuffles.

Choices are sealed until nobody is left to choose, and are then made together. So no game is ever a
card ahead of another, and nobody can learn one from a neighbor.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from facedown.core.cards import Cards
from facedown.core.game import Game
from facedown.core.moves import Move
from facedown.core.scene import Zone
from facedown.core.view import View
from facedown.games import find

MOST_SHOWN = 4  # Of a zone's cards.


@dataclass
class Choice:
    """What became of those who made one move."""

    move: str
    people: int
    cards: Sequence[str]  # Those that it turned for all of them.
    gain: int  # The least that it added to a score.


@dataclass
class Shown:
    label: str
    cards: Sequence[str]


@dataclass(frozen=True)
class Round:
    """The games between two turns of the card. All of it is public."""

    games: dict[int, Game]  # By seat. Never changed in place.
    earlier_events: dict[int, int]
    number: int = 1
    choices: tuple[Choice, ...] = ()  # The latest that were not forced, the commonest first.

    @cached_property
    def going(self) -> dict[int, Game]:
        return {seat: game for seat, game in self.games.items() if not game.over}

    @cached_property
    def choosing(self) -> tuple[int, ...]:
        return tuple(seat for seat, game in self.going.items() if game.legal(0)[1:])

    @cached_property
    def results(self) -> dict[int, float]:
        """In the game's measure."""
        return {s: find(g.id).measure.of(g.view(None), 0) for s, g in self.games.items()}

    @cached_property
    def places(self) -> dict[int, int]:
        """From 1. Whoever has finished is ahead of those who have not."""
        sign = find(self.any_game.id).measure.sign
        merits = {
            seat: (game.over, sign * self.results[seat] if game.over else game.scores[0])
            for seat, game in self.games.items()
        }
        return {s: 1 + sum(other > own for other in merits.values()) for s, own in merits.items()}

    @cached_property
    def zones(self) -> list[Shown]:
        """The cards that lie alike in every game that is going on."""
        games = (self.going or self.games).values()
        first, *others = (find(game.id).views.scene(game.view(None)) for game in games)
        alike = (part for part in first if all(part in scene for scene in others))
        return [
            Shown(zone.label, zone.cards[-MOST_SHOWN:])
            for zone in alike
            if isinstance(zone, Zone) and zone.cards and zone.seat is None
        ]

    @property
    def any_game(self) -> Game:
        return next(iter(self.games.values()))

    def after(self, chosen: dict[int, Move]) -> "Round":
        games, by_move = dict(self.games), defaultdict(list)
        for seat, before in self.going.items():
            games[seat] = game = before.copy()
            game.play(0, move := chosen.get(seat) or game.legal(0)[0])
            if seat in chosen:
                cards = game.events(None, before.event_count)[0]["cards"]
                by_move[move].append((cards, game.scores[0] - before.scores[0]))
        choices = [_choice(move, outcomes) for move, outcomes in by_move.items()]
        choices.sort(key=lambda each: (-each.people, each.move))
        earlier = {seat: game.event_count for seat, game in self.games.items()}
        return Round(games, earlier, self.number + 1, tuple(choices) or self.choices)


def _choice(move: Move, outcomes: list[tuple[Cards, int]]) -> Choice:
    cards, gains = zip(*outcomes, strict=True)
    shared = tuple(alike[0] for alike in zip(*cards, strict=False) if len(set(alike)) == 1)
    return Choice(move, len(outcomes), shared, min(gains))


class Together(NamedTuple):
    """It stands where a table has a Game. Its seats are the table's, and each game's own is 0."""

    round: Round
    chosen: dict[int, Move]

    @classmethod
    def deal(cls, game: Game, seats: Iterable[int]) -> "Together":
        games = dict.fromkeys(seats, game)
        return cls(Round(games, dict.fromkeys(games, 0)), {})

    @property
    def to_act(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.round.choosing if seat not in self.chosen)

    @property
    def over(self) -> bool:
        return not self.round.going

    @property
    def forced(self) -> bool:
        """Nobody has a choice, so the room turns the card."""
        return not (self.over or self.round.choosing)

    @property
    def winners(self) -> tuple[int, ...]:
        first = (seat for seat, place in self.round.places.items() if place == 1)
        return tuple(seat for seat in first if self.over and self.round.games[seat].winners)

    def followed(self, seat: int | None) -> int:
        """Whose game a seat is shown. Somebody who only watches is shown the leader's."""
        places = self.round.places
        return seat if seat is not None and seat in places else min(places, key=places.__getitem__)

    def view(self, seat: int | None) -> View:
        view = self.round.games[followed := self.followed(seat)].view(
            0 if followed == seat else None
        )
        return view if seat in self.to_act else replace(view, legal=())

    def with_moves(self, moves: Iterable[tuple[int, str]]) -> "Together":
        chosen = dict(self.chosen)
        for seat, text in moves:
            trial = self.round.games[seat].copy()
            trial.play(0, text)  # A move that is illegal is refused now, and not at the turn.
            chosen[seat] = trial.moves[-1][1]
        if len(chosen) < len(self.round.choosing):
            return Together(self.round, chosen)
        return Together(self.round.after(chosen), {})
