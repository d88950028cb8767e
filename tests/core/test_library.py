"""Starting games from Python."""

import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import facedown
from facedown.core.text.words import face


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "poker"}, "The games are pickle, water-sharks"),
        ({"game": None}, "no game None"),
        ({"players": 13}, "2 to 12 players, not 13"),
        ({"players": "3"}, "not '3'"),
        ({"game": "lucky-o", "players": True}, "for 1 player, not True"),
        ({"options": {"joker": True}}, "Its options are jokers"),
        ({"options": {"jokers": 1}}, "true or false"),
        ({"options": {"four_of_a_kind": "top"}}, "'in-pile' or 'on-top'"),
        ({"options": ["jokers"]}, "map names to values"),
        ({"game": "blackwidowstar", "options": {"a": 1}}, "It has none"),
        ({"game": "right-or-wrong", "options": {"target": 0}}, "from 1 to 100, not 0"),
        ({"game": "right-or-wrong", "options": {"target": True}}, "from 1 to 100"),
        ({"seed": 1.5}, "seed must be"),
        ({"seed": 10**5000}, "too many digits"),
        ({"decks": [["2C"]]}, r"decks\[0\] must hold this game's 52 cards, but lacks 3C"),
        ({"decks": [["1X"]]}, "'1X' is not a card"),
        ({"decks": ["2C", "3C"]}, "must be a list of cards"),
    ],
)
def test_a_bad_argument_is_named_with_what_is_allowed(arguments, message):
    with pytest.raises(facedown.UserError, match=message):
        facedown.new(**({"game": "pickle"} | arguments))


def test_a_bug_in_the_rules_is_not_blamed_on_the_record(monkeypatch):
    game = facedown.new("color-game")
    game.play(0, "red")
    monkeypatch.setattr("facedown.games.color_game.rules.apply", lambda *_: int("a bug"))
    with pytest.raises(ValueError, match="a bug") as raised:
        facedown.loads(game.record().to_json())
    assert not isinstance(raised.value, facedown.UserError)


def test_importing_loads_no_optional_part():
    script = "import sys, facedown; facedown.new('pickle').view(0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "facedown.games.pickle.rules" in loaded
    assert not re.findall(r"games\.\w+\.(?:expert|advice|odds|features|sampling|shorthand)", loaded)


def test_the_optional_parts_load_with_the_standard_library_alone():
    script = (
        "import sys; before = set(sys.modules); from facedown.games import DEFINITIONS;"
        "[definition.parts for definition in DEFINITIONS.values()];"
        "print({m.split('.')[0] for m in set(sys.modules) - before if m[0] != '_'}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'facedown'}\n"


@pytest.mark.parametrize("seat", [3, -1, "0", True, 1.0])
def test_a_bad_seat_lists_the_seats(seat):
    game = facedown.new("pickle")
    for call in (game.view, game.legal, game.events, lambda seat: game.play(seat, "pickup")):
        with pytest.raises(ValueError, match="seats are 0 to 2"):
            call(seat)


def test_names_of_games_and_options_are_read_loosely():
    view = facedown.new("Guess That_Card", options={"Betting": "No Limit"}).view(0)
    assert (view.game, view.options["betting"]) == ("guess-that-card", "no-limit")


def test_two_games_share_nothing():
    options = {"jokers": True}
    one, other = (facedown.new("pickle", options=options, seed=1) for _ in range(2))
    before = other.view(0)
    options["jokers"] = False
    one.play(0, one.legal(0)[0])
    with pytest.raises(TypeError):
        one.view(0).options["jokers"] = False
    assert other.view(0) == before
    assert before.options["jokers"]


@pytest.mark.parametrize("text", ["", "[]", '{"game": "pickle"}', '{"game": 1}'])
def test_a_damaged_view_is_refused(text):
    with pytest.raises(ValueError, match="view"):
        facedown.View.from_json(text)


def test_the_library_and_the_room_need_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules);"
        "import facedown.browser.binding;"
        "print({m.split('.')[0] for m in set(sys.modules) - before if m[0] != '_'}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'facedown'}\n"


def test_a_game_prints_and_draws_what_the_seat_that_is_due_can_see():
    game = facedown.new("pickle", seed=3)
    game.play(0, game.legal(0)[0])
    shown, page = str(game), game._repr_html_()
    assert shown.startswith("pickle, as seat 1 sees it. To act: 1 and 2.")
    assert ElementTree.fromstring(page.replace("<br>", "")).tag == "div"
    for drawing in (shown, page):
        assert all(face(card) in drawing for card in game.view(1).hand)
        assert not any(face(card) in drawing for card in game.view(2).hand)


def test_a_pickled_game_opens_in_a_fresh_python():
    game = facedown.new("guess-that-card", seed=3)
    game.play(0, "bet 2")
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).view(1).to_json())"
    opened = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(game))
    assert facedown.View.from_json(opened) == game.view(1)


def test_the_public_names_are_the_documented_ones():
    names = {}
    exec("from facedown import *", names)
    page = (Path(__file__).parents[2] / "docs/bot-writers/library.md").read_text(encoding="utf-8")
    assert set(facedown.__all__) <= set(names) & set(dir(facedown))
    assert [name for name in facedown.__all__ if not re.search(rf"[`.]{name}\b", page)] == []
    assert not hasattr(facedown, "nonesuch")
