"""Pickle's house rules and its coach, and the classroom's experiment, in the page."""

import csv

import pytest
from playwright.sync_api import expect

from facedown.games.pickle.expert import kernel
from tests.support.server import until

from .steps import button, hurry_until
from .test_access import audit, needs_axe


@needs_axe
@pytest.mark.slow
def test_a_host_sets_house_rules_and_a_guest_keeps_them(server, sit):
    host = server.open("pickle", 2)
    mine, theirs = sit(host), sit(host.join("Ben"))
    mine.get_by_role("combobox", name="Rules").select_option("Palace")
    expect(theirs.get_by_role("combobox", name="Rules")).to_have_value("Palace")
    mine.get_by_text("House rules: 6 in use").click()
    reverse = mine.get_by_role("combobox", name="Reverse card")
    reverse.select_option("7")
    expect(mine.locator("#toast")).to_contain_text("7 can't be both the low card and the reverse")
    expect(reverse).to_have_value("")
    reverse.select_option("J")
    expect(theirs.get_by_text("House rules: 7 in use")).to_be_visible()
    audit(mine, ".house")
    host.post("start")
    expect(theirs.locator(".in-force")).to_contain_text("J reverses")
    button(theirs, "Rules").click()
    button(theirs, "Save these rules").click()
    theirs.get_by_label("Their name").fill("<Gran's>")
    theirs.keyboard.press("Enter")
    expect(theirs.get_by_role("heading", name="At this table: <Gran's>")).to_be_visible()
    theirs.goto(server.url)
    button(theirs, "Pickle options").click()
    theirs.get_by_role("combobox", name="Rules").select_option("<Gran's>")
    button(theirs, "Deal").click()
    expect(theirs.locator(".in-force")).to_contain_text("J reverses")
    expect(theirs.locator(".hand .card")).to_have_count(3)


@pytest.mark.skipif(not kernel.available(), reason="Numba is not installed.")
def test_pickle_has_hints_from_the_search(server, sit):
    host = server.open("pickle", 2)
    host.post("start", bots="expert")
    until(lambda: not host.get()["table"]["notice"], 120)
    host.move()
    until(lambda: host.get()["legal"])
    page = sit(host)
    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_contain_text("chance of winning is about")
    best = host.get("advice")["advice"][0]["move"]
    expect(page.locator(".card:has(.hinted)")).to_have_attribute("data-move", best)


@pytest.mark.parametrize(
    ("game", "known"), [("water-sharks", "Exact"), ("pickle", "didn't matter")]
)
def test_a_class_plays_a_hundred_games_and_takes_them_away(server, visit, game, known):
    page = visit(f"{server.url}/#/odds/{game}")
    page.clock.install()
    button(page, "100 games").click()
    hurry_until(page, button(page, "Download CSV"))
    with page.expect_download() as saved:
        button(page, "Download CSV").click()
    expect(page.locator(".classroom .legend")).to_contain_text(known)
    head, *rows = csv.reader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert (head[:3], len(rows)) == (["game", "moves", "winning seat"], 100)
    mean = sum(int(row[3]) for row in rows) / 100
    expect(page.locator(".classroom")).to_contain_text(f"mean is {mean:.3f}")
