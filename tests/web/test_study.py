"""The coach, the odds page and the review, as a player meets them."""

import json
import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.analysis.adding_up import assert_that_the_summary_adds_up
from tests.analysis.playing import played
from tests.analysis.test_review import tied_at_water_sharks
from tests.support.long_games import long_game
from tests.support.server import play_out, until

from .steps import button
from .test_access import audit, needs_axe


def test_a_hint_marks_the_move_and_the_odds_stay_on(server, sit):
    host = server.open("right-or-wrong")
    host.post("start")
    page, best = sit(host), host.get("advice")["advice"][0]
    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_have_text(f"Hint: {best['name']}. {best['why']}")
    expect(page.locator("[data-move]:has(.odds)")).to_have_attribute("data-move", best["move"])
    button(page, "Odds").click()
    page.locator(".card:has(.hinted)").click()
    expect(page.locator(".odds")).to_have_count(0)
    button(page, "Next round").click()
    expect(page.locator(".odds")).to_have_count(8)
    expect(page.locator(".hinted")).to_have_count(0)


def test_friends_have_no_coach_until_the_host_allows_it(server, sit):
    host = server.open("color-game", 2)
    guest = host.join("Ben")
    host.post("start")
    mine, theirs = sit(host), sit(guest)
    theirs.wait_for_selector(".next")
    expect(theirs.locator(".coach")).to_have_count(0)
    button(mine, "Table menu").click()
    mine.get_by_label("Hints and odds for all").click()
    expect(button(theirs, "Hint")).to_be_visible()


@needs_axe
def test_the_odds_page_answers_a_question(server, visit):
    page = visit(f"{server.url}/#/odds/water-sharks")
    expect(page.locator(".headlines")).to_contain_text("3.626")
    for typed, answer in (("7h 8c 9d 10s kh", "7♥ higher"), ("7h <b>", "can't read '<b>'")):
        page.get_by_role("textbox", name="A hand").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text(answer)
    audit(page, ".plot")
    page.get_by_role("link", name="Color Game").click()
    page.get_by_label("Players").select_option("1")
    expect(page.locator(".headlines")).to_contain_text("30.041")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@needs_axe
@pytest.mark.slow
def test_a_review_is_stepped_through_and_shared(server, sit, visit):
    host = server.open("water-sharks")
    host.post("start")
    play_out(host)
    page = sit(host)
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".summary")).to_contain_text("Par was 3.63 right calls")
    backs = page.get_by_role("img", name="face-down card")
    expect(backs).to_have_count(0)
    page.get_by_label("Show every card").uncheck()
    expect(backs).to_have_count(10)
    page.locator(".decisions button").first.click()
    expect(page.locator(".comment")).to_contain_text("unseen cards are")
    audit(page, ".grade")
    heading = page.locator(".comment h2").inner_text()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".comment h2")).not_to_have_text(heading)
    page.get_by_label("Whose game").select_option(index=1)
    expect(page.locator(".own .name")).to_have_text("Dill")
    button(page, "Share").click()
    friend = visit(page.get_by_label("Link to this review").input_value())
    expect(friend.locator(".own .name")).to_have_text("Dill")
    heading = page.locator(".comment h2").inner_text()
    until(lambda: page.evaluate("history.state?.review?.[0]"))
    page.reload()
    expect(page.locator(".comment h2")).to_have_text(heading)
    expect(page.locator(".own .name")).to_have_text("Dill")


def test_a_saved_record_opens_or_says_what_is_wrong(server, visit):
    record = json.loads(played("color-game", "random", 2).record().to_json())
    page = visit(f"{server.url}/#/review")

    def choose(data):
        saved = json.dumps(data, indent=1).replace("\n", "\r\n").encode("utf-16")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": saved}
        page.get_by_label("Open a record").set_input_files(file)

    choose(record | {"moves": [[0, "red"], [0, "red"]]})
    expect(page.locator(".report")).to_contain_text("Move 2 of the record")
    choose(record | {"names": ["<i>Ada</i>"]})
    button(page, "Next mistake").click()
    expect(page.locator(".comment")).to_contain_text(re.compile("costing 0\\.\\d\\d cards"))
    expect(page.locator(".own .name")).to_have_text("<i>Ada</i>")
    button(page, "Share").click()
    friend = visit(page.get_by_label("Link to this review").input_value())
    expect(friend.locator(".summary")).to_contain_text("Par was 7.31 cards")


def open_record(page, game, **fields):
    saved = json.dumps(json.loads(game.record().to_json()) | fields).encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": saved}
    page.get_by_label("Open a record").set_input_files(file)


