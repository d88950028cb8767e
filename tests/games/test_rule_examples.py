"""Each example on a rule page is played, and must come out as the page says."""

import re

import pytest

import facedown
from facedown.core.cards import Card
from facedown.games import find
from facedown.games.pickle import rules as pickle_rules
from facedown.games.pickle.state import Seat

from .stacking import play, stacked

SUITS = str.maketrans("♣♦♥♠", "CDHS")


def examples(game):
    """The rows of each table whose last heading is a question, with the headings."""
    for table in re.findall(r"^\|.*\? \|\n(?:\|.*\n)+", facedown.GAMES[game].rules, re.MULTILINE):
        headings, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
        yield from ((headings, row) for row in rows)


def pickle(headings, pile, laid):
    pile, laid = (tuple(map(Card, cards.split())) for cards in (pile, laid))
    blind, nothing = "You turn over" in headings, (None,) * 3
    mine = Seat((), nothing, (*laid, None, None)) if blind else Seat(laid, nothing, nothing)
    dealt = stacked("pickle", players=2, jokers=True).state
    state = dealt._replace(seats=(mine, dealt.seats[1]), pile=pile, sealed=(), turn=0)
    move = find("pickle").grammar.read("flip 1" if blind else f"play {' '.join(laid)}")
    if headings[-1] == "Does it go?" and not blind:
        return move in pickle_rules.legal(state, 0)
    kinds = [event.kind for event in pickle_rules.apply(state, 0, move, None)[1]]
    return "pickup" not in kinds if blind else "clear" in kinds


def water_sharks(_, mine, call, hidden):
    game = play(stacked("water-sharks", f"{hidden} ? ? ? ? {mine}"), f"{call} {mine} 1")
    while not game.view(0).shown:
        game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    return game.view(0).shown[0].right[0]


def guess_that_card(_, *cards):
    game = stacked("guess-that-card", " ".join(cards), players=2, hands=1)
    assert play(game, "check; check").over
    return game.winners == (0,)


def color_game(_, color, card):
    return play(stacked("color-game", card), color).scores[0] == 1


def lucky_o(_, call, card):
    verb = "suit" if call in ("clubs", "diamonds", "hearts", "spades") else "rank"
    return play(stacked("lucky-o", card), f"{verb} {call}").scores == (1,)


def right_or_wrong(_, shown, side, hidden):
    below, above = (hidden, "?") if side == "below" else ("?", hidden)
    game = stacked("right-or-wrong", f"{below} ? ? ? {shown} ? ? ? {above}")
    return play(game, f"{side} 1").scores == (1,)


def blackwidowstar(headings, tops, under):
    _, suit, _ = headings[-1].split()
    game = stacked("blackwidowstar", f"{'? ' * 40} {under} {tops}")
    return play(game, f"suit {suit}" + "; draw" * 48).winners == (0,)


@pytest.mark.parametrize(
    "outcome",
    [pickle, water_sharks, guess_that_card, color_game, lucky_o, right_or_wrong, blackwidowstar],
)
def test_the_examples_are_true(outcome):
    answers = set()
    for headings, (*cells, answer) in examples(outcome.__name__.replace("_", "-")):
        typed = [cell.translate(SUITS).replace("Joker", "JK") for cell in cells]
        said = answer.partition(".")[0]
        assert said == ("Yes" if outcome(headings, *typed) else "No"), cells
        answers.add(said)
    assert answers == {"Yes", "No"}
