"""Playing a tournament's games, in a worker. Whatever a bot does wrong costs it only that game."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from facedown.analysis.simulation.batches import bots_seed, check_sound
from facedown.bots.levels import bot
from facedown.bots.user_bots import BotError, Chooser, is_own, play_chosen
from facedown.core.game import Game
from facedown.games import find
from facedown.games.library import new

from .bot_process import BotProcess, Fault, Limits
from .schedule import Fixture, Tournament


class Finish(NamedTuple):
    """A game that was played to its end. Each tuple follows the order of the pairing."""

    wins: tuple[float, ...]  # A shared win is split.
    results: tuple[float, ...]  # In the game's measure, and the mean of that bot's seats.
    stalemate: bool


class Forfeit(NamedTuple):
    bot: str
    cause: str
    summary: str
    message: str
    seed: int
    pairing: tuple[str, ...]
    seat: int
    move: int  # Counting every seat's moves, from 1.
    view: str  # As JSON.


@cache
def _process(name: str, limits: Limits) -> BotProcess:
    """It is kept from game to game, and ends with this worker."""
    return BotProcess(name, limits)


def load_bots(tournament: Tournament, limits: Limits) -> None:
    """A bot that can't even be loaded is the user's mistake, and no forfeit."""
    for name in filter(is_own, tournament.bots):
        try:
            _process(name, limits).load()
        except Fault as fault:
            raise BotError(fault.message or f"Can't load {name}. It {fault.summary}.") from None


def play_batch(
    tournament: Tournament, limits: Limits, withdrawn: frozenset[str], numbers: range
) -> list[Finish | Forfeit | None]:
    """The games of a bot that has been withdrawn are not played."""
    return [
        _play(tournament, limits, fixture) if withdrawn.isdisjoint(fixture.pairing) else None
        for fixture in map(tournament.fixture, numbers)
    ]


def _play(tournament: Tournament, limits: Limits, fixture: Fixture) -> Finish | Forfeit:
    game = new(tournament.game, tournament.players, tournament.options, fixture.seed)
    secret, seat = bots_seed(fixture.seed), 0
    choosers: list[Chooser] = []
    try:
        for seat, name in enumerate(fixture.seated):
            if is_own(name):
                _process(name, limits).sit(seat, secret)
            choosers.append(_process(name, limits) if is_own(name) else bot(name, secret))
        while due := game.to_act:
            seat = due[0]
            play_chosen(game, seat, choosers[seat], choosers[seat].choose(game.view(seat)))
    except (Fault, BotError) as error:
        fault = error if isinstance(error, Fault) else Fault.of_illegal_move(error)
        return Forfeit(
            bot=fixture.seated[seat],
            cause=fault.cause,
            summary=fault.summary,
            message=fault.message,
            seed=fixture.seed,
            pairing=fixture.pairing,
            seat=seat,
            move=len(game.moves) + 1,
            view=game.view(seat).to_json(),
        )
    check_sound(game)
    return _finish(game, fixture)


def _finish(game: Game, fixture: Fixture) -> Finish:
    definition, seats = find(game.id), range(game.players)
    held = [[seat for seat in seats if fixture.seated[seat] == name] for name in fixture.pairing]
    winners = game.winners or seats
    results = [definition.measure.of(game.view(seat), seat) for seat in seats]
    return Finish(
        wins=tuple(sum(seat in winners for seat in own) / len(winners) for own in held),
        results=tuple(fmean(results[seat] for seat in own) for own in held),
        stalemate=bool(definition.stalemate and definition.stalemate(game.view(0))),
    )
