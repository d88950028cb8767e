"""A beginner's mistakes each get their line, and a remedy."""

import pytest

import facedown
from facedown.analysis.review import STOPPED, Review
from tests.support.invented import finished, line_of, write_game

MISTAKES = [
    ("after", "self.points += 1", "set self.points[seat]"),
    ("after", "self.points[seat] += 0.5", "holds whole numbers, not"),
    ("after", "self.note = None", "holds a whole number or a short word"),
    ("after", "self.ntoe = 'a'", "Did you mean note?"),
    ("after", "self.suit = 'clubs'", 'suit = Counter("")'),
    ("after", "self.deck.give(50, to=self.pile)", "Look before you take"),
    ("deal", "self.deck.give(50, to=self.pile)", "Deal fewer cards"),
    ("moves", "return [Move('play', self.hand[seat].top, 'clubs')]", 'word="red"'),
]


@pytest.mark.parametrize(("place", "line", "said"), MISTAKES, ids=[m[1] for m in MISTAKES])
def test_a_mistake_in_play(tmp_path, place, line, said):
    file = write_game(tmp_path, declare="suit = ''", **{place: line})
    fault = finished(facedown.new(file)).fault
    assert fault.startswith(f"shed.py, line {line_of(file, line)}: ")
    assert said in fault


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("    players = 2", "    heap = Zone(EVERYBODY)", "The pack begins in heap"),
        ("def deal", "def setup", "has no method deal"),
    ],
)
def test_cards_that_never_leave_the_first_zone(tmp_path, old, new, said):
    file = write_game(tmp_path, moves="self.hand[seat].top")
    file.write_text(file.read_text().replace(old, new))
    assert said in facedown.new(file).fault


def test_moves_may_be_yielded_and_returned_together(tmp_path):
    game = facedown.new(write_game(tmp_path, moves="yield Move('pass')"))
    assert [move.verb for move in game.legal(0)] == ["pass", "play", "play", "play"]


def test_the_review_of_a_game_that_a_fault_stopped_blames_no_luck(tmp_path):
    game = finished(facedown.new(write_game(tmp_path, after="1 / (len(self.pile) - 3)")))
    assert Review(game, 0).work().report()["summary"] == STOPPED
