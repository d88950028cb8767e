"""The deal of the day, in the served room. tests/web/site has it in the static site."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.server import play_out, until

from .steps import ask, button, client_of


def finished(game_id, day):
    game = facedown.new(game_id, seed=f"{game_id} {day}")
    while not game.over:
        game.play(0, game.legal(0)[0])
    return json.loads(game.record().to_json()) | {"day": day}


@pytest.mark.slow
def test_todays_deal_is_played_copied_and_passed_to_a_friend_in_another_time_zone(server, visit):
    now = datetime(2027, 2, 28, 20, tzinfo=UTC)
    page = visit(
        "about:blank",
        timezone_id="Pacific/Auckland",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page.clock.set_fixed_time(now)
    page.goto(server.url)
    page.get_by_role("link", name="Today's deal of Lucky-o").click()
    button(page, "Play this deal").click()
    page.wait_for_selector(".board")
    page.go_back()
    page.get_by_role("link", name="Go on with it").click()
    score = play_out(client_of(server, page))["view"]["scores"][0]
    decks = ask(page, "tables/CODE/record")["decks"]
    page.get_by_role("link", name="Streak and sharing").click()
    button(page, "Copy my result").click()
    link = f"{server.url}/#/deal/lucky-o/2027-03-01"
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Facedown: Lucky-o, 2027-03-01\n{score} cards\n{link}"

    friend = visit("about:blank", timezone_id="America/Los_Angeles")
    friend.clock.set_fixed_time(now)
    friend.goto(link)
    button(friend, "Play this deal").click()
    friend.wait_for_selector(".board")
    play_out(client_of(server, friend))
    assert ask(friend, "tables/CODE/record")["decks"] == decks
    for day, words in (("2027-03-05", "Come back then"), ("2027-02-30", "mistyped")):
        friend.goto(link.replace("2027-03-01", day))
        expect(friend.locator("main")).to_contain_text(words)


def test_a_streak_counts_days_played_on_their_day_won_or_lost(server, visit, tmp_path):
    def at(text):
        return datetime.fromisoformat(f"2027-{text}Z").timestamp() * 1000

    played = {
        "03-25": "03-25T12:00",
        "03-26": "03-29T12:00",  # Caught up with afterwards.
        "03-27": "03-27T23:00",
        "03-28": "03-29T00:30",  # In the small hours, on the day that the clocks changed.
        "03-29": "03-29T12:00",
    }
    games = [
        {"at": at(when), "seat": 0, "record": finished("blackwidowstar", f"2027-{day}")}
        for day, when in played.items()
    ]
    forged = finished("blackwidowstar", "2027-01-01") | {"day": "2027-03-30"}
    games.append({"at": at("03-30T09:00"), "seat": 0, "record": forged})
    (tmp_path / "a.json").write_text(
        json.dumps({"kind": "facedown-games", "format": 1, "games": games})
    )
    page = visit(f"{server.url}/#/games", timezone_id="Europe/London")
    page.get_by_label("Import").set_input_files(tmp_path / "a.json")
    expect(page.locator(".report")).to_have_text("Added 6 games.")
    for now, days in (("03-30T12:00", 3), ("03-31T12:00", 0)):
        page.clock.set_fixed_time(at(now) / 1000)
        page.goto(f"{server.url}/#/")
        page.get_by_role("link", name="Today's deal of Blackwidowstar").click()
        expect(page.locator(".headlines li")).to_have_text(
            [f"{days}Days in a row", "5Deals played"]
        )
    expect(page.locator(".calendar .played")).to_have_text(["25✓", "27✓", "28✓", "29✓"])
    page.get_by_role("link", name=re.compile("played later")).click()
    assert not re.search(
        "clubs|diamonds|hearts|spades", page.get_by_label("Your result").input_value()
    )
    button(page, "Month before").click()
    expect(page.locator(".calendar a")).to_have_count(28)


@pytest.mark.parametrize(
    ("game", "options", "day"),
    [
        ("pickle", {"hand_size": 4}, "2027-01-01"),
        ("color-game", {}, "2027-01-01"),
        ("right-or-wrong", {"target": 1}, "2027-01-01"),
        ("lucky-o", {}, "20270101"),
        ("lucky-o", {}, "today"),
    ],
)
def test_only_some_games_with_their_usual_options_have_a_deal_of_the_day(
    server, game, options, day
):
    assert server.open(game, **options).refusal("start", day=day) == (422, "bad_settings")


def test_a_days_deal_never_changes_and_the_next_game_is_not_it(server):
    host = server.open("right-or-wrong")
    dealt = host.post("start", day="2026-12-25")
    assert (dealt["table"]["day"], dealt["view"]["face_up"]) == (
        "2026-12-25",
        ["5S", "7D", "KC", "2C"],
    )
    play_out(host)
    assert host.post("start")["table"]["day"] is None


@pytest.mark.slow
def test_pickles_deal_is_finished_after_midnight_and_compared_with_the_experts(server, visit):
    page = visit("about:blank", timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2027, 1, 1, 23, 58, tzinfo=UTC))
    page.goto(f"{server.url}/#/deal/pickle")
    button(page, "Play this deal").click()
    page.wait_for_selector(".board")
    page.clock.set_fixed_time(datetime(2027, 1, 2, 0, 5, tzinfo=UTC))
    ada = client_of(server, page)
    experts = server.http.post("/api/daily/expert", json={"game": "pickle", "day": "2027-01-01"})
    page.goto(f"{server.url}/#/deal/pickle")
    for move in (move for seat, move in experts.json()["moves"] if seat == 0):
        ada.move(move)
    until(lambda: ada.get()["over"])
    page.route("**/daily/expert", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="Yesterday's deal").click()
    button(page, "Try again").click()
    expect(page.locator(".duel [role=status]")).to_have_text("Level with the expert.")
    link = f"{server.url}/#/deal/pickle/2027-01-01"
    shared = (
        rf"Facedown: Pickle, 2027-01-01\n(Won|Lost) by \d+ cards?\nLevel with the expert\n{link}"
    )
    assert re.fullmatch(shared, page.get_by_label("Your result").input_value())
    expect(page.locator(".tallies")).to_contain_text("1Day in a row")
    button(page, "Play it again for practice").click()
    expect(page.locator(".practice-tag")).to_be_visible()


def test_a_deal_that_was_practice_counts_for_no_streak_and_says_so(server, visit, tmp_path):
    record = finished("lucky-o", "2027-01-01") | {"practice": True, "local": "2027-01-01T12:00"}
    (tmp_path / "a.json").write_text(json.dumps(record))
    page = visit("about:blank", timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2027, 1, 1, 13, tzinfo=UTC))
    page.goto(f"{server.url}/#/games")
    page.get_by_label("Import").set_input_files(tmp_path / "a.json")
    expect(page.locator(".report")).to_have_text("Added 1 game.")
    page.goto(f"{server.url}/#/deal/lucky-o")
    expect(page.locator(".tallies")).to_contain_text("0Days in a row")
    assert "(practice)" in page.get_by_label("Your result").input_value()
