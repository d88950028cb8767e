"""Who is closest, which pots there are, and the duel that breaks a tie."""

from functools import cache, lru_cache
from typing import NamedTuple

from facedown.core.cards import Card
from facedown.core.errors import IllegalMove
from facedown.core.events import Event, Events
from facedown.core.moves import Move

from .betting import Round

THROWS = (Move("rock"), Move("paper"), Move("scissors"))
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
MOST_DRAWS = 20


@cache
def remoteness(card: Card, mystery: Card) -> tuple[int, int, bool]:
    """Less is better: the distance, then the lower card, then the mystery card's color."""
    return abs(card.value - mystery.value), card.value, card.color != mystery.color


class Pot(NamedTuple):
    chips: int
    seats: tuple[int, ...]  # Those who can win it.


def divided(betting: Round) -> tuple[tuple[Pot, ...], int, int]:
    """The main pot and the side pots, then the seat that put in most and its uncalled chips."""
    put_in = [player.ante + player.stake for player in betting.seats]
    return _divided(tuple(put_in), betting.still_in)


@lru_cache(maxsize=4096)
def _divided(put_in: tuple[int, ...], seats: tuple[int, ...]) -> tuple[tuple[Pot, ...], int, int]:
    (matched, most), taken, found = sorted(put_in)[-2:], 0, []
    for level in sorted({min(put_in[seat], matched) for seat in seats}):
        chips = sum(min(paid, level) for paid in put_in)
        found.append(Pot(chips - taken, tuple(seat for seat in seats if put_in[seat] >= level)))
        taken = chips
    return tuple(found), put_in.index(most), most - matched


class Duel(NamedTuple):
    seats: tuple[int, ...]
    wins: tuple[int, ...] = (0, 0)
    draws: int = 0
    sealed: tuple[str | None, ...] = (None, None)
    last: tuple[str, ...] = ()

    @property
    def winner(self) -> int | None:
        if 2 in self.wins:
            return self.seats[self.wins.index(2)]
        return self.seats[0] if self.draws >= MOST_DRAWS else None  # Ruling: a duel must end.


def throw(duel: Duel, seat: int, move: Move) -> tuple[Duel, Events]:
    if move not in THROWS:
        raise IllegalMove("The betting is over and you are tied. Throw rock, paper or scissors.")
    first, second = duel.sealed
    first, second = (move.verb, second) if seat == duel.seats[0] else (first, move.verb)
    thrown = Event("throw", seat, secret={"throw": move.verb})
    if first is None or second is None:
        return duel._replace(sealed=(first, second)), (thrown,)
    won = (BEATS[first] == second, BEATS[second] == first)
    wins = (duel.wins[0] + won[0], duel.wins[1] + won[1])
    duel = Duel(duel.seats, wins, duel.draws + (first == second), last=(first, second))
    facts = {"seats": duel.seats, "throws": duel.last, "wins": wins, "draws": duel.draws}
    return duel, (thrown, Event("throws", facts=facts))
