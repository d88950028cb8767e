"""The guessing games' tables keep their inventors' touches, and hold up the card that decides."""

from itertools import count

import pytest
from playwright.sync_api import expect

import facedown
from tests.support.seeded import seeded_table
from tests.support.server import play_out

from .steps import button, stop_the_clock


def cards_of(locator):
    return locator.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def played(game, seed, moves, players=None):
    made = facedown.new(game, players, seed=seed)
    for move in moves:
        made.play(made.to_act[0], move)
    return made.view(0)


@pytest.mark.slow
def test_a_card_is_nowhere_until_it_is_drawn_from_the_fan_and_then_it_stays(server, sit):
    ada, ben = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"])
    ada.move("bet 2")
    page, held = sit(ben), ben.get()["view"]["card"]
    expect(page.locator(".pod")).to_contain_text("Bet")
    expect(page.locator(".board [data-card], .rank-line .held")).to_have_count(0)
    expect(page.locator(".log")).not_to_contain_text("You drew")
    page.locator(".fan.spread .card").last.click()
    expect(page.locator(".log")).to_contain_text("You drew")
    page.reload()
    expect(page.locator(".own .card")).to_have_attribute("data-card", held)
    assert ben.get()["decision"] == 0

    button(page, "Call 2").click()
    expect(page.locator(".rank-line .sought")).to_have_text(
        played("guess-that-card", 1, ["bet 2", "call"], 2).last.mystery.rank
    )
    expect(page.locator(".fan.spread")).to_be_visible()
    expect(page.locator(".log li", has_text="You drew")).to_have_count(1)


def test_the_color_games_misses_lie_face_up_under_the_deck_the_latest_lowest(server, sit):
    (ada,) = seeded_table(server, "color-game", 1, ["Ada"])
    deck = facedown.new("color-game", 1, seed=1)
    for _ in range(3):
        deck.play(0, "red")
    first, second, third = (event["cards"][0] for event in deck.events(0)[1:])
    wrong = {"red": "black", "black": "red"}
    for move in (wrong[first.color], second.color, wrong[third.color]):
        ada.move(move)
    page = sit(ada)
    expect(page.locator(".missed")).to_have_count(2)
    assert cards_of(page.locator(".missed")) == [third, first]
    assert cards_of(page.locator(".own .card")) == [second]


def test_two_aces_are_shown_one_high_and_one_low(server, sit):
    def two_aces(seed):
        last = played("right-or-wrong", seed, ["above 1"]).last
        return last.card.rank == last.face_up[0].rank == "A"

    (ada,) = seeded_table(
        server, "right-or-wrong", next(filter(two_aces, count())), ["Ada"], target=1
    )
    page = sit(ada)
    stop_the_clock(page)
    page.locator("[data-move='above 1']").click()
    expect(page.locator(".ribbon")).to_have_text("For the game")
    expect(page.locator(".counted, .ending")).to_have_count(0)
    page.locator(".veil").click()
    expect(page.locator(".above .counted")).to_have_text("14high")
    expect(page.locator(".between .counted")).to_have_text("1low")


def test_lucky_os_ladder_shows_the_climb(server, sit):
    moves = ["suit H"] * 45
    seed = next(n for n in count() if len(played("lucky-o", n, moves).face_up) == 13)
    (ada,) = seeded_table(server, "lucky-o", seed, ["Ada"])
    for move in moves:
        ada.move(move)
    page = sit(ada)
    expect(page.locator(".title-rungs li")).to_have_count(6)
    expect(page.locator("[aria-current=step]")).to_have_text("10 Mr. O’QuiteLucky")
    expect(page.locator(".climb .caption")).to_have_text("7 more to Mr. O’Lucky")


def test_the_days_practice_is_counted_from_finished_games_and_begins_again_at_midnight(server, sit):
    (ada,) = seeded_table(server, "blackwidowstar", 1, ["Ada"])
    page = sit(ada)
    practice = page.locator(".patience .caption")
    expect(button(page, "Name hearts")).to_be_visible()
    expect(practice).to_have_text("")
    page.goto(f"{server.url}/css/base.css")
    play_out(ada)
    page.go_back()
    expect(practice).to_have_text("Practiced once today")
    button(page, "Play again").click()
    expect(button(page, "Name hearts")).to_be_visible()
    expect(practice).to_have_text("Practiced once today")
    page.clock.set_fixed_time(page.evaluate("Date.now() / 1000") + 25 * 3600)
    button(page, "Name hearts").click()
    expect(practice).to_have_text("")


def test_a_shark_bites_each_wrong_call_and_no_other(server, sit):
    ada, ben = seeded_table(server, "water-sharks", 4, ["Ada", "Ben"])
    for place, card in enumerate(ben.get()["view"]["hand"], 1):
        ben.move(f"lower {card} {place}")
    for place, card in enumerate(ada.get()["view"]["hand"], 1):
        ada.move(f"higher {card} {place}")
    mine = ada.get()["view"]["shown"][0]
    calls = zip(mine["calls"], mine["right"], strict=True)
    wrong = [call.split()[1] for call, right in calls if not right]
    assert 0 < len(wrong) < len(mine["calls"])
    page = sit(ada)
    expect(page.locator(".own .bitten")).to_have_count(len(wrong))
    assert cards_of(page.locator(".own .bitten")) == wrong
