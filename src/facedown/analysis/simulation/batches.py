"""What is simulated, and one batch of it. A game depends only on the seed and its own number."""

import hashlib
import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass

from facedown.bots.levels import levels_for
from facedown.bots.user_bots import BotError, any_bot, check_name, is_own, play_chosen
from facedown.core.contract.kernel import Outcome, Tally
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.core.options import Options
from facedown.games import find
from facedown.games.library import new

MOST_GAMES = 1_000_000_000


@dataclass(frozen=True)
class Trial:
    """`compiled` says that a kernel is used, whether for whole games or for an expert's search."""

    game: str
    options: Options
    bots: tuple[str, ...]  # One for each seat of game 0. They move on a seat with each game.
    seed: int
    compiled: bool

    @property
    def in_kernel(self) -> bool:
        kernel = find(self.game).parts.kernel
        return bool(kernel and self.compiled and set(self.bots) <= set(kernel.BOTS))

    @property
    def batch_size(self) -> int:
        """Enough to outweigh handing it over, and few enough for Ctrl-C to lose little."""
        return 20_000 if self.in_kernel else 1 if self.compiled else 20

    def seed_of(self, number: int) -> int:
        return self.seed * MOST_GAMES + number


def plan(game: str, players: int | None, options: object, bots: Sequence[str], seed: int) -> Trial:
    """There is a bot for each seat, or one for all. With none, it is greedy or else medium."""
    definition, known = find(game), levels_for(game)
    if not definition.bots:
        raise UserError(f"{definition.info.name} has no bots.")
    levels = tuple(check_name(name, game) for name in bots)
    levels = levels or ("greedy" if "greedy" in known else "medium",)
    if players is None and len(levels) > 1:
        players = len(levels)
    seats, chosen = definition.settle(players, options)
    if len(levels) not in (1, seats):
        raise UserError(f"Name one bot for all, or one for each of the {seats} seats.")
    kernel = definition.parts.kernel
    wanted = kernel and ("expert" in levels or set(levels) <= set(kernel.BOTS))
    compiled = bool(kernel and wanted and kernel.available())
    return Trial(definition.info.id, chosen, levels * (seats // len(levels)), seed, compiled)


def bots_seed(deal: int) -> str:
    """For the bots' luck. The deal's own seed would give them the cards."""
    return hashlib.sha256(f"bots {deal}".encode()).hexdigest()


def play_one(trial: Trial, number: int) -> Game:
    players, seed = len(trial.bots), trial.seed_of(number)
    game, secret = new(trial.game, players, trial.options, seed), bots_seed(seed)
    try:
        seated = [any_bot(trial.bots[(seat - number) % players], secret) for seat in range(players)]
        while due := game.to_act:
            chooser = seated[due[0]]
            play_chosen(game, due[0], chooser, chooser.choose(game.view(due[0])))
    except BotError as error:
        raise BotError(
            f"{error}\n\n{game}\n\nThat was move {len(game.moves) + 1} of game {number + 1}. "
            f"To repeat it, give --seed {trial.seed} --games {number + 1}."
        ) from None
    check_sound(game)
    return game


def check_sound(game: Game) -> None:
    """No figure is worth having from rules that break."""
    if game.fault:
        raise UserError(
            f"A game stopped on a fault in its rules. {game.fault}\n"
            "For a short record that shows it, give the game's file to: facedown check"
        )


def play_batch(trial: Trial, numbers: range) -> Tally:
    definition, players, tally = find(trial.game), len(trial.bots), Tally()
    kernel = definition.parts.kernel
    if kernel and trial.compiled and not kernel.load():
        raise UserError("A worker can't load Numba. Each needs the 'fast' extra, as this has.")
    if kernel and trial.in_kernel:
        return kernel.play(trial.options, trial.bots, trial.seed, numbers)
    for number in numbers:
        # What somebody's own bot prints must not get into JSON or CSV.
        with redirect_stdout(sys.stderr) if any(map(is_own, trial.bots)) else nullcontext():
            game = play_one(trial, number)
        tally.lengths[len(game.moves)] += 1
        for seat in range(players):
            last = game.view(seat)
            outcome = Outcome(
                (seat - number) % players,
                seat,
                definition.measure.of(last, seat),
                last.scores[seat],
                len(last.winners) * (seat in last.winners),
                bool(definition.stalemate and definition.stalemate(last)),
            )
            tally.outcomes[outcome] += 1
    return tally
