"""One person against bots, by clicks."""

import re

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.browser import tap_on
from tests.support.server import QUICK, Client, Server, play_out

from .steps import button, client_of, draw_from_the_fan


@pytest.mark.parametrize("taps", [8, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", facedown.GAMES)
def test_a_game_is_played_from_the_home_page_to_its_end(server, visit, game, taps):
    """Whatever is left after so many taps is played from outside the page."""
    info, page = facedown.GAMES[game], visit(server.url)
    expect(page.locator(f"[data-game={game}]")).to_contain_text(info.credit, ignore_case=True)
    button(page, f"Play {info.name}").click()
    # Tapping blindly, Right or Wrong takes hundreds of rounds.
    tap_on([page], taps=min(taps, 10) if game == "right-or-wrong" else taps)
    play_out(client_of(server, page))
    tap_on([page])
    record = Client(server, page.url.split("/")[-1]).request("GET", "record").text
    assert facedown.loads(record).over
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"\w+ .*[.!]"))
    button(page, "Play again").click()
    expect(page.locator(".ending")).to_have_count(0)


def test_players_bots_and_options_are_a_step_away(server, visit):
    page = visit(server.url)
    button(page, "Guess That Card options").click()
    page.get_by_label("Players").select_option("6")
    page.get_by_label("Bots").last.select_option("easy")
    page.get_by_label("Betting").select_option("no-limit")
    page.get_by_role("spinbutton", name="Chips").first.fill("100")
    button(page, "Deal").click()
    draw_from_the_fan(page)
    page.get_by_role("slider").fill("37")
    button(page, "Bet 37").click()
    watcher = Client(server, page.url.split("/")[-1])
    expect(page.locator(".log")).to_contain_text("You bet 37.")
    table = watcher.get()["table"]
    assert (table["options"]["chips"], [seat["bot"] for seat in table["seats"][1:]]) == (
        100,
        ["easy"] * 5,
    )


def test_pickles_trade_is_tap_to_swap_and_outlives_a_reload(server, sit):
    host = server.open("pickle")
    view = host.post("start")["view"]
    page = sit(host)
    page.locator(f".hand [data-card='{view['hand'][4]}']").click()
    page.locator(f".own [data-card='{view['up'][1]}']").click()
    page.reload()
    button(page, "Ready").click()
    expect(page.locator(".hand .playable").first).to_be_visible()
    assert host.get()["view"]["up"] == [view["up"][0], view["hand"][4], view["up"][2]]
    page.locator(".own button.card").first.click()
    expect(page.get_by_role("alert")).to_contain_text("must wait until your hand is empty")


@pytest.mark.slow
def test_a_reload_and_a_restart_come_back_to_the_same_position(tmp_path, visit):
    with Server(tmp_path, *QUICK) as server:
        page = visit(server.url)
        button(page, "Play Lucky-o").click()
        tap_on([page], taps=1)
        expect(page.locator(".log li")).to_have_count(2)
        position = page.locator(".board").aria_snapshot()
        server.stop()
        expect(page.locator(".trouble")).to_have_text("Reconnecting…")
        server.start()
        page.goto(server.url)
        page.get_by_role("link", name="Go on with Lucky-o").click()
        page.reload()
        expect(page.locator(".log li")).to_have_count(2)
        assert page.locator(".board").aria_snapshot() == position


@pytest.mark.slow
def test_the_impatient_can_turn_the_rest(server, visit):
    page = visit(server.url, reduced_motion="no-preference")
    button(page, "Play Blackwidowstar").click()
    button(page, "Name hearts").click()
    button(page, "Turn the rest").click()
    button(page, "Hurry").click()
    page.wait_for_selector(".ending", timeout=60_000)
    assert page.locator(".log li", has_text="You turned").count() == 48


def test_a_rule_page_marks_its_rulings(server, visit):
    page = visit(server.url)
    page.get_by_role("link", name="Lucky-o rules").click()
    expect(page.locator("blockquote strong")).to_have_text(["Ruling."] * 2)


def test_a_wrong_address_is_explained(server, visit):
    expect(visit(f"{server.url}/#/t/NOSUCH").locator("main")).to_contain_text(
        "No table has that code"
    )
