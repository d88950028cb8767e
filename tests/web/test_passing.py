"""Pass-and-play: on one device, nobody sees another's cards."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import facedown
from tests.games.sight_lines import seen_after_each_move
from tests.support.browser import tap_on
from tests.support.seeded import moves_made, seeded_table
from tests.support.server import until

from .steps import button, draw_from_the_fan, pass_round

# Every card that the page holds in any form, now and at any moment since it was last asked.
SPY = """() => {
  const ranks = { jack: "J", queen: "Q", king: "K", ace: "A" };
  const suits = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
  const forms = /\\b(10|[2-9JQKA]|jack|queen|king|ace)(?:([CDHS])\\b|([♣♦♥♠])| of (c|d|h|s)(?:lub|iamond|eart|pade)s)/g;
  const held = () => {
    const body = document.body.cloneNode(true);
    // The sample is the whole deck being loaded in order.
    for (const each of body.querySelectorAll(".sample")) each.remove();
    return [...body.outerHTML.matchAll(forms)].map(
      ([, rank, letter, sign, word]) => (ranks[rank] ?? rank) + (letter ?? suits[sign] ?? word.toUpperCase()));
  };
  let ever = [];
  const watched = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => ever.push(...held())).observe(document.body, watched);
  window.report = (events) => document.querySelector(".log").dataset.newest === String(events)
    && [[...new Set(ever.splice(0))], held()];
}"""
CHOICES = ".board .playable, .next .actions button:enabled"
SETTLED = f"""() => !document.querySelector(".sent")
  && document.querySelector(".ending, .next.yours, [data-key=uncover], [data-key=go-on]")
  && Math.max(1, document.querySelectorAll("{CHOICES}").length)"""

# In the first two, whoever ends a deal is the first to move in the next.
GAMES = [
    ("guess-that-card", 1, 2, 0, {"hands": 2}),
    ("water-sharks", "tie", 2, 0, {}),
    ("pickle", 1, 2, 1, {}),
    ("color-game", 1, 2, 1, {}),
]
MORE_GAMES = [
    ("guess-that-card", 1, 3, 0, {"hands": 3}),
    ("guess-that-card", 2, 2, 1, {"hands": 3, "betting": "no-limit", "chips": 8}),
    ("guess-that-card", "duel", 2, 0, {"hands": 2}),
    ("water-sharks", "tie", 3, 0, {}),
    ("water-sharks", 2, 2, 1, {}),
    ("pickle", 2, 2, 0, {"skip_card": "8", "jokers": True, "opener": "lowest-card"}),
]
GAMES += [pytest.param(*game, marks=pytest.mark.slow) for game in MORE_GAMES]


def seed_with(kind, game, players, **options):
    """The first seed in which always making the first move leads to such an event."""
    for seed in range(1000):
        played = facedown.new(game, players, options, seed=seed)
        while not played.over:
            played.play(seat := played.to_act[0], played.legal(seat)[0])
        if any(event["kind"] == kind for event in played.events(None)):
            return seed
    raise AssertionError(kind)


def turn_goes_on(game, seat, moves, events):
    """Since so many moves and events, only this seat has moved, and nothing was shown or dealt."""
    kinds = {event["kind"] for event in game.events(None, events)}
    in_turn = all(mover == seat for mover, _ in game.moves[moves:])
    return seat in game.to_act and in_turn and not kinds & {"deal", "showdown", "show", "throws"}


@pytest.mark.parametrize(("game", "seed", "people", "bots", "options"), GAMES)
def test_the_page_never_holds_a_card_that_whoever_has_it_may_not_know(
    server, share, game, seed, people, bots, options
):
    luck, seed_kind = Random(seed) if isinstance(seed, int) else None, seed
    seed = seed if luck else seed_with(seed, game, people, **options)
    names = ["Ada", "Ben", "Cy"][:people]
    clients = seeded_table(server, game, seed, names, bots, **options)
    page = share(clients, reduced_motion="no-preference")
    page.evaluate(SPY)
    played = facedown.new(game, people + bots, options, seed=seed)
    holder, allowed, secrets_seen = None, set(), 0

    def known(seat):
        # When one move settles two hands, the state keeps only the second one's showdown.
        shown = [event["cards"] for event in played.events(None) if event["kind"] == "showdown"]
        return {card for _, card in seen_after_each_move(played.record(), seat)[-1]}.union(*shown)

    def catch_up():
        page.evaluate("document.querySelector('button.fan')?.click()")  # The log waits for a draw.
        choices = page.evaluate(SETTLED)
        for move in moves_made(clients[0])[len(played.moves) :]:
            played.play(*move)
        cards = choices and page.evaluate("events => report(events)", played.event_count)
        return cards and (choices, map(set, cards))

    for _ in range(14 if game in ("pickle", "color-game") else 200):
        before = len(played.moves), played.event_count
        choices, (ever, now) = until(catch_up)
        if holder is not None and not turn_goes_on(played, holder, *before):
            holder = None
        assert now <= known(holder)
        assert ever <= known(holder) | allowed
        allowed, secrets_seen = known(holder), secrets_seen + len(now - known(None))
        if page.locator(".ending").count():
            break
        first = holder if seed_kind == "duel" else 0  # The two must not throw alike for ever.
        target = page.locator(CHOICES).nth(luck.randrange(choices) if luck else first or 0)
        if not luck and (usual := page.locator(".next .primary:enabled")).count():
            target = usual
        pressed = target.evaluate("target => (target.click(), target.textContent)")
        if uncovering := re.match(r"I'm (\w+)", pressed):
            holder = names.index(uncovering[1])
            page.wait_for_selector(".next.yours")
        elif pressed == "Confirm":  # It makes several moves.
            page.wait_for_selector(".next.yours", state="detached")
    assert bool(secrets_seen) == (game != "color-game")
    assert played.over or game in ("pickle", "color-game")


@pytest.mark.slow
def test_a_showdown_waits_for_a_tap_even_through_a_reload_and_hides_a_folded_card(server, share):
    clients = seeded_table(server, "guess-that-card", 1, ["Ada", "Ben", "Cy"])
    page = share(clients)
    page.clock.install()
    for name, move in (("Ada", "Bet 2"), ("Ben", "Call 2"), ("Cy", "Fold")):
        button(page, f"I'm {name}: show my cards").click()
        draw_from_the_fan(page)
        button(page, move).click()
    for look_away in (lambda: page.clock.run_for(4500), page.reload):
        expect(button(page, "Next hand")).to_be_visible()
        look_away()
        expect(button(page, "Next hand")).to_be_visible()
        expect(page.locator(".board [data-card]")).to_have_count(3)
    button(page, "Next hand").click()
    page.reload()
    expect(button(page, "I'm Ben: show my cards")).to_be_visible()
    expect(page.locator(".board [data-card]")).to_have_count(0)


@pytest.mark.slow
def test_a_hand_is_covered_when_the_device_is_put_down_or_an_answer_is_lost(server, share):
    page = share(seeded_table(server, "guess-that-card", 1, ["Ada", "Ben"]))
    button(page, "I'm Ada: show my cards").click()
    draw_from_the_fan(page)
    expect(page.locator(".board [data-card]")).to_have_count(1)
    page.evaluate("""Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"))""")
    expect(page.locator(".board [data-card]")).to_have_count(0)

    lost = []

    def lose_bens_showdown(route):
        def relay(text):
            if '"seat":1,"decision"' in text and '"showdown"' in text and not lost:
                return lost.append(text)
            return route.send(text)

        route.connect_to_server().on_message(relay)

    page.route_web_socket(re.compile("/live"), lose_bens_showdown)
    page.clock.install()
    page.reload()
    for name in ("Ada", "Ben"):
        button(page, f"I'm {name}: show my cards").click()
        if name == "Ben":
            draw_from_the_fan(page)
        button(page, "Check").click()
    until(lambda: page.wait_for_timeout(10) or lost)
    page.clock.fast_forward(1500)
    expect(button(page, "Next hand")).to_be_visible()
    expect(page.locator(".log")).not_to_contain_text("You drew")
    for name in ("Next hand", "I'm Ben: show my cards", "Draw a card"):
        button(page, name).click()
    button(page, "Check").wait_for()
    page.evaluate("WebSocket.prototype.send = () => {}; fetch = () => new Promise(() => {}); 0")
    button(page, "Check").click()
    page.clock.fast_forward(1000)
    expect(page.locator(".prompt")).to_have_text("One moment…")
    expect(page.locator(".board [data-card]")).to_have_count(0)


