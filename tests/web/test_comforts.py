"""My games, and the small things that make a table pleasant."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import tap_on
from tests.support.server import play_out

from .steps import button

pytestmark = pytest.mark.slow


def test_my_games_resumes_keeps_bests_exports_erases_and_imports(server, sit, tmp_path):
    host = server.open("right-or-wrong", target=3)
    host.post("start")
    rounds = [play_out(host)["view"]["rounds"]]
    page = sit(host)
    with page.expect_response("**/records/result*"):
        page.wait_for_selector(".ending")
    button(page, "Play again").click()
    expect(page.locator(".ending")).to_have_count(0)
    page.goto(f"{server.url}/#/games")
    expect(page.get_by_role("link", name="Go on with Right or Wrong")).to_be_visible()
    rounds.append(play_out(host)["view"]["rounds"])
    page.reload()
    best = ["2", f"{min(rounds)} rounds"]
    expect(page.locator(".figures td")).to_have_text(best)
    with page.expect_download() as download:
        button(page, "Export").click()
    text = download.value.path().read_text()
    button(page, "Erase").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.locator(".past li")).to_have_count(0)

    def bring_in(content, encoding="utf-8"):
        (tmp_path / "games.json").write_text(content, encoding=encoding)
        page.get_by_label("Import").set_input_files(tmp_path / "games.json")
        return expect(page.locator(".report"))

    export = json.loads(text)
    export["games"][0]["record"]["moves"][0][1] = "above 9"
    bring_in(text[:-9]).to_contain_text("cut short")
    bring_in(json.dumps(export)).to_contain_text(
        "Added 1 game. 1 could not be added. Game 1: Move 1"
    )
    bring_in(text, "utf-16").to_have_text("Added 1 game. 1 was here already.")
    bring_in(json.dumps(host.get("record")), "utf-8-sig").to_contain_text("Added 0 games.")
    expect(page.locator(".figures td")).to_have_text(best)


def test_a_reaction_appears_at_the_other_end(server, sit):
    host = server.open("color-game", 2)
    guest = host.join("Ben")
    host.post("start")
    mine, theirs = sit(host), sit(guest)
    theirs.wait_for_selector(".plate")
    button(mine, "Say something").click()
    button(mine, "Well played!").click()
    expect(theirs.locator(".bubble")).to_have_text("Well played!")


def test_hints_come_in_a_first_game_and_preferences_last(server, visit):
    page = visit(server.url, color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "Look and sound").click()
    page.get_by_label("Theme").select_option("contrast")
    page.get_by_label("Four-color deck").check()
    button(page, "Close").click()
    button(page, "Play Lucky-o").click()
    button(page, "No more tips for this game").click()
    page.reload()
    signs = page.locator(".suits .sign")
    expect(signs).to_have_count(4)
    assert len(set(signs.evaluate_all("all => all.map((e) => getComputedStyle(e).color)"))) == 4
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    expect(page.locator(".tip")).to_have_count(0)


COUNT_SWISHES = """window.made = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at) { made++; start.call(this, at); }; 0"""


def test_sounds_can_be_turned_off(server, visit):
    def sounds_made(wanted):
        page = visit(server.url)
        page.evaluate(COUNT_SWISHES)
        button(page, "Look and sound").click()
        page.get_by_label("Sounds").set_checked(wanted)
        button(page, "Close").click()
        button(page, "Play Lucky-o").click()
        page.wait_for_timeout(500)
        button(page, "Call hearts").click()
        expect(page.locator(".log li")).to_have_count(2)
        return page.evaluate("made")

    assert (sounds_made(True), sounds_made(False)) == (1, 0)


def test_cards_travel_unless_motion_is_reduced_and_never_hold_up_a_tap(server, visit):
    def in_flight(motion):
        page = visit(server.url, reduced_motion=motion)
        button(page, "Play Lucky-o").click()
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        for taps in (1, 2, 3):
            tap_on([page], taps=1)
            expect(page.locator(".log li")).to_have_count(1 + taps)
        return page.locator(".overlay > .card:not(.sample)").count()

    assert in_flight("no-preference") in (1, 2)  # Each tap hurried those of the one before.
    assert in_flight("reduce") == 0


def test_one_tap_lays_a_set(server, sit):
    host, hand = None, []
    while len({card[:-1] for card in hand[:2]}) != 1 or hand[2][:-1] == hand[0][:-1]:
        host = server.open("pickle", 2)
        view = host.post("start")["view"]
        hand = view["hand"]
    host.move("up " + " ".join(view["up"]))
    page = sit(host)
    page.get_by_role("button", name=re.compile(r"^Play 2 \w+s, ×2$")).first.click(
        position={"x": 8, "y": 8}
    )
    expect(page.locator(".log")).to_contain_text(re.compile(r"You played \S+ and \S+\."))


def test_water_sharks_calls_can_be_changed_until_they_are_confirmed(server, sit):
    host = server.open("water-sharks")
    first = host.post("start")["view"]["hand"][0]
    page = sit(host)
    page.get_by_role("button", name=re.compile("^Higher: .* place 3")).click()
    page.locator(".board").get_by_role("button", name="Take back").click(position={"x": 8, "y": 8})
    page.get_by_role("button", name=re.compile("^Lower: .* place 5")).click()
    tap_on([page], taps=4)
    assert host.get()["decision"] == 0
    button(page, "Confirm").click()
    expect(page.locator(".log")).to_contain_text("of 5 right")
    assert f"lower {first} 5" in host.get()["view"]["shown"][0]["calls"]
