"""A seat stays with its person, whatever they or the host do in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import tap_on
from tests.support.seeded import seeded_table
from tests.support.server import QUICK, Server, play_out, until

from .steps import button, client_of


def press(page, *names):
    for name in names:
        button(page, name).last.click()
    return page


def ada_and_ben(server, game="water-sharks"):
    return seeded_table(server, game, 1, ["Ada", "Ben"])


@pytest.mark.slow
def test_between_games_a_seat_is_taken_back_a_latecomer_joins_and_home_leads_back(
    server, sit, visit
):
    ada, ben = ada_and_ben(server)
    host, late = sit(ada), visit(f"{server.url}/#/t/{ada.code}")
    late.get_by_role("link", name="All games").click()
    late.get_by_role("link", name="Back to Water Sharks at table").click()
    press(late, "Join the next game").get_by_label("Your name").fill("Cy")
    press(late, "Save me a seat")
    expect(late.locator(".prompt")).to_contain_text("You have a seat in the next game.")
    late.reload()
    ben.post(f"people/{ben.person()['id']}/stand-in")
    play_out(ada)
    tap_on([host])
    expect(host.locator(".ending")).to_contain_text("Waiting for a seat: Cy.")
    guest = press(sit(ben), "Take my seat back")
    until(lambda: not ben.person()["bot"])

    guest.get_by_role("link", name="All games").click()
    guest.get_by_role("link", name="My games").click()
    expect(guest.locator(".past li")).to_have_count(1)
    press(guest, "Erase", "Erase")
    expect(guest.locator(".past li")).to_have_count(0)
    guest.get_by_role("link", name="Facedown").click()
    guest.get_by_role("link", name="Back to Water Sharks with Ada").click()
    press(host, "Rematch")
    for page in (guest, late):
        expect(page.get_by_label("Your hand").locator(".card")).to_have_count(5)


@pytest.mark.slow
def test_leaving_on_the_old_device_keeps_the_seat_on_the_new(server, sit, visit):
    _, ben = ada_and_ben(server)
    old = sit(ben)
    old.wait_for_selector(".board")
    old.clock.install()
    new = visit(f"{server.url}/#/t/{ben.code}/seat/{ben.post('tickets')['ticket']}")
    expect(old.locator("#toast")).to_contain_text("open on another device too")
    old.clock.fast_forward(4500)
    expect(old.locator("#toast")).to_be_empty()
    press(old, "Table menu", "Leave the table", "Leave on this device only")
    expect(old.locator(".tiles")).to_be_visible()
    expect(old.locator(".resume, #toast:not(:empty)")).to_have_count(0)
    person = client_of(server, new).person()
    assert (person["name"], person["gone"], person["devices"]) == ("Ben", False, 1)
    press(new, "Table menu", "Leave the table")
    expect(new.get_by_role("dialog").last).to_contain_text("a bot finishes this game for you")


@pytest.mark.slow
def test_a_seat_link_drops_no_seat_and_outlives_a_lost_answer(server, sit):
    ada, ben = ada_and_ben(server)
    page, link = sit(ada), f"{server.url}/#/t/{ada.code}/seat/{ben.post('tickets')['ticket']}"

    def holds(client):
        card = client.get()["view"]["hand"][0]
        expect(page.locator(f".hand [data-card='{card}']")).to_be_visible()

    page.goto(link)
    press(page, "Stay as Ada")
    holds(ada)
    page.route("**/claims", lambda route: route.fetch() and route.abort(), times=1)
    page.goto(link)
    press(page, "Use the link")
    expect(page.locator("#toast")).to_contain_text("isn't answering")
    page.reload()
    press(page, "Use the link")
    holds(ben)
    press(page, "Table menu", "Switch to Ada")
    holds(ada)
    press(page, "Table menu", "Switch to Ben")
    holds(ben)
    page.route("**/sign-out", lambda route: route.fetch() and route.abort())
    press(page, "Table menu", "Leave the table", "Leave on this device only")
    page.get_by_role("link", name="Back to Water Sharks").click()
    holds(ada)


@pytest.mark.slow
def test_the_host_hands_a_seat_to_its_player_in_a_private_tab(server, sit, visit):
    ada, ben = ada_and_ben(server)
    host, card = sit(ada), ben.get()["view"]["hand"][0]
    host.wait_for_selector(".board")
    tab = press(visit(host.url), "I had a seat", "I'm Ben")
    press(host, "Answer", "Refuse")
    expect(tab.locator("#toast")).to_contain_text("The host didn't give you a seat.")
    second = tab.context.new_page()
    second.goto(tab.url)
    press(tab, "Join the next game").get_by_label("Your name").fill("ben")
    press(tab, "Save me a seat", "I'm Ben")
    expect(tab.locator(".prompt")).to_contain_text("You have asked the host for Ben's seat.")
    press(host, "Answer", "Give them the seat")
    for page in (tab, second):
        expect(page.locator(f".hand [data-card='{card}']")).to_be_visible()


@pytest.mark.slow
def test_somebody_removed_is_kept_out_and_the_table_is_locked(server, sit, visit):
    host = sit(server.open("pickle", 4))
    guest = visit(host.url)

    def tries(name):
        guest.get_by_label("Your name").fill(name)
        press(guest, "Take a seat")

    tries("Ben")
    press(host, "More for Ben", "Remove from the table", "Remove and keep out")
    expect(guest.locator("#toast")).to_contain_text("no longer have a seat")
    guest.reload()
    tries("Not Ben")
    expect(guest.locator("#toast")).to_contain_text("The host has removed you")
    host.get_by_label("Lock the table").check()
    expect(guest.locator(".call")).to_contain_text("The host has locked this table.")
    press(host, "Let 1 removed player back in").get_by_label("Lock the table").uncheck()
    tries("Ben")
    expect(host.locator(".who bdi")).to_have_text(["Ada", "Ben"])


@pytest.mark.slow
def test_both_are_told_when_the_hosts_role_passes_and_returns(tmp_path, sit):
    with Server(tmp_path, *QUICK, "--host-absence", "0.2") as server:
        ada, ben = ada_and_ben(server)
        guest = sit(ben)
        expect(guest.locator(".news")).to_contain_text("Ada is away, so you are the host until")
        host = sit(ada)
        expect(host.locator(".news")).to_contain_text("Ben was the host while you were away.")
        expect(guest.locator(".news")).to_contain_text("Ada is back, and is the host again.")
        guest.reload()
        expect(press(guest, "Dismiss").locator(".news")).to_have_count(0)


def test_a_stand_in_makes_the_calls_that_were_laid_out_on_a_phone_that_has_gone(server, sit):
    ada, ben = ada_and_ben(server)
    page, hand = sit(ben), ben.get()["view"]["hand"]
    for place in (4, 2):
        with page.expect_response("**/draft"):
            page.get_by_role("button", name=re.compile(f"^Lower: .* place {place}")).click()
    page.close()
    until(lambda: not ben.person()["connected"])
    ada.post(f"people/{ben.person()['id']}/stand-in")
    play_out(ada)
    moves = [move for seat, move in ada.get("record")["moves"] if seat == 1]
    assert moves[:2] == [f"lower {hand[0]} 4", f"lower {hand[1]} 2"]
