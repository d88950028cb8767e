"""Dates follow the player's day, through travel, midnight and a change of the clocks."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.server import play_out

from .steps import button, client_of, start_a_group
from .test_daily import finished

GAME = "blackwidowstar"


def at(time):
    return datetime.fromisoformat(time).timestamp()


def with_history(visit, server, file, zone, now):
    page = visit("about:blank", timezone_id=zone)
    page.clock.set_fixed_time(at(now))
    page.goto(f"{server.url}/#/games")
    page.get_by_label("Import").set_input_files(file)
    expect(page.locator(".report")).to_contain_text("Added")
    page.goto(f"{server.url}/#/deal/{GAME}")
    return page


def history(folder, *days, local=True):
    """Each day's deal, finished at 8 in the evening in Los Angeles."""
    games = [
        {"at": 1000 * at(f"{day}T20:00-07:00"), "seat": 0, "record": finished(GAME, day)}
        | ({"local": f"{day}T20:00"} if local else {})
        for day in days
    ]
    export = {"kind": "facedown-games", "format": 1, "games": games}
    (folder / "games.json").write_text(json.dumps(export))
    return folder / "games.json"


def streak_is(page, days):
    expect(page.locator(".headlines li", has_text="in a row").locator("b")).to_have_text(str(days))


def play(server, page, ending):
    page.evaluate("localStorage.removeItem('facedown.seats')")
    button(page, "Play this deal").click()
    page.wait_for_selector(".board")
    page.clock.set_fixed_time(at(ending))
    play_out(client_of(server, page))
    page.get_by_role("link", name="Streak and sharing").click()


@pytest.mark.slow
def test_a_streak_travels_east_and_west_and_so_does_one_with_no_local_times(
    server, visit, tmp_path
):
    old = history(tmp_path, "2027-06-01", "2027-06-02", local=False)
    home = with_history(visit, server, old, "America/Los_Angeles", "2027-06-03T23:50-07:00")
    play(server, home, "2027-06-04T05:30-07:00")
    streak_is(home, 3)
    home.goto(f"{server.url}/#/games")
    with home.expect_download() as export:
        button(home, "Export").click()
    assert export.value.suggested_filename == "facedown-games-2027-06-04.json"
    assert json.loads(export.value.path().read_text())["games"][0]["local"] == "2027-06-04T05:30"
    for zone, now in (("Asia/Tokyo", "06-04T23:00+09:00"), ("Pacific/Niue", "06-02T23:00-11:00")):
        streak_is(with_history(visit, server, export.value.path(), zone, f"2027-{now}"), 3)


@pytest.mark.slow
def test_around_midnight_on_the_night_when_the_clocks_go_back(server, visit, tmp_path):
    earlier = history(tmp_path, "2027-10-28", "2027-10-29")
    page = with_history(visit, server, earlier, "Europe/London", "2027-10-30T23:59+01:00")
    expect(page.locator(".daily")).to_contain_text("October 30")
    page.clock.set_fixed_time(at("2027-10-31T00:20+01:00"))
    page.clock.run_for(1000)
    expect(page.locator(".daily")).to_contain_text("October 31")
    streak_is(page, 2)
    page.get_by_role("link", name="Yesterday's deal").click()
    expect(page.locator(".other-day")).to_contain_text("counts until 6 this morning")
    play(server, page, "2027-10-31T05:30+00:00")  # Six and a half hours after midnight.
    assert "2027-10-30" in (shared := page.get_by_label("Your result").input_value())
    assert "3 days in a row" in shared
    page.get_by_role("link", name="Today's deal").click()
    play(server, page, "2027-11-01T06:01+00:00")
    streak_is(page, 0)
    expect(page.locator(".calendar .late")).to_have_text("31✓")


@pytest.mark.slow
def test_a_groups_sheet_bears_the_day_on_which_they_played(server, visit):
    page = visit("about:blank", timezone_id="Europe/London", locale="en-GB")
    page.clock.set_fixed_time(at("2027-03-02T23:58Z"))
    page.goto(server.url)
    button(start_a_group(page, "Ann, Bill"), "Red").click()
    button(page, "Next: Bill").wait_for()
    page.clock.set_fixed_time(at("2027-03-03T00:03Z"))
    for name in ("More", "Finish the game now", "Finish"):
        button(page, name).click()
    page.wait_for_selector(".results")
    page.reload()
    expect(page.locator(".tally-sheet h2")).to_have_text("Color Game, 2 March 2027")
    page.clock.set_fixed_time(at("2027-03-09T10:00Z"))
    page.reload()
    page.get_by_role("link", name="Past sessions").click()
    expect(page.locator(".people li")).to_have_text("2 March 20272 people · Color Game")
