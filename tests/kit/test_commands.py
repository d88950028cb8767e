"""The commands, given a game's file."""

import json
import re
import shlex

import pytest

import facedown
from tests.support.invented import finished, line_of, write_game


@pytest.mark.parametrize(
    ("file", "game", "name"),
    [
        ("mine.py", "mine", "Mine"),
        ("my_game.py", "my_game", "My Game"),
        ("Würfel spiel.py", "Wurfel-spiel", "Wurfel Spiel"),
        ("21.py", "21", "The 21 Game"),
        ("rules.py", "rules", "The Rules Game"),
    ],
)
def test_a_new_game_is_short_and_plays(home, here, file, game, name):
    assert here("new-game", file).returncode == 0
    assert (home / file).read_text("utf-8").count("\n") <= 80
    played = finished(facedown.new(file))
    assert (played.id, played.players, played.fault) == (game, 1, "")
    assert facedown.GAMES[game].name == name


def test_a_new_game_replaces_nothing(home, here):
    (home / "mine.py").write_text("precious")
    for file, said in (
        ("mine.py", "exists already"),
        ("mine", "new-game mine.py"),
        ("nowhere/yours.py", "Can't write"),
        ("游戏.py", "won't do"),
    ):
        done = here("new-game", file)
        assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert (home / "mine.py").read_text() == "precious"


def test_the_commands_that_a_game_suggests_work_in_a_fresh_process(home, here, forget_games):
    def suggested(done):
        forget_games()
        return shlex.split(re.search("(?:To go on|To review it): facedown (.*)", done.stdout)[1])

    write_game(home)
    first = here("play", "shed.py", "--seed=1", typed="hint\n")
    assert "trials, playing on at random" in " ".join(first.stdout.split())
    cards = "\n".join(move.card for move in facedown.new("shed.py", seed=1).legal(0))
    second = here(*suggested(first), typed=f"{cards}\n\n")
    assert "Game over" in second.stdout
    _, record, *flags = suggested(second)
    assert "Par" in (review := here("review", record, *flags).stdout) or "par" in review
    forget_games()
    assert "file is not loaded" in " ".join(here("replay", record).stderr.split())
    assert "went from the deck" in here("replay", record, "--game", "shed.py").stdout
    assert "Consistent" in here("verify", record, "--game", "shed.py").stdout
    assert "A red one wins a point" in here("rules", "shed.py").stdout
    forget_games()
    assert "write shed.py" in here("play", "shed").stderr


@pytest.mark.slow
def test_workers_play_a_file_and_an_own_bot_samples_it(home, here):
    write_game(home, after="print('a note')")
    (home / "bot.py").write_text(
        "import facedown\nclass Bot:\n    def choose(self, view):\n"
        "        return facedown.sample(view).legal(view.seat)[0]\n"
    )
    run = here("simulate", "shed.py", "--games=60", "--workers=2", "--json")
    assert json.loads(run.stdout)["games"] == 60
    run = here("tournament", "shed.py", "bot.py", "easy", "--games=20", "--workers=2", "--json")
    assert run.returncode == 0
    assert "forfeit" not in run.stderr
    assert [bot["forfeits"] for bot in json.loads(run.stdout)["bots"]] == [0, 0]


def test_a_simulation_stops_at_a_fault_and_names_its_line(home, here):
    file = write_game(home, after="1 / len(self.hand[seat])")
    done = here("simulate", "shed.py", "--games=5", "--workers=1")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"line {line_of(file, '1 /')}: ZeroDivisionError" in " ".join(done.stderr.split())
