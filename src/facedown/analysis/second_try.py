"""Another move in a position of a finished game, judged as its review judges."""

from typing import Literal, TypedDict

from facedown.core.contract.advice import Advice
from facedown.core.errors import UserError, quote
from facedown.core.game import Game
from facedown.games import find

from .costs import Mark, allowing, judge
from .replay import positions
from .wording import Wording


class SecondTry(TypedDict):
    mark: Mark | Literal["same"]  # "same" for the very choice that was made in the game.
    tried: Advice
    cost: str


def second_try(game: Game, frame: int, text: str) -> SecondTry:
    if not 0 <= frame < len(game.moves):
        raise UserError(f"The game's moves are 0 to {len(game.moves) - 1}, not {quote(frame)}.")
    then, seat, played = next(each for n, each in enumerate(positions(game)) if n == frame)
    assert seat is not None
    assert played
    definition = find(game.id)
    move = definition.grammar.read(text)
    then.copy().play(seat, move)  # The rules say what is wrong with it, if anything.
    # The view is the one that the review judged, so that an estimate comes out the same.
    view = allowing(then.view(seat), played)
    first, second = judge(frame, view, played), judge(frame, view, move)
    if move.cards != played.cards and all(each.move != played for each in second.choices):
        raise UserError(f"That is another choice. This one was “{first.played.name}”.")
    same = second.played.name == first.played.name
    cost = Wording(definition.measure, [second]).of_decision(second)["cost"]
    return {"mark": "same" if same else second.mark, "tried": second.played, "cost": str(cost)}
