"""One round of betting. The inventors say only "poker style", so all of this is a ruling."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from facedown.core.errors import IllegalMove
from facedown.core.moves import Move
from facedown.core.options import Options

MOST_BETS = 4
CHECK, CALL, FOLD = Move("check"), Move("call"), Move("fold")


@dataclass(frozen=True)
class Player:
    """A seat's chips and its part in this hand, all of which is public."""

    chips: int  # Not yet put in.
    ante: int  # 0 for a seat that had no chips and was not dealt in.
    stake: int = 0
    folded: bool = False
    spoken: bool = False  # Since the last full bet or raise.

    @property
    def still_in(self) -> bool:
        return self.ante > 0 and not self.folded


class Round(NamedTuple):
    seats: tuple[Player, ...]
    step: int  # The least that a full bet or raise adds.
    limit: bool
    bets: int = 0  # Full ones.

    @property
    def highest(self) -> int:
        return max(player.stake for player in self.seats)

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player.still_in)

    def rivals(self, seat: int) -> list[Player]:
        return [self.seats[other] for other in self.still_in if other != seat]


def ante_up(chips: tuple[int, ...], options: Options) -> Round:
    antes = [min(held, options["ante"]) for held in chips]
    seats = tuple(Player(held - ante, ante) for held, ante in zip(chips, antes, strict=True))
    return Round(seats, options["bet"], options["betting"] == "limit")


def next_speaker(betting: Round, first: int) -> int | None:
    """The first seat from this one on that must speak, or None if the round has ended."""
    players = len(betting.seats)
    if len(betting.still_in) < 2:
        return None
    order = ((first + step) % players for step in range(players))
    return next((seat for seat in order if _must_speak(betting, seat)), None)


def _must_speak(betting: Round, seat: int) -> bool:
    player = betting.seats[seat]
    if not (player.still_in and player.chips):
        return False
    if player.stake < betting.highest:
        return True
    return not player.spoken and any(rival.chips for rival in betting.rivals(seat))


def to_call(betting: Round, seat: int) -> int:
    player = betting.seats[seat]
    return min(betting.highest - player.stake, player.chips)


def _why_no_bet(betting: Round, seat: int) -> str | None:
    player, highest = betting.seats[seat], betting.highest
    if betting.limit and betting.bets >= MOST_BETS:
        return f"There have been {MOST_BETS} bets in this hand, which is the limit."
    if player.stake + player.chips <= highest:
        return "You don't have the chips to raise."
    if player.spoken:
        return "You have spoken, and a short all-in doesn't let you raise again."
    if all(rival.stake + rival.chips <= highest for rival in betting.rivals(seat)):
        return "Nobody else has the chips to answer a raise."
    return None


def bet_range(betting: Round, seat: int) -> range:
    """Every stake that the seat may bet or raise to."""
    if _why_no_bet(betting, seat):
        return range(0)
    everything = betting.seats[seat].stake + betting.seats[seat].chips
    least = min(betting.highest + betting.step, everything)
    return range(least, (least if betting.limit else everything) + 1)


def choices(betting: Round, seat: int) -> tuple[Move, ...]:
    """Of the bets, only the least, its doublings and all the chips are listed."""
    moves = [FOLD, CALL] if to_call(betting, seat) else [CHECK]
    if stakes := bet_range(betting, seat):
        stake = stakes[0]
        while stake < stakes[-1]:
            moves.append(Move("bet", number=stake))
            stake *= 2
        moves.append(Move("bet", number=stakes[-1]))
    return tuple(moves)


def speak(betting: Round, seat: int, move: Move) -> Round:
    _check_allowed(betting, seat, move)
    player = betting.seats[seat]
    paid = {"call": to_call(betting, seat), "bet": move.number - player.stake}.get(move.verb, 0)
    added = player.stake + paid - betting.highest
    if added >= betting.step:  # A full bet or raise lets everybody speak again.
        reopened = tuple(replace(other, spoken=False) for other in betting.seats)
        betting = Round(reopened, added, betting.limit, betting.bets + 1)
    player = Player(player.chips - paid, player.ante, player.stake + paid, move == FOLD, True)
    return betting._replace(seats=(*betting.seats[:seat], player, *betting.seats[seat + 1 :]))


def _check_allowed(betting: Round, seat: int, move: Move) -> None:
    owed = to_call(betting, seat)
    if move.verb == "bet":
        if reason := _why_no_bet(betting, seat):
            raise IllegalMove(f"{reason} {'Call or fold.' if owed else 'Check.'}")
        stakes = bet_range(betting, seat)
        if move.number not in stakes:
            span = f"from {stakes[0]} to {stakes[-1]}" if len(stakes) > 1 else stakes[0]
            raise IllegalMove(
                f"A bet names your whole stake, which here must be {span}, not {move.number}."
            )
    elif move == CHECK:
        if owed:
            raise IllegalMove(f"You can't check when facing a bet. Call {owed} or fold.")
    elif move not in (CALL, FOLD):
        raise IllegalMove("Rock, paper, scissors is only for a tie at the showdown.")
    elif not owed:
        raise IllegalMove("There is nothing to call, so you can check for free.")
