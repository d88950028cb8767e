"""Water Sharks' easy and medium bots. Every hidden card is as good a place as any other."""

from facedown.core.cards import low_value, without
from facedown.core.contract.bot_random import BotRandom
from facedown.core.moves import Move

from .rules import pack
from .view import WaterSharksView


def easy(view: WaterSharksView, random: BotRandom) -> Move:
    """Sees that a king is high and an ace low, and tosses a coin for anything from 4 to 10."""
    move = random.pick(view.legal)
    value = low_value(move.cards[0])
    if 4 <= value <= 10:
        return move
    return Move("higher" if value > 10 else "lower", move.cards, move.number)


def medium(view: WaterSharksView, random: BotRandom) -> Move:
    """Counts the cards that it hasn't seen on either side of its own."""
    move = random.pick(view.legal)
    value = low_value(move.cards[0])
    unseen = without(
        pack(view.players, view.options), view.hand + tuple(call.cards[0] for call in view.calls)
    )
    below = sum(low_value(card) < value for card in unseen)
    above = sum(low_value(card) > value for card in unseen)
    return Move("higher" if below >= above else "lower", move.cards, move.number)
