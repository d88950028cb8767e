"""Pickle's moments look like what they are, tell nothing early, and can be hurried."""

import pytest
from playwright.sync_api import expect

from . import moments


@pytest.mark.parametrize(
    ("wanted", "options", "words"),
    [
        (moments.ten, {}, "The 10 clears"),
        (moments.four, {}, "Four "),
        (moments.reversal, {"jokers": True}, "Reversed"),
        (moments.big_pickup, {}, " cards"),
    ],
)
@pytest.mark.slow
def test_a_moment_has_its_own_words(server, sit, wanted, options, words):
    (ada, *_), move = moments.table_before(server, wanted, 3, **options)
    page = sit(ada)
    page.wait_for_selector(".yours")
    ada.move(move)
    expect(page.locator(".ribbon")).to_contain_text(words)


def test_the_last_card_is_held_face_down_and_nothing_tells_until_it_turns(server, sit):
    (ada, _), move = moments.table_before(server, moments.winning_flip)
    page = sit(ada)
    page.wait_for_selector(".yours")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.locator(f"[data-move='{move}']").click()
    expect(page.locator(".ribbon")).to_contain_text("The last card")
    assert ada.get()["over"]
    expect(page.locator(".ending")).to_have_count(0)
    expect(page.locator(".held-card .card")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator(".ending")).to_contain_text("You win")
