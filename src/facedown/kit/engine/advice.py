"""The bots and the hints of an invented game. They are one search, with more or less work."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from statistics import fmean

from facedown.core.contract.advice import Appraisal, estimated, roughly, the_best
from facedown.core.contract.bot_random import BotRandom
from facedown.core.contract.search_effort import EFFORT
from facedown.core.moves import Move
from facedown.core.options import Options
from facedown.core.shuffles import Dealer, make_key
from facedown.core.text.words import count

from ..moves import spelled
from .blueprint import Blueprint
from .referee import Referee
from .search import WORK, Search
from .story import with_signs
from .views import KitView

MEDIUM_WORK = WORK / 100
MOVES_FOR_PAR = 4000


class Adviser:
    """Its values suppose that the game goes on at random, so they are rough."""

    def __init__(self, plan: Blueprint, by_score: bool) -> None:
        self._plan, self._by_score = plan, by_score
        self._searched = lru_cache(maxsize=16)(self._search)
        self.FINE = 0.5 if by_score else 0.15

    def easy(self, view: KitView, random: BotRandom) -> Move:
        return self.medium(view, random) if random.chance(0.5) else random.pick(view.legal)

    def medium(self, view: KitView, random: BotRandom) -> Move:
        return random.weighted(_weights(self._search(view, MEDIUM_WORK)))

    def weights(self, view: KitView) -> Mapping[Move, float]:
        return _weights(self._searched(view, WORK * EFFORT.get()))

    def appraise(self, view: KitView) -> list[Appraisal]:
        search = self._searched(view, WORK * EFFORT.get())
        merits, appraisals = search.merits, []
        kept, worst = min(merits[move] for move in search.best), min(merits, key=merits.__getitem__)
        for move, own in search.trials.items():
            trials = own or search.trials[worst]
            results = [each.score if self._by_score else each.win for each in trials]
            value = fmean(results or [0])
            odds = "" if not own or self._by_score else estimated(value)
            merit = merits.get(move, merits[worst])
            if move not in search.best:  # It can't pass those that were tried for longer.
                merit = min(merit, kept - 1e-6)
            why, name = self._why(view, len(own), value), _name(view, move)
            appraisals.append(Appraisal(move, value, False, why, name, odds, merit))
        return appraisals

    def par(self, players: int, options: Options, seat: int) -> float:
        """What play at random comes to."""
        if players > 1 and not self._by_score:
            return 1 / players
        referee, random, moves = Referee(self._plan), Random(0), 0
        results: list[float] = []
        while moves < MOVES_FOR_PAR:
            dealer = Dealer(self._plan.pack, make_key(len(results)), ())
            state, _ = referee.deal(players, options, dealer)
            while due := referee.to_act(state):
                state, _ = referee.apply(state, due[0], random.choice(state.legal[due[0]]), dealer)
            scores, winners = referee.standing(state)
            results.append(scores[seat] if self._by_score else len(winners))
            moves += state.moves + 1
        return fmean(results)

    def _search(self, view: KitView, work: float) -> Search:
        return Search(self._plan, view, work).run()

    def _why(self, view: KitView, trials: int, value: float) -> str:
        if not trials:
            return "There was no time to try this move."
        tried = f"In {count(trials, 'trial')}, playing on at random,"
        if self._by_score:
            return f"{tried} it led to {value:.1f} {view.unit} on average."
        return f"{tried} it came out ahead in {roughly(value)} of them."


def _weights(search: Search) -> dict[Move, float]:
    return the_best({move: search.merits[move] for move in search.best})


def _name(view: KitView, text: Move) -> str:
    """Advice knows no names, so a player is told by their place."""
    move = spelled(text)
    words = move.partition(" ")[2].removesuffix(f"seat {move.player}")
    name = f"{move.verb.capitalize()} {with_signs(words)}".strip()
    if move.player < 0 or view.players == 2:
        return name
    steps = (move.player - (view.seat or 0)) % view.players
    whom = {0: "yourself", 1: "the next player"}.get(steps, f"the player {steps} places on")
    return f"{name}, naming {whom}"
