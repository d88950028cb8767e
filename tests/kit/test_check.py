"""`facedown check`, on games with planted faults and planted habits."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

import facedown
from facedown.analysis.playtest import check as checking
from facedown.analysis.playtest.faults import Hunt
from facedown.analysis.playtest.games import Allowance, Setting
from facedown.games import find
from tests.support.invented import EXAMPLES, line_of, write_game


@pytest.fixture
def check(home, here):
    def run(game, games=40, *flags):
        done = here("check", game, "--json", f"--games={games}", "--seconds=600", *flags)
        report = json.loads(done.stdout)
        assert done.returncode == bool(report["faults"])
        return report["faults"] or {each["id"]: each for each in report["answers"]}

    return run


PEEKS = "secret", "def moves"
# Where the line goes, the line, the kind of fault, and words of the line that is to be named.
PLANTED = [
    ("after", "if move.card.rank == 'K': [][0]", "crash", "[][0]"),
    ("after", "self.streak = 1", "crash", "self.streak"),
    ("after", "self.turn = 2", "crash", "self.turn"),
    ("after", "self.points[seat] += 0.5", "crash", "+= 0.5"),
    ("moves", "self.deck.give(1, to=self.pile)", "crash", "give(1, to=self.pile"),
    ("after", "self.turn = seat", "no-move", "def moves"),
    ("after", "self.pile.give(1, to=self.hand[seat])", "endless", "self.end()"),
    ("after", "while self.deck: pass", "endless", "while"),
    ("after", "self.deck.pop()", "cards", "pop"),
    ("after", "self.hand[seat].give(move.card, to=self.deck)", "cards", "to=self.deck"),
    ("after", "self.deck = []", "cards", "self.deck = "),
    ("after", "import random\nself.points[seat] += random.randint(0, 9)", "replay", "randint"),
    ("after", "self.note = ''.join(set('abcdefghijklm'))", "replay", "set("),
    ("after", "self.say(f'Next is {self.deck.top}.')", "secret", "Next is"),
    ("after", "self.say(f'Held: {self.hand[0]}')", "secret", "Held"),
    ("deal", "self.note = self.deck.top", "secret", "self.note"),
    ("moves", "return [Move('take', self.deck.top)]", "secret", "def moves"),
    ("moves", "if self.deck.top.value < 8: return [Move('play', self.hand[seat].top)]", *PEEKS),
    ("deal", "self.note = self.deck.top.rank", "secret", "self.note"),
    ("deal", "self.say(f'Beware of {self.deck.top.color}.')", "secret", "Beware"),
]


@pytest.mark.parametrize(("place", "line", "kind", "named"), PLANTED, ids=[p[1] for p in PLANTED])
def test_a_planted_fault_is_found_with_its_line(home, check, place, line, kind, named):
    file = write_game(home, **{place: line})
    (fault,) = check("shed.py", 1 if kind == "endless" else 50)
    assert (fault["kind"], fault["line"]) == (kind, line_of(file, named))
    assert fault["record"] == json.loads((home / "shed-report/fault-1.json").read_text())
    assert len(fault["record"]["moves"]) <= 6 or named == "self.end()"
    if kind in ("crash", "no-move", "endless", "cards"):
        assert f"line {fault['line']}:" in facedown.load("shed-report/fault-1.json").fault


def test_naming_a_suit_gives_nothing_away_of_a_deck_that_has_no_other(home):
    pack = "pack = [card for card in PACK if card.suit == 'D']"
    file = write_game(home, declare=pack, after="self.say(f'That was {move.card}.')")
    hunt = Hunt(
        Setting(game := find(facedown.new(file).id), *game.settle(2, None), 0), False, False
    )
    hunt.run(Allowance(20, 600))
    assert hunt.findings == []


def test_a_fault_is_told_in_words_and_is_gone_once_it_is_mended(home, here):
    write_game(home, declare="players = range(2, 4)", deal="[1, 2][self.seats[-1]]  # <b>")
    done = here("check", "shed.py", "--games=20")
    said = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert "A crash, at line 18 of shed.py [1, 2][self.seats[-1]] # <b> IndexError" in said
    assert "at the deal. That was Shed: 3 players" in said
    assert "&lt;b&gt;" in (home / "shed-report/report.html").read_text("utf-8")
    replayed = here(*said.partition("To see it: facedown ")[2].split())
    assert "stopped on a fault" in replayed.stdout
    assert here("check", "shed.py", "--games=10", "--players=2").returncode == 0
    assert [path.name for path in (home / "shed-report").iterdir()] == ["report.html"]


def test_it_finds_that_going_first_wins_and_that_a_move_is_useless(home, check):
    moves = "return [Move(verb, card) for verb in ('play', 'waste') for card in self.hand[seat]]"
    after = "self.points[seat] -= 2 * (move.verb == 'waste')"
    answers = check(write_game(home, deal="self.points[0] = 2", moves=moves, after=after))
    assert answers["first"]["text"].startswith("Yes: it helps in games played between bots")
    assert answers["moves"]["text"].startswith("“waste” is not worth making")
    assert answers["skill"]["text"].startswith("Skill pays.")
    assert answers["length"]["figures"][0]["value"] == 6


def test_it_finds_nothing_where_there_is_nothing(home, check, monkeypatch):
    monkeypatch.setattr(checking, "EFFORT_IN_A_DUEL", 0.002)
    answers = check(write_game(home), 150)
    assert answers["first"]["text"].startswith("No edge was found.")
    assert answers["skill"]["text"].startswith("No skill was found.")
    assert answers["choices"]["figures"][1]["value"] == pytest.approx(4 / 6)
    low, high = answers["ties"]["figures"][1]["interval"]
    assert low < 0.33 < high  # The chance that two hands of three have as many red cards.


def test_it_says_so_when_nobody_ever_wins(home, check):
    answers = check(write_game(home, after="if not any(self.hand): return self.end([])"), 10)
    assert [*answers] == ["winning", "length", "choices"]
    assert answers["winning"]["text"].startswith("No: none of 20 games had a winner.")


def test_a_game_that_nobody_wins_is_no_win_for_the_first_player(home, check):
    ending = "if not any(self.hand): return self.end([1] * (self.pile.top.color == 'red'))"
    answers = check(write_game(home, after=ending), 30)
    assert [each["value"] for each in answers["first"]["figures"]] == [0, 0]


def test_blackwidowstar_has_no_skill_and_the_color_game_has(check):
    assert "it has no skill" in check("blackwidowstar", 10)["skill"]["text"]
    assert "Skill pays" in check("color-game", 60, "--players=1")["skill"]["text"]


def test_one_of_our_own_games_is_caught_if_it_tells_a_secret():
    lucky = find("lucky-o")
    hidden = []

    def reveal(state):
        hidden[:] = lucky.views.reveal(state)[0].cards
        return lucky.views.reveal(state)

    views = SimpleNamespace(build=lucky.views.build, scene=lucky.views.scene, reveal=reveal)
    story = SimpleNamespace(tell=lambda event, audience: f"Next: {hidden[:1]}")
    leaky = replace(lucky, views=views, story=story)
    facedown.games.register(leaky)
    hunt = Hunt(Setting(leaky, *leaky.settle(None, None), 0), False, False)
    hunt.run(Allowance(2, 600))
    assert "in its sentences" in next(f.words for f, _ in hunt.findings if f.kind == "secret")


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [*facedown.GAMES, *EXAMPLES.values()], ids=[*facedown.GAMES, *EXAMPLES]
)
def test_our_games_and_the_examples_have_no_faults(home, here, game):
    done = here("check", game, "--seconds=2")
    assert (done.returncode, "No faults were found." in done.stdout) == (0, True), done.stdout
