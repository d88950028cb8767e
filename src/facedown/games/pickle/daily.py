"""Pickle's deal of the day: a duel with the medium bot, to compare with the expert's."""

from facedown.core.contract.bot_random import BotRandom
from facedown.core.contract.definition import DailyDuel
from facedown.core.moves import Move

from .rivals import RESTLESS
from .view import PickleView, Player


def _expert(view: PickleView, random: BotRandom) -> Move:
    """It does without its search, which not every machine can run."""
    from .expert.player import opinion  # Slow to import, and seldom needed.
    from .expert.reasons import goes_out

    if last := next((move for move in view.legal if goes_out(view, move)), None):
        return last
    circling = view.idle > RESTLESS and random.chance(0.3)
    if circling or len(view.legal) == 1 or view.legal[0].verb == "flip":
        return random.pick(view.legal)
    return opinion(view).favorite


def _cards_left(player: Player) -> int:
    return player.hand_size + sum(card is not None for card in player.up) + len(player.down)


def _margin(view: PickleView, seat: int) -> int:
    return _cards_left(view.seats[1 - seat]) - _cards_left(view.seats[seat])


DUEL = DailyDuel(rival="medium", expert=_expert, margin=_margin)
