"""An evening and a class, on phones and a TV."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import tap_on
from tests.support.server import until

from .steps import button, client_of
from .test_access import audit, needs_axe

TV = {"width": 1280, "height": 720}
pytestmark = [pytest.mark.slow, needs_axe]


def open_table(server, visit, kind, **settings):
    page = visit(f"{server.url}/#/{kind}", **settings)
    page.get_by_label("Your name").fill("Ada")
    button(page, "Open a table").click()
    page.wait_for_selector(".people")
    return page


def test_a_whole_evening(server, visit):
    ada = open_table(server, visit, "party")
    ben, tv = visit(ada.url), visit(f"{ada.url}/tv", size=TV)
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Take a seat").click()
    button(ada, "Plan an evening").click()
    ada.get_by_label("Add a game").select_option("blackwidowstar")
    ada.wait_for_selector("[aria-label='Leave out Blackwidowstar']")
    leave_out = ada.locator("[aria-label^='Leave out']")
    leave_out.evaluate_all("all => all.slice(0, 4).forEach((each) => each.click())")
    expect(leave_out).to_have_count(1)
    ada.get_by_label("Add a game").select_option("water-sharks")
    expect(tv.locator("main")).to_contain_text("Water Sharks")
    button(ada, "Begin: Blackwidowstar").click()

    button(ben, "Name hearts").click()
    expect(tv.locator(".call")).to_have_text("Waiting for Ada")
    audit(tv, ".spotlight")
    ben.reload()
    expect(ben.locator(".prompt")).to_have_text("You chose: Hearts. Waiting for Ada…")
    late = visit(ada.url)
    button(late, "Join the next game").click()
    late.get_by_label("Your name").fill("<i>Cy</i>")
    button(late, "Save me a seat").click()
    button(ada, "Name clubs").click()
    expect(tv.locator(".wings")).to_contain_text("After game 1 of 2", timeout=20_000)
    expect(tv.locator(".stragglers")).to_contain_text("The last card was the")
    expect(tv.locator(".common .card")).to_have_count(4)
    expect(ben.locator(".points")).to_contain_text("tonight")

    button(ada, "Next: Water Sharks").click()
    for page in (ada, ben, late):
        page.wait_for_selector(".board.water-sharks")
    tap_on([ada, ben, late])
    button(ada, "To the podium").click()
    expect(tv.locator(".podium")).to_contain_text("1st")
    expect(tv.locator(".finale .ranking")).to_contain_text("<i>Cy</i>")
    audit(ben, ".podium")
    ben.goto(f"{server.url}/#/games")
    expect(ben.locator("main")).to_contain_text("Blackwidowstar")


def test_a_class_ends_with_a_histogram_and_a_csv(server, visit):
    teacher = open_table(server, visit, "class", size=TV)
    pupil, host = visit(teacher.url), client_of(server, teacher)
    host.join('=Zoë "Z", B')
    button(pupil, "Make up a name").click()
    button(pupil, "Take a seat").click()
    button(teacher, "Deal for 2 players").click()
    button(pupil, "Red").click()
    button(teacher, "Pause the game").click()
    expect(pupil.locator(".prompt")).to_have_text("Ada has paused the game.")
    button(teacher, "Go on with the game").click()
    button(teacher, "Go on without them").click()
    expect(teacher.locator(".wings h2")).to_have_text("Round 2")
    button(teacher, "Go on without them").click()
    expect(pupil.locator(".tip")).to_contain_text("made at random")
    until(lambda: host.post("go-on", number=host.get()["table"]["round"]["number"])["over"])
    expect(teacher.locator(".legend")).to_contain_text("Not counting (exact)")
    audit(teacher, ".class-chart")
    with teacher.expect_download() as saving:
        button(teacher, "Download CSV").click()
    saved = saving.value.path().read_bytes().decode()
    assert saved.startswith("\ufeffname,place,cards,made every choice\r\n")
    assert '\r\n"\'=Zoë ""Z"", B",' in saved
    teacher.goto(f"{server.url}/#/class/lesson")
    expect(teacher.locator(".answers")).to_contain_text("A counter expects 30.04.")
    audit(teacher, ".answers")


def test_results_that_are_spread_widely_share_bars_and_lose_no_chance(server, visit):
    plot = visit(server.url).evaluate("""async () => {
      const { beside } = await import("./js/party/class-results.js");
      const { request } = await import("./js/transport.js");
      const { charts } = await request("odds", { body: { game: "right-or-wrong", players: 1 } });
      return beside(charts.find(({ id }) => id === "guessing"), [22, 37, 250, 1900]);
    }""")
    assert len(plot["labels"]) <= 31
    assert plot["labels"][-1].endswith("+")
    assert [sum(each["values"]) for each in plot["series"]] == pytest.approx([1, 1, 1])
    assert plot["series"][0]["values"][-1] == pytest.approx(0.25)
    assert 0.02 < plot["series"][2]["values"][-1] < 0.05
