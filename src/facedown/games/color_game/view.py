"""What a seat knows in the Color Game, where everybody knows the same."""

from dataclasses import dataclass

from facedown.core.cards import Cards
from facedown.core.scene import Counter, Scene, Zone
from facedown.core.view import CommonFields, View

from .rules import GRAMMAR, Guess, State, guesses_made


@dataclass(frozen=True)
class ColorGameView(View, game="color-game", grammar=GRAMMAR):
    round: int  # From 1.
    rounds: int
    stock: int
    red_left: int
    black_left: int
    kept: tuple[Cards, ...]  # By seat.
    missed: Cards
    last: Guess | None


def build(state: State, seat: int | None, common: CommonFields) -> ColorGameView:
    players = len(state.kept)
    rounds = state.size // players
    return ColorGameView(
        **common,
        round=min(guesses_made(state) // players + 1, rounds),
        rounds=rounds,
        stock=len(state.stock),
        red_left=state.red_left,
        black_left=len(state.stock) - state.red_left,
        kept=state.kept,
        missed=state.missed,
        last=state.last,
    )


def scene(view: ColorGameView) -> Scene:
    return [
        Counter("round", f"{view.round} of {view.rounds}"),
        Zone("deck", hidden=view.stock),
        Zone("last card", cards=(view.last.card,) if view.last else ()),
        *(Counter("cards kept", score, seat) for seat, score in enumerate(view.scores)),
    ]


def reveal(state: State) -> list[Zone]:
    return [Zone("next card", cards=state.stock[:1])]
