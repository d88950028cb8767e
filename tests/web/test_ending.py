"""The end of a game, as a player, a spectator and a shared device see it."""

import pytest
from playwright.sync_api import expect

from tests.support.server import play_out

from .steps import bare_page, button


def finished(server):
    ada = server.open("water-sharks", 2)
    ben = ada.join("Ben")
    ada.post("start")
    return ada, ben, play_out(ada, ben)


def review_of(client, seat):
    record = client.request("GET", "record").content
    path, report = f"/api/records/review?seat={seat}", {"pending": 1}
    while report["pending"]:
        report = client.server.http.post(path, content=record).json()
    return report


@pytest.mark.slow
def test_it_appears_at_once_and_is_filled_in_from_the_review(server, visit, share):
    ada, ben, last = finished(server)
    page = visit(server.url, ben)
    page.route("**/records/review*", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/#/t/{ben.code}")
    expect(page.locator(".verdict")).to_contain_text(ben.get()["verdict"])
    button(page, "Look again").click()
    expect(page.locator(".fortune")).to_contain_text(review_of(ben, 1)["words"]["fortune"])
    winner = last["view"]["winners"][0]
    named = review_of(ada, winner)["words"]["fortune_named"]
    for page in (visit(f"{server.url}/#/t/{ada.code}"), share([ada, ben])):
        expect(page.locator(".fortune")).to_contain_text(named)
        expect(page.locator(".ending h2")).to_have_text(f"{('Ada', 'Ben')[winner]} wins")


def test_each_reader_is_told_how_it_was_won(server, visit):
    page = bare_page(server, visit)

    def told(view, seat, *events):
        return page.evaluate(
            """async ([view, seat, events]) => {
              const { finishOf } = await import("/js/games/endings.js");
              const name = (each) => (each === seat ? "You" : ["Ada", "Ben", "Cy"][each]);
              return finishOf(view, { seat, name, events })?.words;
            }""",
            [view, seat, events],
        )

    seats = [{"hand_size": n, "up": [None] * 3, "down": [2] * bool(n)} for n in (0, 4, 1)]
    pickle, out = {"game": "pickle", "out": [0], "seats": seats}, {"kind": "out"}
    blind, pair = {"kind": "flip", "cards": ["8H"]}, {"kind": "play", "cards": ["KH", "KS"]}
    assert told(pickle, 0, blind, out) == (
        "You turned the last card blind: an 8, and it fit. Cy had 2 cards to go."
    )
    assert told(pickle, 1, pair, out) == "Ada went out on a pair of kings. You had 5 cards to go."
    assert told(pickle, 0, pair, {"kind": "stalemate"}) is None
    colors = {"game": "color-game", "players": 3, "scores": [7, 11, 9], "winners": [1]}
    assert told(colors, 0) == "You kept 7."
    assert told(colors, None) == "Cy came next, with 9."
