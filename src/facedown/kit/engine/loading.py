"""Running a game's file, and making a definition of the class in it."""

import ast
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from facedown.core.contract.definition import WINNING, AnyGame, Definition, OptionalParts, by_score
from facedown.core.contract.invented import Origin
from facedown.core.errors import UserError, listed
from facedown.core.view import View

from ..mistakes import CAUGHT, Mistake, fault_of
from ..moves import GRAMMAR
from ..rules import Rules
from . import shorthand, story
from .advice import Adviser
from .blueprint import Blueprint, label
from .referee import Referee
from .sampling import Sampler
from .search import IMAGINING
from .views import KitView, Views

MOST_LAPS = 100_000


def load(game: str, origin: Origin, package: str = "") -> AnyGame:
    """This runs the file. Whatever is wrong with it is one UserError, which names the line."""
    try:
        return _define(game, Blueprint(_the_class(_run(game, origin, package)), origin))
    except CAUGHT as error:
        raise UserError(f"Can't load {origin.describe(fault_of(error, origin))}") from None


def _run(game: str, origin: Origin, package: str) -> ModuleType:
    tree = _CountLaps().visit(ast.parse(origin.text, origin.path))
    code = compile(ast.fix_missing_locations(tree), origin.path, "exec", dont_inherit=True)
    module = sys.modules[f"facedown_game_{game}"] = ModuleType(f"facedown_game_{game}")
    vars(module).update(__file__=origin.path, __package__=package, __laps__=_laps, print=_print)
    exec(code, vars(module))
    return module


class _CountLaps(ast.NodeTransformer):
    """Every table shares one thread, so a `while` loop that never ends would stop them all."""

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        name = f"__laps_{loop.lineno}__"
        start, step = ast.parse(f"{name} = __laps__(); {name}.__next__()").body
        for node in (*ast.walk(start), *ast.walk(step)):
            ast.copy_location(node, loop.test)
        loop.body.insert(0, step)
        return [start, loop]


def _laps() -> Iterator[int]:
    yield from range(MOST_LAPS)
    raise Mistake(f"This loop went round {MOST_LAPS:,} times, and was still going.", "endless")


def _print(*things: object, **how: Any) -> None:
    """An author's own notes stay out of any JSON, and a bot's thousands of trials make none."""
    if not IMAGINING.get():
        print(*things, **{"file": sys.stderr, **how})


def _the_class(module: ModuleType) -> type[Rules]:
    classes = {
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Rules) and each.__module__ == module.__name__
    }
    games = [each for each in classes if classes.isdisjoint(each.__subclasses__())]
    if not games:
        raise Mistake("It has no class that extends Rules. `facedown new-game` writes one.")
    if len(games) > 1:
        names = listed(sorted(each.__name__ for each in games))
        raise Mistake(f"A file holds one game, and this has {names}.")
    return games[0]


def _define(game: str, plan: Blueprint) -> AnyGame:
    measure = WINNING
    if plan.scores and 1 in plan.players:
        measure = by_score(label(plan.scores))._replace(fewer_is_better=plan.sign < 0)
    adviser = Adviser(plan, measure.is_score)
    parts = OptionalParts(adviser=adviser, shorthand=shorthand, sampler=Sampler(plan))
    definition: Any = Definition(
        info=plan.info(game),
        revisions=(Referee(plan),),
        grammar=GRAMMAR,
        views=Views(plan),
        story=story,
        bots={"easy": adviser.easy, "medium": adviser.medium},
        measure=measure,
        load_parts=lambda: parts,
        pauses={"say": 1.6, "score": 1.6, "seal": 0.3},
        sealed="seal",
        nothing_private=not any(zone.for_each_seat for zone in plan.zones.values())
        and plan.rules.reveal is Rules.reveal,
        origin=plan.origin,
        fault=lambda state: state.fault,
    )
    View._kinds[game] = KitView, GRAMMAR
    return definition  # type: ignore[no-any-return]
