"""The `facedown` command, in a process of its own."""

import hashlib
import json
import os
import subprocess

import pytest

import facedown
from tests.support.server import FACEDOWN, play_out


def run(*arguments, typed="", **environment):
    return subprocess.run(
        [*FACEDOWN, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=60,
        check=False,
    )


@pytest.mark.parametrize("game_id", facedown.GAMES)
def test_every_game_is_played_to_its_end_in_a_terminal(game_id, tmp_path):
    game, bot, lines = facedown.new(game_id, seed=5), facedown.bot("medium", 5), ["what?", "help"]
    while not game.over:
        seat = game.to_act[0]
        move = bot.choose(game.view(seat))
        game.play(seat, move)
        lines += [move.lower()] * (seat == 0)
    done = run(
        "play", game_id, "--seed", 5, "--save", tmp_path / "a.json", typed="\r\n".join(lines)
    )
    assert done.returncode == 0, done.stderr
    assert "is not a move" in done.stdout
    assert "Game over." in done.stdout
    assert facedown.load(tmp_path / "a.json").record() == game.record()


def test_the_end_of_input_saves_an_unfinished_game_with_its_options(tmp_path):
    path = tmp_path / "a.json"
    done = run("play", "Pickle", "--players", 5, "--option", "Jokers = yes", "--save", path)
    view = facedown.load(path).view(0)
    assert (done.returncode, view.players, view.options["jokers"]) == (0, 5, True)


def test_the_impatient_turn_the_rest_even_without_unicode():
    done = run("play", "blackwidowstar", typed="suit hearts\n\nrest\n", PYTHONIOENCODING="ascii")
    assert "Game over." in done.stdout
    assert done.stdout.count("You turned") == 48


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play snap", "The games are"),
        ("play", "GAME"),
        ("dance", "dance"),
        ("play pickle --players 1", "2 to 8"),
        ("play pickle --players two", "--players"),
        ("play pickle --option jokers", "jokers=False"),
        ("play pickle --option jokers=maybe", "true or false"),
        ("play pickle --bots genius", "The bots are"),
        ("play pickle --save no/such/folder/a.json", "no folder"),
        ("verify no-such-file", "Can't read"),
        ("serve --port 99999", "65535"),
        ("serve --db mysql://a/b", "SQLite"),
        ("backup --db no-such.db", "no database"),
    ],
)
def test_a_mistake_prints_one_message_and_exits_with_2(arguments, message):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_the_seal_shown_before_the_first_move_verifies_the_record(server, tmp_path):
    host, path = server.open("right-or-wrong", target=3), tmp_path / "a.json"
    seal = host.post("start")["table"]["commitment"]
    play_out(host)
    record = host.get("record")
    assert hashlib.sha256(bytes.fromhex(record["key"])).hexdigest() == seal

    def verify(commitment):
        path.write_text(json.dumps(record))
        done = run("verify", path, "--commitment", commitment)
        return done.returncode, done.stdout

    assert verify(f" {seal.upper()} ")[0] == 0
    assert verify(seal[::-1])[0] == 1
    assert verify(seal[:8])[0] == 2
    last = record["decks"][-1]
    last[50], last[51] = last[51], last[50]
    status, said = verify(seal)
    assert status == 1
    assert f"Shuffle {len(record['decks'])} of the record does not follow from its key" in said
