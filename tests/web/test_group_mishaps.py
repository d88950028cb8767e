"""A group's record survives a second device, a bad connection, a slip and an unfinished game."""

import pytest
from playwright.sync_api import expect

from tests.support.server import until

from .steps import button, start_a_group
from .test_group import asks
from .test_group_record import finish, make_group

pytestmark = pytest.mark.slow


def stored(server, group):
    return server.http.get(f"/api/groups/{group}").json()


def id_of(page):
    return page.url.rpartition("/")[2]


def test_a_page_left_open_does_not_undo_what_another_device_did(server, visit):
    group = make_group(server, ["Ann", "Bil", "Cy"])
    at, page = f"/api/groups/{group}", visit(f"{server.url}/#/group/{group}")
    page.get_by_label("Who is playing?").fill("Ann\nBil\nCy\nDi")
    server.http.post(f"{at}/people/1/delete", json={})
    server.http.post(f"{at}/people/2", json={"name": "Bill", "language": "de"})
    server.http.post(at, json={"names": ["Bill", "Cy", "Eve"]})
    button(page, "Start the game").click()
    expect(page.locator(".words")).to_have_text("BillRot oder Schwarz?")
    assert stored(server, group)["names"] == ["Bill", "Cy", "Di", "Eve"]

    server.http.post(f"{at}/people/3/delete", json={})
    button(page, "People").click()
    page.get_by_label("A latecomer's name").fill("Flo")
    button(page, "Add them").click()
    expect(page.get_by_role("alert")).to_contain_text("Flo will be asked")
    assert stored(server, group)["names"] == ["Bill", "Di", "Eve", "Flo"]


@pytest.mark.parametrize("woken", [False, True], ids=["opened", "woken"])
def test_a_game_left_unfinished_is_in_its_own_days_record_next_week(server, visit, woken):
    page = visit("about:blank")
    page.clock.set_fixed_time("2027-03-02T15:00")
    page.goto(server.url)
    button(start_a_group(page, "Ann, Bill"), "Red").click()
    button(page, "Next: Bill").wait_for()
    page.clock.set_fixed_time("2027-03-09T14:00")
    page.evaluate("dispatchEvent(new Event('visibilitychange'))") if woken else page.reload()
    button(page, "Start the game").wait_for()
    expect(page.get_by_role("link", name="Go on with")).to_have_count(0)
    (session,) = stored(server, id_of(page))["sessions"]
    turns = [part["turns"] for game in session["games"] for part in game["parts"]]
    assert (session["date"], turns) == ("2027-03-02", [1, 0])


def test_a_note_outlasts_a_lost_request_and_leaving_the_page(server, visit):
    group = make_group(server, ["Ann"])
    server.http.post(f"/api/groups/{group}/sessions/2026-12-01", json={"came": [1]})
    page = visit(f"{server.url}/#/group/{group}/records/2026-12-01")
    page.route("**/sessions/*", lambda route: route.abort())
    page.get_by_label("Note").fill("Ann sang.")
    expect(page.get_by_role("alert")).to_contain_text("isn't answering")
    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name="December 1").click()
    expect(page.get_by_label("Note")).to_have_value("Ann sang.")
    page.unroute("**/sessions/*")
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible(timeout=15_000)
    assert stored(server, group)["sessions"][0]["note"] == "Ann sang."


def test_the_next_page_waits_for_a_slow_change(server, visit):
    page, held = visit(f"{server.url}/#/group/{make_group(server, ['Ann'])}"), []
    page.route("**/details", lambda route, _: held.append(route))
    page.get_by_label("Language").select_option("nl")
    until(lambda: page.wait_for_timeout(20) or held)
    page.locator("[href$='/records']").click()
    page.wait_for_timeout(300)
    held[0].continue_()
    expect(page.locator("h1")).to_have_text("Eerdere bijeenkomsten")


def test_a_language_that_does_not_load_is_still_the_groups(server, visit):
    group, page = make_group(server, ["Ann"], language="cy"), visit("about:blank")
    server.http.post(f"/api/groups/{group}/people/1", json={"name": "Ann", "language": "de"})
    page.route("**/*.po", lambda route: route.abort())
    page.goto(f"{server.url}/#/group/{group}")
    button(page, "Start the game").click()
    asks(page, "Ann")
    assert stored(server, group)["language"] == "cy"
    expect(page.locator(".words")).to_have_attribute("lang", "en")


def test_one_tap_neither_wipes_somebodys_turns_nor_joins_two_people(server, visit):
    group = make_group(server, ["Ann", "Bill"])
    page = visit(f"{server.url}/#/group/{group}")
    page.get_by_role("checkbox", name="Bill").uncheck()
    button(page, "Start the game").click()
    button(page, "Red").click()
    finish(page)
    page.get_by_role("link", name="This session's record").click()
    page.get_by_text("Correct who took part").click()
    page.get_by_role("checkbox", name="Ann").click()
    button(page, "Cancel").click()
    expect(page.get_by_role("checkbox", name="Ann")).to_be_checked()
    page.get_by_role("checkbox", name="Ann").click()
    button(page, "Remove").click()
    expect(page.locator("h2")).to_have_text("0 people")

    page.goto(f"{server.url}/#/group/{group}/people")
    button(page, "Change: Bill").click()
    page.get_by_label("Name", exact=True).fill("Ann")
    button(page, "Save").click()
    button(page, "Join their records").wait_for()
    assert stored(server, group)["names"] == ["Ann", "Bill"]
    button(page, "Join their records").click()
    expect(page.locator(".people li")).to_have_count(1)


def test_somebody_new_is_given_a_language_before_their_first_game(server, visit):
    page = visit(f"{server.url}/#/group")
    for names, new in (("Ann\nUte", "Ute"), ("Ann\nUte\nInes", "Ines")):
        page.get_by_label("Who is playing?").fill(names)
        page.get_by_role("link", name="People").click()
        button(page, f"Change: {new}").wait_for()
        page.go_back()
        expect(page.get_by_label("Who is playing?")).to_have_value(names)
    page.goto(f"{server.url}/#/group")
    expect(page.get_by_role("link", name="Ann, Ute, Ines")).to_be_in_viewport()


def test_a_group_with_only_former_members_can_still_be_found(server, visit):
    group = make_group(server, ["Ann"])
    server.http.post(f"/api/groups/{group}/sessions/2026-12-01", json={"came": [1]})
    server.http.post(f"/api/groups/{group}", json={"names": ["Bill"]})
    server.http.post(f"/api/groups/{group}/people/2/delete", json={})
    page = visit(f"{server.url}/#/group/{group}")
    button(page, "Start the game").wait_for()
    page.goto(f"{server.url}/#/group")
    expect(page.get_by_role("link", name="Ann")).to_be_visible()


def test_a_dead_link_is_explained_in_the_language_last_used(server, visit):
    page = visit(f"{server.url}/#/group")
    page.get_by_label("Language").select_option("de")
    page.wait_for_selector("html[lang=de]")
    page.goto(f"{server.url}/#/group/{'0' * 32}")
    expect(page.locator("main p")).to_contain_text("Gruppe")


def test_a_game_that_nobody_played_is_not_in_the_record(server, visit):
    page = start_a_group(visit(server.url), "Ann")
    with page.expect_response("**/games"):
        finish(page)
    (session,) = stored(server, id_of(page))["sessions"]
    assert (session["present"], session["games"]) == ([1], [])
