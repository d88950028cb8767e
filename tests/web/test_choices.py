"""What somebody chose stays chosen, and what they played is kept."""

import json
import re

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.seeded import seeded_table
from tests.support.server import play_out, until

from .steps import ask, button, pass_round


def pickle_options(page):
    button(page, "Pickle options").click()
    page.get_by_role("combobox", name="Rules").select_option("Palace")
    return page


def dealt(page):
    page.wait_for_selector(".board, .lobby")
    table = ask(page, "tables/CODE")["table"]
    page.goto(page.url.split("#")[0] + "#/")
    return table["options"]["low_card"], len(table["seats"])


def test_every_way_to_start_a_game_deals_the_rules_just_chosen(server, visit):
    page = pickle_options(visit(server.url))
    page.get_by_label("Players").select_option("2")
    page.keyboard.press("Escape")
    expect(page.locator(".chosen")).to_have_text("Palace · 2 players")
    page.reload()
    button(page, "Play Pickle").click()
    assert dealt(page) == ("7", 2)
    assert dealt(pass_round(page, "Pickle", "Ada, Ben, Cy")) == ("7", 3)
    button(page, "Pickle with friends").click()
    page.get_by_label("Your name").fill("Ada")
    button(page, "Open a table").click()
    assert dealt(page)[0] == "7"


def test_play_on_the_odds_page_deals_what_it_shows_even_after_a_reload(server, visit):
    page = visit(f"{server.url}/#/odds/color-game")
    page.get_by_label("Players").select_option("2")
    expect(page.locator("[data-key=status]")).to_have_text("")
    page.reload()
    button(page, "Play Color Game").click()
    expect(page.locator(".plate")).to_have_count(2)


def test_rules_that_clash_are_not_saved_and_deal_always_says_what_is_wrong(server, visit):
    page = pickle_options(visit(server.url))
    house, clash = page.locator(".house summary"), "7 can't be both the low card and the reverse"
    house.click()
    page.wait_for_load_state("networkidle")
    page.get_by_role("combobox", name="Reverse card").select_option("7")
    expect(page.locator(".trouble")).to_contain_text(clash)
    for name in ("Save these rules", "Deal"):
        page.locator("#toast").evaluate("toast => toast.replaceChildren()")
        button(page, name).click()
        expect(page.locator("#toast")).to_contain_text(clash)
    expect(page.get_by_label("Their name")).to_have_count(0)
    size = page.get_by_role("spinbutton", name="Hand size")
    size.fill("9")
    house.click()
    page.locator(".house").evaluate("details => { details.open = false }")
    button(page, "Deal").click()
    expect(size).to_be_focused()
    button(page, "Close").click()
    expect(page.locator(".chosen")).to_have_text("Palace")


def test_forget_is_not_under_the_focus_and_can_be_undone(server, visit):
    page = pickle_options(visit(server.url))
    page.get_by_label("Jokers").check()
    button(page, "Save these rules").press("Enter")
    page.get_by_label("Their name").fill("Gran's")
    page.keyboard.press("Enter")
    expect(button(page, "Forget Gran's")).not_to_be_focused()
    button(page, "Forget Gran's").click()
    page.get_by_role("combobox", name="Rules").select_option("Palace")
    button(page, "Bring back Gran's").click()
    page.get_by_role("combobox", name="Rules").select_option("Gran's")
    expect(page.get_by_label("Jokers")).to_be_checked()


@pytest.mark.slow
def test_calls_laid_out_at_two_tables_and_in_two_tabs_are_all_kept(server, visit):
    first = visit(server.url)
    second, laid = first.context.new_page(), "button.card[aria-label^='Take back']"
    second.goto(server.url)
    for page in (first, second):
        button(page, "Play Water Sharks").click()
        page.get_by_role("button", name=re.compile("^Higher: .* place 3")).click()
    second.goto(first.url)
    second.get_by_role("button", name=re.compile("^Higher: .* place 1")).click()
    expect(first.locator(laid)).to_have_count(2)
    second.go_back()
    expect(second.locator(laid)).to_have_count(1)


def test_a_draft_that_the_release_stored_is_still_there(server, sit):
    (ada,) = seeded_table(server, "water-sharks", 1, ["Ada"], bots=1)
    now, page = ada.get(), sit(ada)
    draft = {"game": f"{now['game_id']} 0", "local": {"draft": now["legal"][:1]}}
    page.evaluate("text => { localStorage['facedown.draft'] = text }", json.dumps(draft))
    page.reload()
    expect(page.locator(".board").get_by_role("button", name="Take back")).to_have_count(1)


def test_the_first_deal_stays_up_while_the_others_play_their_tie_break(server, sit):
    def others_tie(seed):
        game = facedown.new("water-sharks", 3, seed=seed)
        for _ in range(15):
            game.play(seat := game.to_act[0], game.legal(seat)[0])
        return game.to_act == (1, 2)

    seed = next(filter(others_tie, range(999)))
    ada, *others = seeded_table(server, "water-sharks", seed, ["Ada", "Ben", "Cy"])
    page = sit(ada)
    page.wait_for_selector(".board")
    for client in [ada, *others] * 5:
        client.move()
    end = play_out(*others)
    expect(page.locator(".log li")).to_have_count(end["event_count"])
    expect(page.locator(".prompt")).to_have_text("Ben and Cy tied.")
    expect(page.locator(".mark")).to_have_count(15)
    expect(page.locator(".winner, .ending")).to_have_count(0)
    for _ in range(end["view"]["deal"]):
        button(page, "On to the tie-break").click()
    expect(page.locator(".ending")).to_be_visible()


def test_a_game_reaches_my_games_through_a_lost_request_or_a_missed_ending(server, sit):
    ada, ben = seeded_table(server, "water-sharks", 1, ["Ada", "Ben"])
    page, lost = sit(ben), []
    page.wait_for_selector(".board")
    page.route("**/record", lambda route: lost.append(route.abort()))
    play_out(ada, ben)
    until(lambda: page.wait_for_timeout(10) or lost)
    ada.post("start")
    page.wait_for_selector(".yours")
    page.goto(f"{server.url}/api/health")
    page.unroute("**/record")
    play_out(ada, ben)
    ada.post("start")
    page.goto(f"{server.url}/#/games")
    expect(page.locator(".past li")).to_have_count(2)


def test_a_single_record_comes_back_as_the_same_seats_game(server, sit, visit, tmp_path):
    ada, ben = seeded_table(server, "water-sharks", 1, ["Ada", "Ben"])
    play_out(ada, ben)
    page, verdict = sit(ben), ben.get()["verdict"]
    ada.post("start")
    button(page, "Table menu").click()
    with page.expect_download() as saved:
        button(page, "Save the last game's record").click()
    (tmp_path / "plain.json").write_text(json.dumps(ada.get("record")))
    for file in (saved.value.path(), tmp_path / "plain.json"):
        other = visit(f"{server.url}/#/games")
        other.get_by_label("Import").set_input_files(file)
        if file.name == "plain.json":
            button(other, "Ben").click()
        expect(other.locator(".past li")).to_contain_text(verdict)
        expect(other.locator(".figures td").first).to_have_text("1")
