"""The rivals on Pickle's ladder, short of the expert at the top.

A habit narrows the plays that a rival will think of, so it holds in every position and under every
house rule. A plainer bot then chooses among those that are left.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from facedown.core.contract.bot_random import BotRandom, at_random
from facedown.core.moves import Move

from .bots import easy, greedy, medium
from .order import following
from .pile import fitting, is_wild
from .rules import PICKUP
from .view import PickleView, seen_to_play

Plays = tuple[Move, ...]  # Lowest rank first, as a view has them.
Policy = Callable[[PickleView, BotRandom], Move]

RESTLESS = 30  # Moves without progress, after which a rival varies its play to get out of a circle.
BIG_PILE = 3


@dataclass(frozen=True)
class Rival:
    habit: Callable[[PickleView, Plays], Plays]  # It gives none where it has nothing to say.
    judgement: Policy

    def __call__(self, view: PickleView, random: BotRandom) -> Move:
        if view.setting_up:
            return self.judgement(view, random)
        moves = tuple(move for move in view.legal if move != PICKUP) or (PICKUP,)
        if moves[0].verb != "play":
            return random.pick(moves)
        plays = self.habit(view, moves) or moves
        if len(plays) == 1 or (view.idle > RESTLESS and random.chance(0.3)):
            return random.pick(plays)
        return self.judgement(replace(view, legal=plays), random)


def _rank(play: Move) -> str:
    return play.cards[0].rank


def _of_rank(plays: Plays, *ranks: str | None) -> Plays:
    return tuple(play for play in plays if _rank(play) in ranks)


def _ordinary(view: PickleView, plays: Plays) -> Plays:
    return tuple(play for play in plays if not is_wild(_rank(play), view.options))


def twos_and_tens_first(view: PickleView, plays: Plays) -> Plays:
    return _of_rank(plays, "2", "10")


def one_at_a_time(view: PickleView, plays: Plays) -> Plays:
    return tuple(play for play in plays if len(play.cards) == 1)


def highest_on_a_big_pile(view: PickleView, plays: Plays) -> Plays:
    ordinary = _ordinary(view, plays)
    return _of_rank(plays, _rank(ordinary[-1])) if ordinary and len(view.pile) >= BIG_PILE else ()


def clears_any_pile(view: PickleView, plays: Plays) -> Plays:
    return _of_rank(plays, "10") if view.pile else ()


def all_of_the_lowest(view: PickleView, plays: Plays) -> Plays:
    ordinary = _ordinary(view, plays)
    return _of_rank(plays, _rank(ordinary[0]))[-1:] if ordinary else ()


def blocks_face_up_cards(view: PickleView, plays: Plays) -> Plays:
    after = view.seats[following(view.seat or 0, view.players, view.direction, view.out)]
    if after.hand_size or not (ranks := {card.rank for card in seen_to_play(after)}):
        return ()
    return tuple(
        play for play in _ordinary(view, plays) if not ranks & fitting(_rank(play), view.options)
    )


def matches_the_pile(view: PickleView, plays: Plays) -> Plays:
    return _of_rank(plays, view.to_beat)


def _careless(chance: float) -> Policy:
    """As the easy bot, but for this chance of laying whatever comes to hand."""

    def choose(view: PickleView, random: BotRandom) -> Move:
        slips = not view.setting_up and random.chance(chance)
        return (at_random if slips else easy)(view, random)

    return choose


def _network(view: PickleView, random: BotRandom) -> Move:
    """The expert's first thought, with no search."""
    from .expert.player import opinion  # Slow to import, and only this rival needs it.

    return opinion(view).favorite


BOTS = {
    "pip": Rival(twos_and_tens_first, _careless(0.55)),
    "button": Rival(one_at_a_time, _careless(0.15)),
    "blaze": Rival(highest_on_a_big_pile, greedy),
    "rusty": Rival(clears_any_pile, greedy),
    "olive": Rival(all_of_the_lowest, greedy),
    "beatrix": Rival(blocks_face_up_cards, medium),
    "pearl": Rival(matches_the_pile, _network),
}
