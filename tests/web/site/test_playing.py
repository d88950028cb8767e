"""The static site plays everything, with the network cut after the first visit."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import facedown
from facedown.analysis.odds import odds
from tests.support.browser import tap_on
from tests.web.steps import ask, button, draw_from_the_fan, kept_by, play_through, start_a_group

pytestmark = pytest.mark.slow

NEEDS_A_SERVER = re.compile("on a computer")


def test_every_game_is_played_to_its_end_with_a_hint_and_a_review(offline):
    page = offline
    for info in facedown.GAMES.values():
        button(page, f"Play {info.name}").click()
        page.wait_for_selector(".yours")
        if info.id == "guess-that-card":  # Until then, a hint would give the card away.
            draw_from_the_fan(page)
        button(page, "Hint").click()
        expect(page.locator(".prompt")).to_contain_text("Hint: ")
        if info.id == "right-or-wrong":  # Tapping blindly, it takes hundreds of rounds.
            tap_on([page], taps=10)
            play_through(page)
        tap_on([page])
        assert facedown.loads(json.dumps(ask(page, "tables/CODE/record"))).over
        page.get_by_role("link", name="Review").click()
        expect(page.locator(".review")).to_contain_text("and luck", timeout=60_000)
        page.get_by_role("link", name="Facedown").click()
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".past li")).to_have_count(7)


def test_pickles_expert_plays_in_the_app(offline):
    page = offline
    button(page, "Pickle options").click()
    page.get_by_label("Bots").last.select_option("expert")
    button(page, "Deal").click()
    page.wait_for_selector(".yours")
    tap_on([page], taps=8)
    now = ask(page, "tables/CODE")
    assert [each["bot"] for each in now["table"]["seats"]] == [None, "expert", "expert"]
    assert now["table"]["notice"] is None
    assert now["view"]["stock"] < 52 - 3 * 11 - 3


def test_a_group_plays_and_finds_its_names_next_week(offline):
    page = start_a_group(offline, "Margaret, José")
    button(page, "Red").click()
    button(page, "More").click()
    button(page, "Finish the game now").click()
    button(page, "Finish").click()
    expect(page.locator(".results")).to_contain_text("José")
    button(page, "Play again").click()
    page.reload()
    expect(page.locator(".attendance li")).to_have_text(["Margaret", "José"])
    page.get_by_label("Language").select_option("nl")
    page.locator("[lang=nl] [href$='/records']").click()
    expect(page.locator(".people li")).to_contain_text("2 personen")
    page.go_back()
    page.locator("select[data-key=language]").select_option("en")
    page.get_by_role("link", name="People").click()
    assert "Margaret" in kept_by(page)
    for name in ("Change: Margaret", "Delete"):
        button(page, name).click()
    button(page, "Delete").last.click()
    expect(page.locator(".people li")).to_have_count(1)
    assert ("José" in kept_by(page), "Margaret" in kept_by(page)) == (True, False)


def test_a_device_is_passed_round_and_what_needs_a_server_says_so(offline):
    page = offline
    expect(page.get_by_label("Table code")).to_have_count(0)
    button(page, "Water Sharks with friends").click()
    source = page.get_by_role("dialog").get_by_role("link", name="Facedown")
    expect(source).to_have_attribute("href", "https://source.example/facedown")
    page.get_by_label("Who is playing?").fill("Ada and Ben")
    button(page, "Deal").click()
    tap_on([page])
    expect(page.locator(".ending h2")).to_contain_text(re.compile("(Ada|Ben) wins"))
    button(page, "Play again").click()
    button(page, "Table menu").click()
    expect(button(page, "Share")).to_have_count(0)
    button(page, "End the game").click()
    button(page, "End the game").last.click()
    button(page, "Add a bot").click()
    button(page, "Deal for 3 players").click()
    page.wait_for_selector(".board")


def test_the_reference_games_come_out_the_same_in_pyodide(offline):
    lines = (Path(__file__).parents[2] / "fixtures/reference-games.jsonl").read_text().splitlines()
    ends = offline.evaluate(
        """async (lines) => {
          const { request } = await import(new URL("js/transport.js", document.baseURI));
          const ends = [];
          for (const line of lines) {
            const { frames } = await request("records/replay?seat=0", { body: JSON.parse(line) });
            const { winners, scores } = frames.at(-1).view;
            const mine = frames.filter(({ seat }) => seat === 0);
            ends.push([winners, scores, mine.map(({ view }) => view.legal.length)]);
          }
          return ends;
        }""",
        lines,
    )
    for end, game in zip(ends, map(json.loads, lines), strict=True):
        turns = zip(game["moves"], game["choices"], strict=True)
        assert end == [game["winners"], game["scores"], [n for (seat, _), n in turns if seat == 0]]


def figures(found):
    return {figure["id"]: figure["value"] for figure in found["figures"]}


def test_odds_and_the_heads_up_expert_are_those_of_the_real_solvers(offline):
    page = offline
    for asked in [
        *({"game": game} for game in facedown.GAMES),
        {"game": "lucky-o", "options": {"bonus": "stock"}},
        {"game": "guess-that-card", "options": {"chips": 4}},
        {"game": "blackwidowstar", "cards": "4c 7h"},
    ]:
        assert figures(ask(page, "odds", asked)) == pytest.approx(figures(odds(**asked)))
    unprepared = ask(page, "odds", {"game": "guess-that-card", "options": {"bet": 3}})
    assert NEEDS_A_SERVER.search(unprepared["charts"][-1]["text"])

    button(page, "Guess That Card options").click()
    page.get_by_label("Players").select_option("2")
    page.get_by_label("Bots").last.select_option("expert")
    button(page, "Deal").click()
    page.wait_for_selector(".yours")
    wanted = facedown.advise(facedown.View.from_json(ask(page, "tables/CODE")["view"]))
    given = ask(page, "tables/CODE/advice")["advice"]
    assert {each["move"]: each["weight"] for each in given} == pytest.approx(
        {each.move: each.weight for each in wanted}
    )
    assert given[0]["value"] == pytest.approx(wanted[0].value)
    tap_on([page])

    page.goto(page.url.split("#")[0] + "#/odds/water-sharks")
    button(page, "10 games").click()
    expect(button(page, "Download CSV")).to_be_visible()
