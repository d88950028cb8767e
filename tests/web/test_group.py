"""Group mode, as an activities worker would run it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.server import until

from .steps import button, start_a_group

TABLET = {"width": 1024, "height": 768}


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).click()


def asks(page, name):
    expect(page.locator(".words")).to_have_text(f"{name}Red or black?")


def test_an_untidy_game_from_pasted_names_to_the_printed_sheet(server, visit):
    page = start_a_group(visit(server.url, size=TABLET), "1. Margaret\n\n2. Bill, Margaret\n")
    asks(page, "Margaret")
    press(page, "Red")
    press(page, "Change Margaret to black")
    expect(button(page, "Change Margaret to red")).to_be_visible()
    press(page, "Next: Bill")
    press(page, "Pass")
    asks(page, "Margaret 2")
    press(page, "People")
    page.get_by_label("A latecomer's name").fill("Joan")
    button(page, "Add them").click()
    button(page, "Leaving: Margaret").click()
    button(page, "Yes, they have left").click()
    page.reload()
    for name in ("Margaret 2", "Bill", "Margaret 2", "Joan"):
        asks(page, name)
        press(page, "Black")
        press(page, "Next")
    press(page, "More")
    button(page, "Finish the game now").click()
    button(page, "Finish").click()
    expect(page.locator("tfoot td").last).to_have_text("5")
    page.emulate_media(media="print")
    sheet = page.locator("main").inner_text()
    for words in ("Left early", "Passed 1 time", "Came late", "made 1 correction"):
        assert words in sheet
    assert "Play again" not in sheet
    assert "#/group" not in sheet

    next_week = visit(page.url)
    expect(next_week.locator(".attendance li")).to_have_text(
        ["Margaret", "Bill", "Margaret 2", "Joan"]
    )
    next_week.get_by_role("checkbox", name="Margaret", exact=True).uncheck()
    button(next_week, "Start the game").click()
    asks(next_week, "Bill")


@pytest.mark.slow
def test_a_clicker_plays_a_big_group_to_its_end_and_the_room_is_told_aloud(server, visit):
    page = visit(server.url, size=TABLET)
    page.evaluate(
        """window.said = [];
        speechSynthesis.getVoices = () => [{ localService: false }];
        speechSynthesis.speak = ({ text }) => text && said.push(text); 0"""
    )
    page.get_by_role("link", name="Play cards with a group").click()
    page.get_by_label("Who is playing?").fill("\n".join(f"Guest{n}" for n in range(27)))
    expect(page.get_by_label("Packs of cards")).to_have_value("3")
    page.get_by_label("Packs of cards").select_option("1")
    page.get_by_label("Read aloud").check()
    page.get_by_label("Show the colors seen").check()
    button(page, "Start the game").click()
    keys = ["PageUp", "PageDown", "Space", "Enter", "ArrowLeft", "2"]
    for n in range(27):
        asks(page, f"Guest{n}")
        page.keyboard.press(keys[n % 6])
        expect(page.locator(".correct")).to_have_text(
            f"Change Guest{n} to {('black', 'red')[n % 2]}"
        )
        if n == 26:
            assert sum(map(int, re.findall(r"\d+", page.locator(".seen").inner_text()))) == 27
        page.keyboard.press(keys[n % 5])
    expect(page.locator("h1")).to_contain_text("Together you won")
    said = page.evaluate("said")
    assert (said[0], len(said)) == ("Guest0. Red or black?", 55), json.dumps(said)
    assert re.match(r"\w+ of \w+\. (Yes, it's red|It was black)", said[1])


def test_a_latecomer_is_known_by_any_spelling_and_saved_once(server, visit):
    page = visit(f"{server.url}/#/group", size=TABLET)
    page.get_by_label("Who is playing?").fill("Strauß\nZoë")
    page.get_by_role("checkbox", name="Zoë").uncheck()
    button(page, "Start the game").click()
    press(page, "People")
    for typed, answer in (
        ("\u3164", "Please give a name"),
        ("x" * 41, "40 characters at the most"),
        ("zoe\u0308", "Zoë will be asked"),
        ("Strauss", "Strauß 2 will be asked"),
    ):
        page.get_by_label("A latecomer's name").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(answer)
    address = f"{server.url}/api/groups/{page.url.rpartition('/')[2]}"
    until(lambda: server.http.get(address).json()["names"] == ["Strauß", "Zoë", "Strauß 2"])
