"""A lesson, the daily puzzle and a second try at mistakes, as a player meets them."""

import pytest
from playwright.sync_api import expect

import facedown
from facedown.games.pickle.puzzles.attempts import attempt
from facedown.games.pickle.puzzles.positions import legal, of_day, read
from tests.analysis.playing import played
from tests.games.pickle.test_puzzles import MONDAY, solve
from tests.support.server import until

from .steps import button
from .test_study import open_record

NEXT_IN_LESSON = """() => {
  if (document.querySelector(".guide.closing")) return true;
  const choices = [".pointed", ".guide .primary:enabled", ".play .playable", ".guide button"];
  const target = choices.map((each) => document.querySelector(each)).find(Boolean);
  if (document.querySelector(".guide.yours")) target?.click();
}"""


def make(page, move):
    """By the keyboard, as part of a card may lie under the next."""
    page.locator(f"[data-move='{move}']").first.press("Enter")


def test_a_lesson_explains_a_wrong_tap_and_keeps_its_place(server, visit):
    page = visit(f"{server.url}/#/learn/pickle")
    for _ in range(3):
        page.locator(".pointed").first.press("Enter")
    heading = page.locator(".guide h2")
    expect(heading).to_have_text("Start the pile")
    make(page, "play JH")
    expect(page.locator(".guide")).to_contain_text("a better chance to lose the 3")
    make(page, "play 3C")
    expect(heading).to_have_text("Match it or beat it")
    page.reload()
    expect(heading).to_have_text("Match it or beat it")
    button(page, "Start again").click()
    expect(heading).to_have_text("Shed every card to win")


@pytest.mark.slow
@pytest.mark.parametrize("game", facedown.GAMES)
def test_a_lesson_is_followed_to_a_real_game(server, visit, game):
    page = visit(f"{server.url}/#/learn/{game}")
    until(lambda: page.wait_for_timeout(60) or page.evaluate(NEXT_IN_LESSON), 30)
    page.locator(".guide .primary").click()
    page.wait_for_url("**/#/t/*")


@pytest.mark.slow
def test_a_puzzle_is_missed_then_solved_across_a_reload(server, visit):
    page = visit("about:blank")
    page.clock.set_fixed_time(f"{MONDAY} 12:00")
    page.goto(f"{server.url}/#/puzzle")
    heading, (first, *rest) = page.locator(".task h2"), solve(MONDAY)[0]
    expect(heading).to_have_text("One move wins. Find it.")
    offered = (m for m in legal(read(of_day(MONDAY))) if page.locator(f"[data-move='{m}']").count())
    wrong = next(move for move in offered if attempt(MONDAY, [move])["standing"] == "lost")
    make(page, wrong)
    expect(page.locator(".task")).to_contain_text(attempt(MONDAY, [wrong])["refutation"])
    button(page, "Try again").click()
    make(page, first)
    expect(heading).to_have_text("Keep going")
    page.reload()
    for made, move in enumerate(rest):
        frames = attempt(MONDAY, [first, *rest[:made]])["frames"]
        news = " ".join(event["text"] for frame in frames for event in frame["events"])
        expect(page.locator(".task p")).to_have_text(news)
        make(page, move)
    expect(heading).to_have_text("Solved on try 2")
    expect(page.locator(".task")).to_contain_text(attempt(MONDAY, [])["solution"]["why"])
    page.goto(f"{server.url}/#/puzzle/2099-01-01")
    expect(page.locator("main")).to_contain_text("Come back then")


def test_a_mistake_is_put_right_and_back_leads_to_the_review(server, visit):
    page = visit(f"{server.url}/#/review")
    page.set_viewport_size({"width": 320, "height": 568})
    open_record(page, played("color-game", "random", 1, 1))
    expect(page.get_by_text("Learn from your mistakes")).to_be_visible()
    assert page.locator("h1").bounding_box()["width"] > 250
    page.get_by_text("Learn from your mistakes").click()
    task = page.locator(".task")
    slip, other = ("red", "black")
    expect(task).to_contain_text("In the game you chose")
    if "“Black”" in task.inner_text():
        slip, other = other, slip
    make(page, slip)
    expect(task).to_contain_text("That was your move")
    make(page, other)
    expect(task).to_contain_text("Yes:")
    page.go_back()
    expect(page.locator(".summary")).to_contain_text("Par was")
