"""What the home page leads with, its ways in, and what it waits for."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import play_out, until

from .steps import button, client_of


def link(page, name):
    return page.get_by_role("link", name=name)


@pytest.mark.slow
def test_the_lead_follows_a_newcomer_from_the_lesson_to_the_days_deal(server, visit):
    page = visit(server.url)
    lead = page.locator(".home-lead .primary")
    expect(lead).to_have_attribute("href", "#/learn/pickle")
    expect(page.locator("[data-game=lucky-o]")).to_contain_text("About 3 minutes")
    expect(link(page, "The ladder")).to_contain_text("rung 1 of 8")
    button(page, "Just deal Pickle").click()
    page.wait_for_selector(".board .card")
    page.go_back()
    expect(lead).to_have_text("Go on with Pickle")
    lead.click()
    play_out(client_of(server, page))
    expect(page.locator(".verdict")).to_contain_text(
        re.compile(r"(went out on|blind:) .* had \d+ cards? to go|round and round")
    )
    link(page, "Other games").click()
    expect(lead).to_have_text("Today's Pickle")
    expect(link(page, "Daily puzzle")).to_have_attribute("href", "#/puzzle")
    button(page, "Invite").click()
    page.get_by_role("dialog").get_by_role("button", name="Water Sharks").click()
    expect(page.get_by_role("dialog", name="Water Sharks with friends")).to_be_visible()


def test_it_is_drawn_without_the_table_and_a_lost_script_is_fetched_again(server, visit):
    page, held = visit("about:blank"), []
    page.route("**/table/screen.js", lambda route, _: held.append(route), times=1)
    page.goto(server.url, wait_until="commit")
    expect(button(page, "Play Lucky-o")).to_be_visible()
    until(lambda: page.evaluate("0") or held)
    held[0].abort()
    button(page, "Play Lucky-o").click()
    expect(button(page, "Call hearts")).to_be_visible()
