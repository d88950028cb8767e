"""Invented games on the page, and the tutorial that leads to one."""

import re
import shlex
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.invented import EXAMPLES, write_game
from tests.support.server import QUICK, Server

from .steps import button
from .test_access import audit, needs_axe

ROOT = Path(__file__).parents[2]
PAIRS = """from itertools import combinations
sets = [*combinations(self.hand[seat], 1), *combinations(self.hand[seat], 2)]
return [Move("play", *cards) for cards in sets] + [Move("draw")]"""
SHED = """if move.verb == "draw":
    return self.deck.give(1, to=self.hand[seat])
self.hand[seat].give(move.cards, to=self.pile)
return self.say("<b>Bold</b> play.")"""

BETS = "return [Move('fold'), *(Move('bet', number=n) for n in range(1, 51))]"
BET = "return self.say(f'{self.who(seat)} staked {move.number}.')"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("invented")
    files = [
        *EXAMPLES.values(),
        write_game(folder, "card", moves=PAIRS, before=SHED),  # Its id is a class in the page.
        write_game(folder, "bets", declare="name = 'Bets'", moves=BETS, before=BET),
        write_game(folder, "crash", declare="name = 'Crash'", after="1 / 0"),
    ]
    with Server(folder, *QUICK, *(f"--game={file}" for file in files)) as server:
        yield server


def own_cards(page):
    return page.locator(".plain-hand .card")


@needs_axe
def test_go_fish_is_played_by_tapping_a_card_and_naming_a_friend(room, sit):
    ada = room.open("go_fish", 3)
    ben = ada.join("Ben")
    ada.post("start")
    page, other = sit(ada), sit(ben)
    expect(own_cards(page)).to_have_count(7)
    expect(page.locator(".far-side [data-card]")).to_have_count(0)
    own_cards(page).last.click()
    expect(own_cards(page).last).to_have_attribute("aria-pressed", "true")
    audit(page, ".board")
    button(page, "Ask Ben").click()
    expect(other.locator("main")).to_contain_text("Ada asked you for")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_several_cards_are_lifted_by_keyboard_and_the_deck_is_tapped(room, sit):
    ada = room.open("card", 2)
    ben = ada.join("Ben")
    ada.post("start")
    page = sit(ada)
    own_cards(page).nth(0).press("Enter")
    expect(button(page, "Play")).to_be_visible()
    own_cards(page).nth(1).press("Enter")
    expect(button(page, "Play 2 cards")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".lifted")).to_have_count(0)
    for card in (0, 1):
        own_cards(page).nth(card).press("Enter")
    page.keyboard.press("Enter")
    expect(own_cards(page)).to_have_count(1)
    expect(page.locator("main")).to_contain_text("<b>Bold</b> play.")
    ben.move("draw")
    button(page, "Draw from the deck").click()
    expect(own_cards(page)).to_have_count(2)


@needs_axe
def test_one_of_fifty_bets_is_chosen_from_a_list(room, sit):
    ada = room.open("bets", 2)
    ada.join("Ben")
    ada.post("start")
    page = sit(ada)
    page.get_by_label("Choose a move").select_option("bet 37")
    expect(page.locator(".actions button")).to_have_text(["Fold", "Bet 37"])
    audit(page, ".board")
    button(page, "Bet 37").click()
    expect(page.locator(".ticker")).to_contain_text("You staked 37.")


@pytest.mark.slow
def test_a_sealed_bid_does_not_push_out_the_news_of_the_last_round(room, sit):
    ada = room.open("goofspiel", 2)
    ben = ada.join("Ben")
    ada.post("start")
    page = sit(ada)
    ada.move("bid AS")
    ben.move("bid 2C")
    expect(page.locator(".ticker")).to_contain_text("You took")
    ben.move()
    expect(page.locator(".log")).to_contain_text(re.compile("^Ben chose in secret"))
    expect(page.locator(".ticker")).to_contain_text("You took")


@pytest.mark.slow
def test_a_solitaire_from_the_home_page_to_its_review(room, visit):
    page = visit(room.url)
    button(page, "Play Higher or Lower").click()
    button(page, "Hint").click()
    expect(page.locator(".hinted")).to_be_visible()
    while not page.locator(".ending").count():
        page.locator("[data-move=higher], .ending").first.click()
    expect(page.locator(".verdict")).to_contain_text("You finished with")
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator(".board.plain .tally-chip").first).to_be_visible()


def test_a_fault_ends_the_game_with_a_plain_message(room, visit):
    page = visit(room.url)
    button(page, "Play Crash").click()
    own_cards(page).last.click()
    expect(page.locator(".ending")).to_contain_text("The game has stopped")
    expect(page.locator(".verdict")).to_contain_text("crash.py, line 28: ZeroDivisionError")


def installed_wheel(folder):
    """The `facedown` command of a new environment. It borrows only our dependencies."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    venv.create(folder)
    wheel = next(folder.glob("*.whl"))
    subprocess.run([*pip, "--python", folder, "install", "--no-deps", wheel], check=True)
    packages = next(folder.glob("**/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return str(next(folder.glob("*/facedown*")))


def patched(text, diff):
    old, new = (
        "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != other)
        for other in "+-"
    )
    assert text.count(old) == 1
    return text.replace(old, new)


def play_with_a_friend(room, visit):
    ada = visit(room.url)
    button(ada, "Mine with friends").click()
    ada.get_by_label("Your name").fill("Ada")
    ada.keyboard.press("Enter")
    ada.wait_for_url("**/#/t/*")
    ben = visit(ada.url)
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Take a seat").click()
    expect(ada.locator("main")).to_contain_text("Ben")
    ada.get_by_role("button", name=re.compile("^(Deal|Start)")).first.click()
    button(ada, "Pass").click()
    expect(button(ben, "Pass")).to_be_visible()
    expect(own_cards(ben)).to_have_count(3)


@pytest.mark.slow
def test_the_tutorial_as_it_is_written(home, visit, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    program, mine, printed = installed_wheel(home / "env"), home / "mine.py", ""
    tutorial = (ROOT / "docs/inventors/invent.md").read_text("utf-8")
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", tutorial, re.DOTALL | re.MULTILINE)
    assert [kind for kind, _ in blocks] == "sh diff sh sh text diff diff sh text".split()
    for kind, block in blocks:
        if kind == "diff":
            mine.write_text(patched(mine.read_text("utf-8"), block), "utf-8")
        for line in block.splitlines() if kind == "text" else ():
            assert line in " ".join(printed.split())
        for _, command, *words in map(shlex.split, block.splitlines() if kind == "sh" else ()):
            if command == "serve":
                room = Server(home, *words, FACEDOWN_HOST="127.0.0.1")
                room.command = [program]
                with room:
                    play_with_a_friend(room, visit)
                continue
            printed = subprocess.check_output(
                [program, command, *words], input="hint\npass\nquit\n", encoding="utf-8"
            )
