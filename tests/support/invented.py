"""Games to invent in tests."""

import textwrap
from pathlib import Path
from random import Random

EXAMPLES = {
    path.stem: path for path in sorted((Path(__file__).parents[2] / "examples/games").glob("*.py"))
}

SOUND = """from facedown.kit import *


class Shed(Rules):
    '''Play your cards. A red one wins a point.'''

    players = 2
    deck = Zone(NOBODY)
    pile = Zone(EVERYBODY, stacked=True)
    hand = Zones(OWNER)
    points = Scores()
    note = Counter("")
    # declare

    def deal(self):
        for seat in self.seats:
            self.deck.give(3, to=self.hand[seat])
        # deal

    def moves(self, seat):
        # moves
        return [Move("play", card) for card in self.hand[seat]]

    def play(self, seat, move):
        # before
        self.hand[seat].give(move.card, to=self.pile)
        self.points[seat] += move.card.color == "red"
        # after
        if not any(self.hand):
            self.end()
"""


def write_game(folder, name="shed", **lines):
    """A sound game, with these lines in place of its comments."""
    text = SOUND
    for comment, code in lines.items():
        indent = " " * (4 if comment == "declare" else 8)
        text = text.replace(f"{indent}# {comment}\n", textwrap.indent(code, indent) + "\n")
    (path := folder / f"{name}.py").write_text(text, encoding="utf-8")
    return path


def line_of(path, words):
    lines = path.read_text(encoding="utf-8").split("\n")
    return next(number for number, line in enumerate(lines, start=1) if words in line)


def at_random(game, seed=0, moves=5000):
    """Yields the game before each move, and at the end."""
    chance = Random(seed)
    while not game.over and len(game.moves) < moves:
        yield game
        seat = chance.choice(game.to_act)
        game.play(seat, chance.choice(game.legal(seat)))
    yield game


def finished(game, seed=0):
    return list(at_random(game, seed))[-1]
