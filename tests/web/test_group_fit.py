"""Group mode's screens in real languages, and its sheets on paper."""

import pytest

from .steps import button
from .test_fit import FAULTS, IN_A_GROUP, LONG_NAME, faults
from .test_group import TABLET
from .test_group_record import finish, make_group

CUT_SHORT = """() => [...document.querySelectorAll(".tools button, .tools span, .answer")]
  .filter((each) => each.scrollWidth > each.clientWidth + 2
    || each.scrollHeight > each.clientHeight + 4)
  .map((each) => each.textContent)"""


@pytest.mark.slow
@pytest.mark.parametrize(("game", "language"), [(0, "fr"), (1, "cy"), (2, "de"), (3, "nl")])
def test_a_long_question_is_large_and_no_button_is_cut_short(server, visit, game, language):
    group = make_group(server, [LONG_NAME, LONG_NAME[::-1]], language=language)
    page = visit(f"{server.url}/#/group/{group}")
    page.get_by_role("radio").nth(game).check()
    page.locator("[data-key=start]").click()
    page.locator(".answer").first.click()
    page.wait_for_selector(".correct:enabled")
    if game < 3:
        assert faults(page, IN_A_GROUP) == {}
        page.locator(".onward").click()
    assert faults(page, IN_A_GROUP) == {}
    for width, height, least in ((1024, 768, 34), (768, 1024, 36), (360, 640, 20)):
        page.set_viewport_size({"width": width, "height": height})
        assert (page.evaluate(FAULTS, IN_A_GROUP), page.evaluate(CUT_SHORT)) == ([], [])
        size = page.locator(".words p").evaluate("p => parseFloat(getComputedStyle(p).fontSize)")
        assert size >= least


def test_a_months_sheet_for_40_people_prints_nothing_over_anything_else(server, visit):
    group = make_group(server, [f"{n} {LONG_NAME}"[:40] for n in range(40)])
    for day in range(10, 24):
        came = {"came": [*range(1, 41)], "note": "A good afternoon."}
        server.http.post(f"/api/groups/{group}/sessions/2026-12-{day}", json=came)
    a4_within_margins = {"width": 700, "height": 9000}
    page = visit(f"{server.url}/#/group/{group}/records/2026-12", size=a4_within_margins)
    page.emulate_media(media="print")
    page.wait_for_selector("table")
    assert page.evaluate(FAULTS, "table, .note") == []


@pytest.mark.slow
def test_many_winners_leave_play_again_in_sight(server, visit):
    names = [f"{letter}{LONG_NAME[1:]}" for letter in "ABCDEFGH"]

    def all_win(route):
        def relay(text):
            route.send(text.replace('"kept":0', '"kept":1'))

        route.connect_to_server().on_message(relay)

    page = visit("about:blank", size=TABLET)
    page.route_web_socket("**/live", all_win)
    page.goto(f"{server.url}/#/group/{make_group(server, names)}")
    button(page, "Start the game").click()
    finish(page)
    assert names[-1] in page.locator(".winners").inner_text()
    assert button(page, "Play again").bounding_box()["y"] < TABLET["height"] - 60
