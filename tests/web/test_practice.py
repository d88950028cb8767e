"""Taking a move back and choosing the bots' speed, on the page."""

import pytest
from playwright.sync_api import expect

from tests.support.seeded import seeded_table
from tests.support.server import until

from .steps import button


def test_a_move_is_taken_back_once_though_its_answer_is_lost_and_another_tab_follows(server, sit):
    (ada,) = seeded_table(server, "lucky-o", 1, ["Ada"])
    page = sit(ada)
    expect(button(page, "Take back")).to_have_attribute("aria-disabled", "true")
    for _ in range(3):
        ada.move()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".log li")).to_have_count(4)

    button(page, "Take back").click()
    button(page, "Cancel").click()
    expect(page.locator(".practice-tag")).to_have_count(0)
    page.route("**/take-back", lambda route: (route.fetch(), route.abort()), times=1)
    button(page, "Take back").click()
    with page.expect_response("**/take-back"):
        button(page, "Take it back").click()
    assert ada.get()["table"]["take_backs"] == 2
    for tab in (page, other):
        expect(tab.locator(".log li")).to_have_count(3)
        expect(tab.locator(".practice-tag")).to_have_text("Practice")

    other.keyboard.press("Control+z")  # It is practice already, so nothing is asked.
    expect(page.locator(".log li")).to_have_count(2)
    expect(other.locator("#announcer")).to_contain_text("taken back")


@pytest.mark.slow
def test_the_bots_speed_goes_with_a_browser_and_two_devices_do_not_fight_over_it(server, sit):
    ada = server.open("color-game", 2)
    ada.post("start")
    page = sit(ada)
    button(page, "Table menu").click()
    page.get_by_label("Bots' speed").select_option("fast")
    until(lambda: ada.person()["bot_speed"] == "fast")
    version = ada.post("bot-speed", speed="slow")["version"]  # As another device would.
    button(page, "The deal's seal").click()
    expect(page.locator(".commitment")).to_have_text(ada.get()["table"]["commitment"])
    assert ada.get()["version"] == version
    page.reload()
    until(lambda: ada.person()["bot_speed"] == "fast")