@pytest.mark.slow
def test_removing_one_person_keeps_the_others_and_somebody_else_can_sit_down(server, visit):
    page = pass_round(visit(server.url), "Pickle", "Ada, Ben, Cy")
    button(page, "Table menu").click()
    for name in ("More for Ada", "Remove from the table", "Remove"):
        button(page, name).click()
    button(page, "I'm Ben: show my cards").wait_for()  # Removing the host takes two requests.
    page.reload()
    for name in ("Ben", "Cy"):
        button(page, f"I'm {name}: show my cards").click()
        button(page, "Ready").click()
    button(page, "Table menu").click()
    button(page, "End the game").click()
    button(page, "End the game").last.click()
    page.get_by_label("Another player's name").fill("Di")
    page.route("**/seats", lambda route: route.fetch() and route.abort(), times=1)
    button(page, "Add").click()
    expect(page.locator("#toast")).to_contain_text("isn't answering")
    button(page, "Add").click()
    expect(page.get_by_label("Another player's name")).to_have_value("")
    button(page, "Deal for 3 players").click()
    page.reload()
    for name in ("Ben", "Cy", "Di"):
        button(page, f"I'm {name}: show my cards").click()
        button(page, "Ready").click()


@pytest.mark.slow
def test_a_shared_device_finishes_a_game_and_deals_again(server, visit):
    page = pass_round(visit(server.url), "Color Game")
    tap_on([page])
    expect(page.locator(".ending h2")).to_contain_text(re.compile("Ada|Ben|A shared win"))
    button(page, "Play again").click()
    expect(page.locator(".prompt")).to_contain_text("Ben: Is the next card")
