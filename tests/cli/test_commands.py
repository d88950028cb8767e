"""The `facedown` command, in a process of its own."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys

import pytest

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


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play snap", "The games are"),
        ("play", "GAME"),
        ("dance", "dance"),
        ("play pickle --players 1", "2 to 12"),
        ("play pickle --players two", "--players"),
        ("play pickle --option jokers", "jokers=False"),
        ("play pickle --option jokers=maybe", "true or false"),
        ("play pickle --bots genius", "The bots are"),
        ("play pickle --save no/such/folder/a.json", "no folder"),
        ("play pickle --bots easy,easy --players 5", "each of 4 other seats"),
        ("play pickle --bots nowhere.py:Bot", "There is no file"),
        ("play pickle --pace nan", "--pace takes"),
        ("play lucky-o --resume", "no unfinished game of Lucky-o"),
        ("play pickle --resume --seed 1", "keeps its players"),
        ("tournament pickle easy", "two bots or more"),
        ("tournament pickle easy Easy", "easy is named twice"),
        ("tournament lucky-o easy bully", "no bot 'bully'"),
        ("tournament lucky-o easy,medium --players 2", "for 1 player"),
        ("tournament color-group easy medium", "has no bots"),
        ("tournament pickle easy medium --move-time nan", "more than 0"),
        ("join BCFHJK", "not a table's link"),
        ("verify no-such-file", "Can't read"),
        ("serve --port 99999", "65535"),
        ("serve --db mysql://a/b", "SQLite"),
        ("serve --db postgresql://a:secret@127.0.0.1:1/b", "a:***@127.0.0.1:1/b: connection"),
        ("copy-db postgresql:///a b.db", "SQLite file first"),
        ("backup --db no-such.db", "no database"),
    ],
)
def test_a_mistake_prints_one_message_and_exits_with_2(arguments, message, home, here):
    done = here(*arguments.split())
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


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("pl", "play"),
        ("play wa", "water-sharks"),
        ("simulate pickle --bots easy,ex", "easy,expert"),
        ("tournament pickle easy bu", "bully button"),
        ("odds lucky-o --option ", "bonus=misses bonus=stock"),
        ("play pickle --preset pa", "palace"),
        ("join --na", "--name"),
    ],
)
def test_a_shell_completes_commands_games_and_values(words, offered, here, monkeypatch):
    monkeypatch.setenv("_FACEDOWN_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"facedown {words}")
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ") + 1))
    assert here().stdout.split() == offered.split()


def test_help_loads_no_game_and_nothing_heavy():
    loaded = run("--help", PYTHONPROFILEIMPORTTIME="1")
    assert "facedown play pickle" in loaded.stdout
    assert "typer" in loaded.stderr
    assert not re.findall(r" (facedown\.games|rich|numpy|pydantic|httpx)\n", loaded.stderr)


@pytest.mark.parametrize(
    ("package", "extra", "line"),
    [
        ("matplotlib", "plot", "main('simulate lucky-o --plot a.png')"),
        ("distributed", "cluster", "main('simulate lucky-o --scheduler tcp://127.0.0.1:1')"),
        ("numba", "fast", "main('play pickle --bots expert')"),
        ("psycopg", "postgres", "main('serve --db postgresql://127.0.0.1:1/a')"),
        ("pettingzoo", "rl", "import facedown.envs"),
    ],
)
def test_a_missing_extra_is_named_with_the_command_that_installs_it(package, extra, line):
    script = (
        f"import sys; sys.modules[{package!r}] = None; from facedown import cli\n"
        f"def main(line): sys.argv[1:] = line.split(); cli.main()\n{line}"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input="", capture_output=True, text=True, check=False
    )
    assert shlex.join([sys.executable, "-m", "pip", "install", f"facedown[{extra}]"]) in done.stderr
