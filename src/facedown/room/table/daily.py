"""The deal of the day: one for each date, the same in every room.

A solitaire has one, and so does a game that declares a duel with a bot.
"""

from contextlib import suppress
from datetime import date

from facedown.core.contract.definition import AnyGame
from facedown.core.game import Game
from facedown.core.options import Options
from facedown.core.shuffles import make_key
from facedown.games import find

from .refusal import Refusal


def has_daily_deal(definition: AnyGame) -> bool:
    ours = definition.listed and not definition.origin  # A file may not be the same tomorrow.
    return ours and bool(definition.daily or definition.info.players[-1] == 1)


def seed_of(game: str, day: str) -> str:
    """Of the day's shuffles, and of the luck of its bots."""
    return f"{game} {day}"


def key_for(game: str, options: Options, day: str) -> bytes:
    """Anybody can work it out, which is why no game against other people has one."""
    definition = find(game)
    if not has_daily_deal(definition):
        raise Refusal("bad_settings", f"{definition.info.name} has no daily deal.")
    if options != definition.settle(None, None)[1]:
        raise Refusal("bad_settings", "A daily deal is played with the game's usual options.")
    with suppress(ValueError):
        if date.fromisoformat(day).isoformat() == day:
            return make_key(seed_of(game, day))
    raise Refusal("bad_settings", "A day is written like 2026-12-25.")


def deal_of(definition: AnyGame, day: str, revision: int | None = None) -> Game:
    players, options = definition.settle(2 if definition.daily else None, None)
    key = key_for(definition.info.id, options, day)
    return Game(definition, players, options, key, revision=revision)


def day_of(game: Game, claimed: object) -> str | None:
    """The day that a record claims, if its cards are that day's.

    The rival's moves are not looked at, so a record outlives any change to the bots.
    """
    ours = game.record()
    with suppress(Refusal):
        if isinstance(claimed, str):
            days = deal_of(find(game.id), claimed, ours.rules).record()
            deals = [(each.players, each.options, each.key, each.decks[0]) for each in (ours, days)]
            return claimed if deals[0] == deals[1] else None
    return None
