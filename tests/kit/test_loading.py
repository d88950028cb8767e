"""Loading a game's file, and what is said when it is wrong, changed or missing."""

import json
import os
import pickle
import subprocess
from pathlib import Path

import pytest

import facedown
from tests.support.invented import SOUND, finished, line_of, write_game
from tests.support.server import FACEDOWN

STORED = Path(__file__).parents[1] / "fixtures/invented-1"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("size = (1 +* 2)", "Python can't read this"),
        ("size = unknown", "NameError: name 'unknown' is not defined."),
        ("raise SystemExit", "SystemExit."),
        ("while True: pass", "went round 100,000 times"),
        ("table = Zone(OWNER)", "use Zones(OWNER)"),
        ("table = Zone", "Zone needs brackets"),
        ("turn = Counter(0)", "its own use for 'turn'"),
        ("seen = []", "Every table would share seen"),
        ("size = Option(3, 'Cards.')", "An option is like"),
        ("pack = ['1H']", "'1H' is not a card"),
        ("tricks = Scores()", "A game has one Scores"),
    ],
)
def test_a_file_that_does_not_load_gets_one_message_with_its_line(home, here, line, said):
    file = write_game(home, declare=line)
    done = here("play", file)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"Can't load shed.py, line {line_of(file, line)}: ")
    assert said in " ".join(done.stderr.split())
    assert "shed" not in facedown.GAMES


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "no class that extends Rules"),
        (SOUND.encode("utf-16"), "Save it as UTF-8"),
        (b"#" * 1_000_001, "1 MB at the most"),
        (SOUND.replace("players = 2", "players = 13").encode(), "line 7: players is a number"),
        (f"{SOUND}\nclass Other(Rules): pass".encode(), "this has Other and Shed"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_game_is_refused(tmp_path, content, said):
    (tmp_path / "odd.py").write_bytes(content)
    with pytest.raises(facedown.UserError, match=said):
        facedown.load_game(tmp_path / "odd.py")


def test_a_record_outlives_a_byte_order_mark_and_other_line_ends(tmp_path):
    record = finished(facedown.new(file := write_game(tmp_path))).record().to_json()
    file.write_bytes(SOUND.replace("\n", "\r\n").encode("utf-8-sig"))
    facedown.load_game(file)
    assert facedown.loads(record).over


def test_an_id_that_is_taken_is_refused(home, here):
    for name in ("pickle", "Lucky_O", "colour game"):
        with pytest.raises(facedown.UserError, match="is taken by"):
            facedown.load_game(write_game(home, name))
    assert "is taken by Water Sharks" in here("new-game", "water_sharks.py").stderr
    facedown.load_game(write_game(home))
    (other := home / "other").mkdir()
    with pytest.raises(facedown.UserError, match="'shed' is taken by Shed, from"):
        facedown.load_game(write_game(other, deal="pass"))
    assert facedown.new("pickle").players == facedown.GAMES["pickle"].default_players


def test_a_record_says_that_its_file_has_changed_and_opens_again_with_the_old_one(home):
    record = finished(facedown.new(write_game(home))).record().to_json()
    facedown.load_game(write_game(home, after="self.points[seat] += 1"))
    with pytest.raises(facedown.UserError, match=r"shed\.py has changed since"):
        facedown.loads(record)
    facedown.load_game(write_game(home))
    assert facedown.loads(record).over


@pytest.mark.parametrize("named", ["trap", "trap.py", "./trap.py"])
@pytest.mark.parametrize("source", [None, "0" * 64])
def test_no_record_loads_a_file(home, here, named, source):
    write_game(home, "trap", declare="open('sprung', 'w').close()")
    record = {"format": 1, "game": named, "players": 2, "decks": [], "moves": [], "source": source}
    (home / "a.json").write_text(json.dumps(record))
    for command in (["replay", "a.json"], ["play", "--resume", "a.json"]):
        done = here(*command)
        assert done.returncode == 2
        assert ("file is not loaded" if source else "no game") in " ".join(done.stderr.split())
    assert not (home / "sprung").exists()


def test_a_package_adds_a_game_and_a_broken_one_is_left_out(home):
    (package := home / "site/my_games").mkdir(parents=True)
    (package / "__init__.py").write_text("import facedown; facedown.Card\nBONUS = 1")
    write_game(package, declare="from . import BONUS")
    write_game(package, "broken", declare="oops")
    (about := home / "site/my_games-1.0.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: my-games\nVersion: 1.0\n")
    entries = "[facedown.games]\nshedding = my_games.shed\nbroken = my_games.broken\n"
    (about / "entry_points.txt").write_text(f"{entries}pickle = my_games.shed\n")
    path = os.pathsep.join([str(home / "site"), os.environ.get("PYTHONPATH", "")])
    done = subprocess.run(
        [*FACEDOWN, "simulate", "shedding", "--games=40", "--bots=random", "--workers=2", "--json"],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)["games"] == 40
    assert "'broken' is left out. Can't load broken.py, line 13" in done.stderr
    assert "'pickle' is taken by Pickle" in done.stderr


@pytest.mark.parametrize("game", ["go_fish", "goofspiel", "reshuffler"])
def test_what_the_first_kit_stored_still_opens(game):
    facedown.load_game(STORED / f"{game}.py")
    expected = json.loads((STORED / f"{game}.json").read_text("utf-8"))
    opened = facedown.loads(json.dumps(expected["record"]))
    assert [list(opened.scores), list(opened.winners)] == expected["result"]
    view = pickle.loads((STORED / f"{game}.pickle").read_bytes())
    assert view == facedown.View.from_json(expected["view"]) == opened.rewound().view(0)