def test_a_record_opens_at_its_own_seat_and_what_is_shown_adds_up(server, visit):
    page = visit(f"{server.url}/#/review")
    for game, seat, whose in (
        (played("color-game", "random", 1), 2, "2"),
        (tied_at_water_sharks(), 2, "0"),
    ):
        open_record(page, game, seat=seat)
        expect(page.locator(".summary")).to_contain_text("Par was")
        expect(page.get_by_label("Whose game")).to_have_value(whose)
        costs = page.locator(".decisions .cost").all_inner_texts()
        total = sum(Decimal(cost.split()[0]) for cost in costs if cost[0].isdigit())
        expect(page.locator(".marked")).to_contain_text(f"costing {total} ")
        assert_that_the_summary_adds_up(page.locator(".summary").inner_text(), total)
        page.reload()
    assert costs[-2:] == ["not counted"] * 2


@pytest.mark.slow
def test_a_long_game_is_fetched_a_page_at_a_time(server, visit):
    page, asked = visit(f"{server.url}/#/review"), []
    page.route("**/records/review*", lambda route: route.abort())
    page.on("request", lambda request: asked.extend(re.findall(r"page=(\d+)", request.url)))
    open_record(page, long_game(600))
    page.route("**/records/replay*page=2", lambda route: route.abort(), times=1)
    page.get_by_label("Moves made", exact=True).fill("541")
    page.locator(".comment").get_by_role("button", name="Try again").click()
    expect(page.locator(".told")).to_have_text("Seat 1 called 61.")
    expect(page.locator(".own")).to_contain_text("Raise")
    assert asked == ["0", "2", "2"]


def test_a_review_that_could_not_be_opened_is_tried_again(server, visit):
    game = played("color-game", "random", 1)
    shared = server.http.post("/api/records/share", content=game.record().to_json()).json()
    page = visit(f"{server.url}/#/review")
    page.route("**/records/replay*", lambda route: route.abort(), times=1)
    open_record(page, game)
    button(page, "Try again").click()
    expect(page.locator(".summary")).to_contain_text("Par was")

    page.evaluate("window.neverReloaded = true")
    for lost in ("**/records/replay*", "**/games/*/record"):
        page.route(lost, lambda route: route.abort(), times=1)
    page.evaluate(f"location.hash = '#/review/{shared['game_id']}/1'")
    for _ in range(2):
        with page.expect_request("**/games/*/record"):
            button(page, "Try again").click()
    expect(page.locator(".summary")).to_contain_text("Par was 7.46")
    assert page.evaluate("window.neverReloaded")


def test_judging_or_a_change_of_seat_that_fails_loses_nothing_and_is_tried_again(server, visit):
    game = played("color-game", "random", 1)
    whole = server.http.post("/api/records/review", content=game.record().to_json()).json()

    def first(judged):
        unknown = {"summary": None, "pending": 13 - judged}
        return whole | unknown | {"decisions": whole["decisions"][:judged]}

    # The room goes away, comes back having forgotten its work, and goes away again.
    answers = [first(5), None, first(2), None]

    def answer(route):
        return route.fulfill(json=found) if (found := answers.pop(0)) else route.abort()

    page = visit(f"{server.url}/#/review")
    page.route("**/records/review*", answer, times=len(answers))
    open_record(page, game)
    decisions, alert = page.locator(".decisions li"), page.locator(".retry-notice")
    expect(alert).to_contain_text("isn't answering")
    expect(page.locator(".summary")).to_have_text("8 moves still to be judged.")
    with page.expect_event("requestfailed"):
        button(page, "Try again").click()
    expect(alert).to_be_visible()
    expect(decisions).to_have_count(5)
    button(page, "Try again").click()
    expect(decisions).to_have_count(13)

    decisions.nth(3).click()
    page.route("**/records/replay*", lambda route: route.abort(), times=1)
    page.get_by_label("Whose game").select_option("1")
    expect(alert).to_contain_text("could not be opened")
    expect(page.get_by_label("Whose game")).to_have_value("0")
    expect(page.locator(".summary")).to_have_text(whole["summary"])
    button(page, "Try again").click()
    expect(page.locator(".summary")).to_contain_text("Par was 7.46")
    expect(page.locator(".comment h2")).to_have_text("Move 13 of 52")
    expect(alert).to_have_count(0)

    page.route("**/records/*", lambda route: route.abort())
    page.get_by_label("Whose game").select_option("0")
    expect(page.locator(".summary")).to_have_text(whole["summary"])
