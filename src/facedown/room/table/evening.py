"""An evening: a run of games, in which places earn points."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from facedown.core.game import Game

from .together import Together

WIN, SECOND, LAST = 10, 8, 1
MOST_GAMES = 12


class Award(NamedTuple):
    person: int
    name: str  # As it was then, for somebody who has left since.
    points: int


@dataclass
class Total:
    id: int
    name: str
    place: int
    points: int
    latest: int | None  # From the latest game, if they played it.


class Evening(NamedTuple):
    games: tuple[str, ...]
    awards: tuple[tuple[Award, ...], ...] = ()  # For each game that has been played.

    @property
    def to_come(self) -> tuple[str, ...]:
        return self.games[len(self.awards) :]

    def rejoined(self, person: int, name: str, here: Collection[int]) -> "Evening":
        """Whoever comes under the name of somebody who has left carries on with their points."""
        names = {each.person: each.name for game in self.awards for each in game}
        former = next((who for who in names if names[who] == name and who not in here), None)
        awards = tuple(
            tuple(each._replace(person=person) if each.person == former else each for each in game)
            for game in self.awards
        )
        return self._replace(awards=awards)

    def standings(self, names: Mapping[int, str]) -> list[Total]:
        """`names` has those who are here now."""
        totals: Counter[int] = Counter()
        known = {}
        for person, name, points in (award for game in self.awards for award in game):
            totals[person] += points
            known[person] = names.get(person, name)
        latest = {each.person: each.points for game in self.awards[-1:] for each in game}
        ranked = [points for _, points in totals.most_common()]
        return [
            Total(person, known[person], 1 + ranked.index(points), points, latest.get(person))
            for person, points in totals.most_common()
        ]


def points(game: Game | Together) -> dict[int, int]:
    """By seat. Below a win they go by the share of the others who were beaten, at any size."""
    if isinstance(game, Together):
        merits = {seat: -place for seat, place in game.round.places.items()}
    else:
        merits = dict(enumerate(game.scores))
    winners = game.winners
    rest = {seat: merit for seat, merit in merits.items() if seat not in winners}
    beaten = {seat: sum(other < merit for other in rest.values()) for seat, merit in rest.items()}
    steps = max(len(merits) - 2, 1)
    lesser = {seat: LAST + (SECOND - LAST) * count // steps for seat, count in beaten.items()}
    return dict.fromkeys(winners, WIN) | lesser
