"""Every example in the docs and in `--help` is run, as it is written."""

import doctest
import json
import re
import runpy
import shlex
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import facedown
from facedown import envs
from facedown.cli import app
from facedown.cli.commands import COMMANDS
from tests.cli.test_starting import room
from tests.games.any_game import games_with
from tests.support.server import play_out, until

ROOT = Path(__file__).parents[1]
PATHS = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))}
PAGES = {name: path.read_text(encoding="utf-8") for name, path in PATHS.items()}
# The first is this very run, tests/web/site builds the site, and the rest need a network.
NOT_RUN = ("./test", "scripts/build-site", ".venv/bin/pip install", "npm ci", "ssh ")
# tests/server/test_hosting.py runs these on a real PostgreSQL, with the nginx and systemd files.
NOT_RUN += ("facedown copy-db", "pg_dump", "pg_restore", "createdb")
NOT_RUN += ("facedown --share",)  # It would open a tunnel. tests/server/test_doors.py has a mock.
NOT_RUN += ("facedown repair",)  # It needs a stopped room, as in tests/server/test_faults.py.
NOT_RUN += ("facedown simulate pickle --bots searcher",)  # It has a test of its own, below.


def _marks(source):
    return [pytest.mark.slow] * ("make_vec" in source)  # It compiles the vector environment.


def blocks(language):
    pattern = re.compile(rf"^( *)```{language}\n(.*?)^\1```", re.DOTALL | re.MULTILINE)
    return [
        pytest.param(textwrap.dedent(found[2]), id=name, marks=_marks(found[2]))
        for name, page in PAGES.items()
        # tests/games/test_guide.py and tests/web/test_inventing.py follow these.
        if name not in ("adding-a-game.md", "invent.md")
        for found in pattern.finditer(page)
    ]


def command_lines():
    lines = [line for block in blocks("sh") for line in block.values[0].splitlines()]
    lines += app.info.epilog.splitlines()[2:]
    lines += [
        f"facedown {name} {rest}" for name, each in COMMANDS.items() for rest in each.examples
    ]
    tidy = (re.sub(r"^\./play", "facedown", re.sub(" +# .*", "", line).strip()) for line in lines)
    return [line for line in dict.fromkeys(tidy) if not line.startswith(NOT_RUN)]


@pytest.fixture(autouse=True)
def _the_files_that_the_docs_have_you_write(home):
    (home / "mine.py").write_bytes((ROOT / "src/facedown/kit/starter.py").read_bytes())
    for block in blocks("python"):
        if named := re.match(r"# (\w+\.py)\n", block.values[0]):
            (home / named[1]).write_text(block.values[0], encoding="utf-8")


def test_no_example_is_in_a_language_that_nothing_runs():
    languages = {name for page in PAGES.values() for name in re.findall(r"```(\w+)", page)}
    drawn = {"mermaid", "text"}  # A diagram or a printout is not an example.
    run = {"sh", "python", "pycon", "nginx", "ini", "markdown", "diff", "po", "js"}
    assert languages - drawn == run


def test_the_translators_examples_are_real():
    french = (ROOT / "src/facedown/web/languages/fr.po").read_text("utf-8")
    (entry,), (calls,) = blocks("po"), blocks("js")
    assert entry.values[0] in french
    for english in re.findall(r'^tn?\(("[^"]+")', calls.values[0], re.MULTILINE):
        assert f"msgid {english}" in french


@pytest.mark.parametrize("source", blocks("python"))
def test_python(source):
    exec(source, {"__name__": "__main__"})


@pytest.mark.parametrize("session", blocks("pycon"))
def test_what_python_prints(session):
    example = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, session.count(">>>"))


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(
            line,
            marks=[pytest.mark.slow] if re.search(" (simulate|tournament|check) ", line) else [],
        )
        for line in command_lines()
    ],
)
def test_command(line, home, here, server, monkeypatch, capfd):
    program, *words = shlex.split(line)
    if program == "python":
        monkeypatch.setattr(sys, "argv", [*words, "--games=600"])
        runpy.run_path(str(ROOT / words[0]), run_name="__main__")
        first, *_, last = map(float, re.findall(r"games: ([\d.]+)", capfd.readouterr().out))
        assert first < 27 < 29.3 < last <= 30.04
        assert (home / words[1]).read_bytes().startswith(b"\x89PNG")
    elif not words or words[0] == "serve" or words[0].startswith("-"):
        with room(home, *words, "--port", "0") as said:
            assert "Press Ctrl-C" in said
    elif words[0] == "join":
        _join(words, here, server)
    else:
        monkeypatch.setenv("FACEDOWN_DB", str(server.db))
        if words[0] == "new-game":
            (home / words[1]).unlink()
        words += ["--games=10"] * (words[0] == "check")
        done = here(*_with_a_game_to_hand(words, here))
        assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr


def _with_a_game_to_hand(words, here):
    here("play", "pickle")
    here(
        "play",
        "blackwidowstar" if "play" in words else "color-game",
        "--save",
        "a.json",
        typed="r\n" * 13,
    )
    seal = re.search("[0-9a-f]{64}", here("verify", "a.json").stdout)[0]
    meant = {"FILE": "copy.db" if "backup" in words else "a.json", "SEAL": seal}
    return [meant.get(word, word) for word in words] + ["--workers=1"] * (
        words[0] in ("simulate", "tournament")
    )


def _join(words, here, server):
    host = server.open("pickle", 2)
    words = [f"{server.url}/#/t/{host.code}" if word == "LINK" else word for word in words]

    def deal():
        until(lambda: (guest := host.get()["table"]["seats"][1]) and guest["connected"])
        host.post("start")
        return play_out(host)

    with ThreadPoolExecutor() as pool:
        game = pool.submit(deal) if "--bot" in words else None
        assert here(*words, "--games=1", "--pace=0").returncode == 0
    assert game.result()["over"] if game else host.get()["table"]["seats"][1]["name"] == "Sam"


@pytest.mark.parametrize("bot", ["mybot", pytest.param("searcher", marks=pytest.mark.slow)])
def test_the_tutorials_bots_win_by_as_much_as_it_says(bot, here):
    line = re.search(f"facedown (simulate pickle --bots {bot}.*)", PAGES["tutorial.md"])[1]
    mine = json.loads(here(*line.split(), "--json", "--workers=1").stdout)["bots"][0]
    assert f"It wins {mine['win_rate']:.1%}." in PAGES["tutorial.md"]
    assert mine["win_interval"][0] > 0.5


@pytest.mark.parametrize("game_id", games_with("features"))
def test_each_layout_is_documented_as_it_is(game_id):
    layout = envs.layout(game_id)
    section = PAGES["environments.md"].split(f"### {facedown.GAMES[game_id].name}\n")[1]
    for field in layout.features.FIELDS:
        at = layout.fields[field.name]
        span = f"{at.start}{f'–{at.stop - 1}' * (field.size > 1)}"
        assert f"| {span} | `{field.name}` | {field.meaning} |" in section.split("###")[0]


def test_the_kits_page_has_the_example_as_it_is_and_every_public_name():
    example = (ROOT / "examples/games/higher_or_lower.py").read_text("utf-8")
    assert example.partition("\n\n")[2] in PAGES["kit.md"]
    assert [name for name in facedown.kit.__all__ if name not in PAGES["kit.md"]] == []


def test_links_between_pages_lead_somewhere():
    for name, page in PAGES.items():
        prose = re.sub("```.*?```", "", page, flags=re.DOTALL)
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            path = PATHS[name].parent / (target or name)
            assert path.exists(), (name, target)
            if heading:
                titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
                assert heading in [
                    re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles
                ]
