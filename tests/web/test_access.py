"""Every screen passes axe-core, and every game can be played by keyboard and by ear."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.server import play_out

from .steps import button, start_a_group

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
AUDIT = """async ([themes, strict]) => {
  const found = [];
  for (const [index, theme] of themes.entries()) {
    document.documentElement.dataset.theme = theme;
    const rules = { "target-size": { enabled: true }, "color-contrast-enhanced": { enabled: strict } };
    const colors = ["color-contrast", ...(strict ? ["color-contrast-enhanced"] : [])];
    const { violations } = await axe.run({ ...(index ? { runOnly: colors } : { rules }), resultTypes: ["violations"] });
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${theme} ${id} ${node.target}`)));
  }
  return found;
}"""

pytestmark = pytest.mark.slow
needs_axe = pytest.mark.skipif(
    not AXE.exists(), reason="axe-core is missing. Run `npm ci` to get it."
)


def audit(page, ready, strict=False):
    """All of axe's rules in the light theme, and contrast in the others. Strict is 7:1."""
    page.wait_for_selector(ready)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(AUDIT, [["light", "dark", "contrast"], strict]) == []


def audit_dialog(page, opener, strict=False):
    page.get_by_role("button", name=opener).first.click()
    audit(page, "dialog[open]", strict)
    page.keyboard.press("Escape")


@needs_axe
def test_the_home_page_and_what_it_leads_to(server, visit):
    page = visit(server.url)
    audit(page, ".tile")
    for opener in ("Look and sound", "Guess That Card options", "Pickle with friends"):
        audit_dialog(page, opener)
    button(page, "Pickle with friends").click()
    audit_dialog(page, "Or pass this device round")
    for address, ready in (
        ("rules/pickle", ".prose"),
        ("games", ".my-games"),
        ("deal", ".calendar"),
        ("learn/pickle", ".guide"),
        ("puzzle", ".task"),
        ("ladder", "main li"),
        ("t/NO", "h1"),
    ):
        page.goto(f"{server.url}/#/{address}")
        audit(page, ready)


@needs_axe
def test_the_lobby_and_the_tables_dialogs(server, sit, visit):
    host = server.open("pickle", 4)
    host.join("Ben")
    page = sit(host)
    audit(page, ".how-to-share")
    audit(visit(page.url), ".call")
    button(page, "Deal for 2 players").click()
    page.wait_for_selector(".board")
    for opener in ("Table menu", "Rules", "Say something", "Log"):
        audit_dialog(page, opener)
    audit(visit(f"{page.url}/tv", size={"width": 1280, "height": 720}), ".board .card")


@needs_axe
@pytest.mark.parametrize("game", facedown.GAMES)
def test_a_game_at_its_start_and_its_end(server, sit, game):
    host = server.open(game)
    host.post("start", day="2026-12-25" if game == "lucky-o" else None)
    page = sit(host)
    audit(page, ".board .card")
    page.goto(f"{server.url}/#/")
    play_out(host)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.go_back()
    audit(page, ".ending")
    if game == "lucky-o":
        page.goto(f"{server.url}/#/games")
        audit(page, ".figures")
        page.goto(f"{server.url}/#/deal/lucky-o/2026-12-25")
        audit(page, ".share")


@needs_axe
def test_group_mode_has_a_contrast_of_7_to_1(server, visit):
    page = start_a_group(visit(server.url), "Ann, Bill")
    audit(page, ".answer", strict=True)
    button(page, "Red").click()
    audit(page, ".onward", strict=True)
    audit_dialog(page, "People", strict=True)
    audit_dialog(page, "More", strict=True)
    button(page, "More").click()
    button(page, "Finish the game now").click()
    button(page, "Finish").click()
    audit(page, ".results", strict=True)
    button(page, "Play again").click()
    audit(page, ".attendance", strict=True)


@needs_axe
def test_a_pasted_list_with_all_its_choices(server, visit):
    page = visit(f"{server.url}/#/group")
    page.get_by_label("Who is playing?").fill("Name\tCarer\nAnn (soft diet)\tSue\nBob\tTom")
    page.get_by_role("checkbox", name="Bob").uncheck()
    page.locator(".name-list summary").click()
    audit(page, ".name-list [type=radio]", strict=True)
    page.goto(f"{server.url}/#/")
    button(page, "Pickle with friends").click()
    button(page, "Or pass this device round").click()
    page.get_by_label("Who is playing?").fill("Tuesday:\nHill, Margaret\nJones, Arthur")
    audit(page, ".name-list .field")


@needs_axe
def test_the_audit_sees_faint_text(server, visit):
    page = visit(server.url)
    page.wait_for_selector(".tile")
    page.evaluate(
        "document.styleSheets[0].insertRule('.tile h3 { color: #ddd !important }', document.styleSheets[0].cssRules.length)"
    )
    with pytest.raises(AssertionError, match="color-contrast"):
        audit(page, ".tile")


SHORT = {"guess-that-card": {"hands": 2}, "right-or-wrong": {"target": 1}}
KEY_TO_PRESS = """() => {
  if (document.querySelector(".ending")) return "over";
  const wanted = document.querySelector(".next .primary:enabled") ? ".primary" : ".playable";
  if (!document.querySelector(`.play ${wanted}`)) return "Shift";
  return document.activeElement.matches(wanted) ? "Enter" : "ArrowRight";
}"""


@pytest.mark.parametrize("game", facedown.GAMES)
def test_a_game_is_played_by_keyboard_alone_and_its_moves_announced(server, sit, game):
    host = server.open(game, min(2, facedown.GAMES[game].players[-1]), **SHORT.get(game, {}))
    host.post("start")
    page = sit(host)
    for _ in range(5000):
        if (key := page.evaluate(KEY_TO_PRESS)) == "over":
            break
        if key == "Shift" and page.locator(".yours .actions button").count():
            key = "Enter"  # A duel has no main button, and its first throw has the focus.
        page.keyboard.press(key)
    spoken = page.get_by_role("log")
    expect(spoken).to_contain_text(re.compile(r"\w+ of (clubs|diamonds|hearts|spades)"))
    expect(spoken.locator("p").last).to_contain_text(host.get()["verdict"].split(" ", 1)[1][-12:])
