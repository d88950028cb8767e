"""A whole check: the hunt for faults and then, if there are none, the playtest."""

from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, field
from random import Random

from facedown.core.contract.advice import TIE
from facedown.core.contract.search_effort import EFFORT

from . import answers
from .answers import FEWEST_GAMES, Answer
from .faults import Finding, Hunt
from .games import Allowance, Sample, Setting, play

# Many games of a hurried expert tell more than a few of its best.
EFFORT_IN_A_DUEL, EFFORT_BETWEEN_BOTS = 0.04, 0.01
SHARES = {"hunt": 0.2, "chance": 0.1, "duel": 0.35, "bots": 0.25, "again": 0.1}  # Of the time.
GAMES_COMPARED = 20


@dataclass
class Checked:
    findings: list[Finding]
    games: dict[str, int]  # How many were played, by what for.
    answers: list[Answer] = field(default_factory=list)


def check(hunt: Hunt, setting: Setting, games: int, seconds: float) -> Checked:
    hunt.run(Allowance(games, seconds * SHARES["hunt"]))
    counts = {"for faults": hunt.games}
    if hunt.findings:
        return Checked(hunt.findings, counts)

    def sample(share: float, effort: float, thinks: Callable[[int, int], bool]) -> Sample:
        context = copy_context()
        context.run(EFFORT.set, effort)
        found = context.run(play, setting, Allowance(games, seconds * share), thinks)
        if found.broken:
            hunt.note(setting.definition.fault(found.broken.state), found.broken)
        return found

    players, alone = setting.players, setting.players == 1
    chance = sample(SHARES["chance"], 0, lambda number, seat: False)
    share = SHARES["duel"] + SHARES["bots"] * alone
    duel = sample(share, EFFORT_IN_A_DUEL, lambda number, seat: seat == number % players)
    duel.look_again(setting.seed, seconds * SHARES["again"])
    skilled = duel if alone else sample(SHARES["bots"], EFFORT_BETWEEN_BOTS, lambda *_: True)
    played = {"with the bot" if alone else "between bots": skilled, "at random": chance}
    counts |= {how: len(each.results) for how, each in played.items()}
    counts |= {} if alone else {"with one bot": len(duel.results)}
    enough = {how: each for how, each in played.items() if len(each.results) >= FEWEST_GAMES}
    if hunt.findings or "at random" not in enough or not chance.breadths:
        return Checked(hunt.findings, counts)
    if not alone and (unwon := answers.never_won(played)):
        return Checked([], counts, [unwon, answers.length(enough), answers.choices(enough)])
    found = [
        answers.length(enough),
        *([] if alone else [answers.going_first(enough, players), answers.ties(enough)]),
        answers.choices(enough),
        answers.skill(chance, duel, setting.definition.measure, _all_alike(setting)),
        answers.worthless(duel),
    ]
    return Checked([], counts, found)


def _all_alike(setting: Setting) -> bool:
    """Whether the game's own advice is exact, and finds no move better than another."""
    adviser, chance = setting.definition.parts.adviser, Random(setting.seed)
    if setting.definition.origin or not adviser:
        return False
    for game in map(setting.deal, range(GAMES_COMPARED)):
        while not game.over:
            view = game.view(game.to_act[0])
            if len(view.legal) > 1:
                moves = adviser.appraise(view)
                if any(not m.exact or abs(m.value - moves[0].value) > TIE for m in moves):
                    return False
            game.play(game.to_act[0], chance.choice(view.legal))
    return True
