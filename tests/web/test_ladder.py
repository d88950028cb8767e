"""The ladder, and the progress that My games works out from kept records."""

import json

from playwright.sync_api import expect

import facedown
from facedown.bots.ladder import LADDERS
from tests.support.server import play_out

from .steps import bare_page, button, client_of


def played(seed, rival="pip", game="pickle", players=2, options=None, **fields):
    """A game as an export has it, and the game itself. The person is in seat 0."""
    game = facedown.new(game, players, options, seed=seed)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, facedown.bot(rival if seat else "easy", seed).choose(game.view(seat)))
    record = json.loads(game.record().to_json()) | {"bots": [None, *[rival] * (players - 1)]}
    return {"at": 1.7e12 + seed * 1e6, "seat": 0, "record": record | fields}, game


def ended(won, first_seed, *details, **more):
    games = (played(seed, *details, **more) for seed in range(first_seed, first_seed + 100))
    return next(kept for kept, game in games if (0 in game.winners) == won)


def bring_in(page, folder, games):
    file = folder / "games.json"
    file.write_text(json.dumps({"kind": "facedown-games", "format": 1, "games": games}))
    page.get_by_label("Import").set_input_files(file)
    expect(page.locator(".report")).to_have_text(f"Added {len(games)} games.")


def test_a_deal_that_was_lost_is_asked_for_again_against_the_same_rival(server, visit):
    page = visit(f"{server.url}/#/ladder")
    page.route("**/start", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        button(page, "Play Pip").click()
    page.wait_for_selector("#toast:not(:empty), .toast")
    button(page, "Play Pip").click()
    expect(page.locator(".board")).to_contain_text("Pip")


def test_one_tap_deals_against_the_next_rival_and_a_win_climbs_a_rung(server, visit):
    page = visit(f"{server.url}/#/ladder")
    expect(page.locator(".rung h3")).to_have_text([*LADDERS["pickle"].values()][::-1])
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth > 0)")
    button(page, "Play Pip").click()
    expect(page.locator(".plate:has(.rival-face) .name")).to_have_text("Pip")
    page.go_back()
    button(page, "Go on against Pip").click()
    page.wait_for_selector(".plate")
    mine = client_of(server, page)  # There is still only one table.
    page.goto("about:blank")
    while (last := play_out(mine))["view"]["winners"] != [last["seat"]]:
        mine.post("start", bots="pip", fill=False)
    page.goto(f"{server.url}/#/t/{mine.code}")
    expect(page.locator(".ending")).to_contain_text("Rung 1 of 8")
    button(page, "Next: Button").click()
    expect(page.locator(".plate:has(.rival-face) .name")).to_have_text("Button")
    page.evaluate("location.hash = '#/ladder'")
    expect(page.locator(".climbed h3")).to_contain_text(["Pip"])
    expect(page.locator(".spotlight button")).to_have_text("Go on against Button")


def test_only_a_fair_win_by_the_usual_rules_climbs_a_rung(server, visit, tmp_path):
    games = [
        ended(True, 0, "button"),
        ended(False, 100, "button"),
        ended(False, 200, "blaze"),
        ended(True, 300, "rusty", practice=True),
        ended(True, 400, "olive", stand_ins=[0]),
        ended(True, 500, "beatrix", options={"jokers": True}),
        ended(True, 600, "blaze", players=3),
        ended(True, 700, "pip", bots=None),
        ended(True, 800, "pip", players=6, practice=True),
    ]
    page = visit(f"{server.url}/#/games")
    bring_in(page, tmp_path, games)
    expect(page.locator(".past li", has_text="Practice")).to_have_count(2)
    expect(page.locator(".figures tbody tr").first.locator("td")).to_have_text(["4", "2 wins"])
    expect(page.locator(".earned", has_text="Full table")).to_have_count(0)
    expect(page.locator(".feats li", has_text="Top of the jar")).to_contain_text("1 of 8")
    page.get_by_role("link", name="You have beaten 1 of 8. Next: Blaze").click()
    expect(page.locator(".rung h3:has(small)")).to_have_text(
        ["Blaze won 0 of 1", "Button won 1 of 2"]
    )


def test_the_page_reads_feats_from_moves_as_the_rules_tell_them(server, visit):
    games, expected = [], []
    for seed in range(80):
        kept, game = played(seed, options={"free_pickup": seed % 2 == 0})
        mine = [event for event in game.events(0) if event["seat"] == 0]
        won, fits = 0 in game.winners, [e["fits"] for e in mine if e["kind"] == "flip"]
        games.append(kept | {"result": {"game": "pickle", "won": won}})
        expected.append([won and all(fits), won and all(e["kind"] != "pickup" for e in mine)])
    found = bare_page(server, visit).evaluate(
        """async (games) => {
          const [luck, clean] = (await import("/js/ladder/feats.js")).PICKLE_FEATS;
          return JSON.parse(games).map((game) => [luck.step(game), clean.step(game)]);
        }""",
        json.dumps(games),
    )
    assert found == expected
    assert {*map(tuple, found)} == {(False, False), (True, False), (True, True)}


def test_the_chart_of_costs_reviews_each_game_once(server, visit, tmp_path):
    games = [played(seed, "easy", "color-game")[0] for seed in range(2)]
    page = visit(f"{server.url}/#/games")
    bring_in(page, tmp_path, games)
    page.route("**/records/review*", lambda route: route.abort(), times=1)
    button(page, "Review 2 games").click()
    expect(page.locator(".costs")).to_contain_text("could not be reviewed")
    button(page, "Review 2 games").click()
    expect(page.locator(".costs rect")).to_have_count(2)
    reviews = [server.http.post("/api/records/review", json=g["record"]).json() for g in games]
    cost = -sum(each["skill"] for each in reviews) / sum(len(each["decisions"]) for each in reviews)
    assert cost > 0
    page.reload()
    expect(page.locator(".cost-summary b")).to_contain_text(f"{cost:.2f} ")
    expect(page.locator(".costs button")).to_have_count(0)
