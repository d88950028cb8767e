"""One gesture makes one move, and the focus never lands by itself on something costly."""

import re

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.seeded import seeded_table
from tests.support.server import play_out

from .steps import button, draw_from_the_fan, pausing, start_a_group, stop_the_clock


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, target, drawn, wobble=8):
    """The second tap comes 250 ms after the first, when the page has `drawn` what that did."""
    x, y = centre(target)
    pausing(page, 1000).touchscreen.tap(x, y)
    drawn.wait_for(state="attached")
    pausing(page, 250).touchscreen.tap(x + wobble, y - wobble)
    pausing(page, 1000).wait_for_timeout(100)


@pytest.mark.parametrize(("game", "name"), [("lucky-o", "Call hearts"), ("color-game", "Red")])
def test_a_guess_is_made_once_and_deliberate_play_stays_quick(server, sit, game, name):
    host = server.open(game, 1)
    host.post("start")
    page = sit(host, has_touch=True)
    guess, lines = button(page, name), page.locator(".log li")
    double_tap(page, guess, lines.nth(1))
    x, y = centre(guess)
    for number in (1, 2, 3):  # A triple click, which takes longer in all than one pause.
        pausing(page, 1000 if number == 1 else 210).mouse.move(x, y)
        page.mouse.down(click_count=number)
        page.mouse.up(click_count=number)
        expect(lines).to_have_count(3)
    pausing(page, 1000)
    expect(lines).to_have_count(3)
    guess.press("Enter")
    expect(lines).to_have_count(4)
    pausing(page, 100).keyboard.press("Enter")
    pausing(page, 1000).keyboard.down("Enter")
    expect(lines).to_have_count(5)
    page.keyboard.down("Enter")  # It is held, and repeats.
    page.keyboard.up("Enter")
    page.wait_for_timeout(100)
    assert host.get()["decision"] == 4
    for made in (5, 6):
        pausing(page, 400)
        guess.tap()
        expect(lines).to_have_count(made + 1)
    pausing(page, 120).locator(".board .playable").last.tap()
    expect(lines).to_have_count(8)


def test_a_ten_is_laid_without_the_card_that_slides_under_the_finger(server, sit):
    def ranks(seed):
        return [card.rank for card in facedown.new("pickle", 2, seed=seed).view(0).hand]

    seed = next(seed for seed in range(99) if ranks(seed).count("10") == 1)
    ada, ben = seeded_table(server, "pickle", seed, ["Ada", "Ben"])
    for client in (ada, ben):
        client.move("up " + " ".join(client.get()["view"]["up"]))
    page = sit(ada, has_touch=True)
    cleared = page.locator(".log li", has_text="cleared")
    double_tap(page, page.get_by_role("button", name="Play 10 of"), cleared, wobble=-8)
    assert ada.get()["decision"] == 2


def test_nothing_that_appears_under_a_double_tap_is_pressed(server, share):
    clients = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"], hands=2)
    page = share(clients, has_touch=True)
    double_tap(page, button(page, "I'm Ada: show my cards"), button(page, "Draw a card"))
    double_tap(page, button(page, "Draw a card"), button(page, "Bet 2"))
    button(page, "Bet 2").tap()
    button(page, "I'm Ben: show my cards").tap()
    draw_from_the_fan(page)
    double_tap(page, button(page, "Call 2"), button(page, "Next hand"))
    double_tap(page, button(page, "Next hand"), button(page, "I'm Ben: show my cards"))
    assert [client.get()["decision"] for client in clients] == [1, 1]
    expect(page.locator(".board [data-card]")).to_have_count(0)
    double_tap(page, button(page, "Table menu"), page.get_by_role("dialog"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_rematch_is_dealt_and_nothing_more(server, sit):
    host, guest = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"], hands=1)
    play_out(host, guest)
    guest.post(f"people/{guest.person()['id']}/stand-in")
    page, before = sit(host, has_touch=True), host.get()["decision"]
    double_tap(page, button(page, "Rematch"), page.locator(".next.yours"))
    assert (host.get()["decision"], host.get()["over"]) == (before, False)


def test_a_press_does_not_count_for_what_replaced_its_button_meanwhile(server, sit):
    host, guest = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"])
    page = sit(host)
    draw_from_the_fan(page)
    page.mouse.move(*centre(button(page, "Check")))
    page.mouse.down()
    host.move("check")
    guest.move("bet 2")
    button(page, "Fold").wait_for()
    page.mouse.up()
    assert host.get()["decision"] == 1


def test_a_tap_meant_for_next_hand_misses_when_the_next_hand_has_just_come(server, sit):
    host, guest = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"])
    page = sit(guest)
    stop_the_clock(page)
    host.move("check")
    draw_from_the_fan(page)
    button(page, "Check").click()
    page.locator(".veil").click()
    aimed = centre(button(page, "Next hand"))
    page.clock.run_for(4300)
    pausing(page, None).mouse.click(aimed[0] - 30, aimed[1])
    expect(button(page, "Draw a card")).to_be_visible()
    page.clock.run_for(400)
    page.mouse.click(aimed[0] - 30, aimed[1])
    expect(button(page, "Check")).to_be_visible()


def test_in_a_group_a_slow_second_press_anywhere_counts_for_nothing(server, visit):
    page = start_a_group(visit(server.url), "Ann, Bill")
    button(page, "Red").click()
    pausing(page, 250)
    button(page, "Change Ann to black").click()
    page.keyboard.press("PageDown")
    page.keyboard.press("PageDown")
    expect(button(page, "Change Ann to black")).to_be_visible()
    expect(button(page, "Next: Bill")).to_be_visible()
    pausing(page, 700).keyboard.press("PageDown")
    expect(page.locator(".words")).to_have_text("BillRed or black?")
    button(page, "People").click()
    page.keyboard.press("Escape")
    expect(page.locator("main")).to_be_focused()


def test_a_slow_double_tap_on_start_makes_no_guess(server, visit):
    page = visit(f"{server.url}/#/group", size={"width": 1024, "height": 768})
    page.get_by_label("Who is playing?").fill("Margaret, Bill, Ivy")
    button(page, "Start the game").scroll_into_view_if_needed()
    point = centre(button(page, "Start the game"))
    page.mouse.click(*point)
    page.wait_for_selector(".answer")
    page.evaluate("addEventListener('click', () => { window.clicked = true })")
    pausing(page, 450).mouse.click(*point)
    assert not page.evaluate("window.clicked")


def test_stepping_through_a_review_may_be_as_quick_as_anybody_likes(server, visit):
    host = server.open("lucky-o")
    game = host.post("start")["game_id"]
    play_out(host)
    page = visit(f"{server.url}/#/review/{game}/0")
    button(page, "Move on").click(click_count=3)
    expect(page.locator(".comment h2")).to_have_text(re.compile("^Move 4 of"))


def test_the_keyboard_is_never_left_on_a_move_that_costs_chips(server, sit):
    host, guest = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"])
    page = sit(host)
    draw_from_the_fan(page)
    button(page, "Check").press("Enter")
    guest.move("bet 2")
    button(page, "Fold").wait_for()
    expect(page.locator("main")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(button(page, "Fold")).to_be_focused()
