"""Who is closest, which pots there are, and the duel that breaks a tie."""

from typing import NamedTuple

from facedown.core.cards import Card
from facedown.core.errors import IllegalMove
from facedown.core.events import Event, Events
from facedown.core.moves import Move

from .betting import Round

THROWS = (Move("rock"), Move("paper"), Move("scissors"))
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
MOST_DRAWS = 20


def remoteness(card: Card, mystery: Card) -> tuple[int, int, bool]:
    """Less is better: the distance, then the lower card, then the mystery card's color."""
    return abs(card.value - mystery.value), card.value, card.color != mystery.color


class Pot(NamedTuple):
    chips: int
    seats: tuple[int, ...]  # Those who can win it.


def uncalled(betting: Round) -> tuple[int, int]:
    """The seat that put in the most, and the chips of that which nobody matched."""
    (second, _), (most, seat) = sorted(
        (player.ante + player.stake, seat) for seat, player in enumerate(betting.seats)
    )[-2:]
    return seat, most - second


def pots(betting: Round) -> tuple[Pot, ...]:
    """The main pot, then the side pots. Uncalled chips are in none of them."""
    put_in = [player.ante + player.stake for player in betting.seats]
    seat, spare = uncalled(betting)
    put_in[seat] -= spare
    found, floor = [], 0
    for level in sorted({put_in[seat] for seat in betting.still_in}):
        chips = sum(min(paid, level) - min(paid, floor) for paid in put_in)
        found.append(Pot(chips, tuple(s for s in betting.still_in if put_in[s] >= level)))
        floor = level
    return tuple(found)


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
