"""Several browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.browser import tap_on
from tests.support.nginx import NGINX, Nginx
from tests.support.postgres import free_port
from tests.support.server import QUICK, Server, until

from .steps import button, client_of

MARKUP = "<img src=x onerror=alert(1)>"


def take_a_seat(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(button(page, "Move to another device")).to_be_visible()
    return page


def hurry(server, pages):
    """Play the long middle of a game from outside, with the pages' own tokens."""
    clients = [client_of(server, page) for page in pages]
    for page in pages:
        page.evaluate("location.hash = '#/games'")
    while True:
        views = [client.get()["view"] for client in clients]
        if any(len(seat["down"]) < 3 for seat in views[0]["seats"]):
            break
        for client, view in zip(clients, views, strict=True):
            if view["legal"]:
                client.move(facedown.bot("greedy").choose(facedown.View.from_json(view)))
    for page in pages:
        page.go_back()


@pytest.mark.slow
def test_four_friends_and_a_bot_finish_pickle_through_a_kill_and_a_sleep(tmp_path, visit):
    with Server(tmp_path, *QUICK) as server:
        host = visit(server.url)
        button(host, "Pickle with friends").click()
        host.get_by_label("Your name").fill("Ada")
        button(host, "Open a table").click()
        expect(host.locator(".how-to-share")).to_contain_text("Let in people on this Wi-Fi")
        ben = visit(server.url)
        ben.get_by_label("Table code").fill(host.locator(".big-code").inner_text().lower())
        button(ben, "Join").click()
        friends = [
            take_a_seat(ben, "Ben"),
            *(take_a_seat(visit(host.url), n) for n in ("Cy", MARKUP)),
        ]
        button(host, "Add a bot").click()
        button(host, "Move Ben earlier").click()
        expect(friends[1].locator(".who bdi")).to_have_text(["Ben", "Ada", "Cy", MARKUP, "Dill"])
        button(host, "Deal for 5 players").click()
        pages = [host, *friends]
        tap_on(pages, taps=12)
        server.stop(kill=True)
        expect(ben.locator(".trouble")).to_be_visible()
        server.start()
        asleep = ben.context.new_cdp_session(ben)
        asleep.send("Page.setWebLifecycleState", {"state": "frozen"})
        host.wait_for_timeout(500)
        asleep.send("Page.setWebLifecycleState", {"state": "active"})
        tap_on(pages, taps=12)
        hurry(server, pages)
        tap_on(pages)
        assert len({page.locator(".log").get_attribute("data-newest") for page in pages}) == 1
        assert host.locator(".table img").count() == 0
        button(host, "Rematch").click()
        expect(button(ben, "Ready")).to_be_visible()


def two_at_a_table(server, game):
    host = server.open(game, 2)
    guest = host.join("Ben")
    host.post("start")
    return host, guest


def test_a_socket_that_dies_without_closing_is_replaced_and_the_log_caught_up(server, sit):
    host, guest = two_at_a_table(server, "water-sharks")
    page, sockets, dead = sit(guest), [], set()

    def relay(route):
        sockets.append(route)
        route.connect_to_server().on_message(lambda text: route in dead or route.send(text))

    page.route_web_socket(re.compile("/live"), relay)
    page.clock.install()
    page.reload()
    expect(page.locator(".log li")).to_have_count(1)
    dead.update(sockets)
    for _ in range(3):
        host.move()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    page.clock.fast_forward(4000)  # The ping has had no answer.
    expect(page.locator(".log li")).to_have_count(4)
    assert len(sockets) > len(dead)


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(server, sit):
    host, _ = two_at_a_table(server, "color-game")
    page = sit(host)

    def lose_the_answer(route):
        route.connect_to_server().on_message(lambda text: '"guess"' in text or route.send(text))

    page.route_web_socket(re.compile("/live"), lose_the_answer)
    page.clock.install()
    page.reload()
    with page.expect_response("**/moves"):
        button(page, "Red").click()
        until(lambda: page.wait_for_timeout(10) or host.get()["decision"] == 1)
        page.clock.fast_forward(1500)
    expect(page.locator(".log")).to_contain_text("You said red")
    assert host.get()["decision"] == 1


def test_the_tab_says_when_it_is_your_turn(server, sit):
    host, guest = two_at_a_table(server, "color-game")
    page = sit(guest)
    expect(page).to_have_title("Color Game – Facedown")
    host.move()
    expect(page).to_have_title("● Your turn – Color Game")


def test_the_tv_shows_no_hand_even_in_a_browser_that_holds_a_seat(server, visit):
    host, _ = two_at_a_table(server, "pickle")
    page = visit(f"{server.url}/#/t/{host.code}/tv", host)
    expect(page.locator(".board [data-card]")).to_have_count(6)
    expect(page.locator(".board button")).to_have_count(0)


def test_a_seat_moves_to_another_device(server, sit, visit):
    _, guest = two_at_a_table(server, "pickle")
    phone = sit(guest)
    button(phone, "Table menu").click()
    button(phone, "Move to another device").click()
    tablet = visit(phone.url)
    button(tablet, "Table menu").click()
    button(tablet, "I have a seat code").click()
    tablet.get_by_label("Seat code").fill(phone.locator(".ticket").inner_text())
    button(tablet, "Take my seat").click()
    expect(tablet.locator(".hand")).to_have_attribute("aria-label", "Your hand")
    assert tablet.locator(".hand").inner_html() == phone.locator(".hand").inner_html()


def test_a_bot_stands_in_and_the_seat_is_taken_back(server, sit):
    host, guest = two_at_a_table(server, "color-game")
    page = sit(host)
    button(page, "Red").click()
    button(page, "Let a bot play for Ben").click()
    expect(page.locator(".log")).to_contain_text("Ben said")
    returning = sit(guest)
    button(returning, "Take my seat back").click()
    expect(page.get_by_role("img", name="connected")).to_be_visible()


@pytest.mark.slow
def test_a_link_is_copied_over_plain_http(tmp_path, visit):
    with Server(tmp_path, *QUICK, "--public-url", "http://room.example") as server:
        host = server.open("pickle")
        page = visit(f"http://room.example:{server.port}/#/t/{host.code}")
        assert not page.evaluate("isSecureContext")
        take_a_seat(page, "Ben")
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        button(page, "Copy").click()
        expect(page.get_by_role("alert")).to_have_text("The link is copied.")


@pytest.mark.slow
@pytest.mark.skipif(not NGINX, reason="nginx is not installed, so a public room is untested.")
def test_a_page_outlives_its_server_and_waits_for_the_database(postgres, tmp_path, visit):
    with (
        type(postgres)() as database,
        Server(tmp_path, *QUICK, db=database.new_database()) as first,
        Nginx.in_front_of(tmp_path, [first.port, port := free_port(), free_port()]) as nginx,
    ):
        page = visit(nginx.url)
        button(page, "Play Lucky-o").click()
        tap_on([page], taps=1)
        expect(page.locator(".log li")).to_have_count(2)
        with Server(tmp_path, *QUICK, port=port, db=first.db):
            first.stop()
            tap_on([page], taps=1)
            expect(page.locator(".log li")).to_have_count(3, timeout=15_000)
            database.stop()
            expect(page.locator(".trouble")).to_contain_text("Reconnecting…")
            tap_on([page], taps=1)
            database.start()
            expect(page.locator(".log li")).to_have_count(4, timeout=15_000)
            expect(page.locator(".trouble")).to_have_count(0, timeout=15_000)
