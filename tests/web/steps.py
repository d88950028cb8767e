"""Things that people do on the page, which several tests need."""

import json

from playwright.sync_api import expect

import facedown
from tests.support.server import Client

STEADY_MS = 650


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def client_of(server, page):
    """The seat that a page holds, to be played from outside it."""
    ((code, seat),) = json.loads(page.evaluate("localStorage['facedown.seats']")).items()
    return Client(server, code, seat["token"])


def start_a_group(page, names):
    page.get_by_role("link", name="Play the Color Game with a group").click()
    page.get_by_label("Who is playing?").fill(names)
    button(page, "Start the game").click()
    expect(button(page, "Red")).to_be_visible()
    return page


def steadily(page):
    """Group mode ignores a press that comes hard on the last. This moves its clock on."""
    page.evaluate(
        "ms => { const now = performance.now.bind(performance); performance.now = () => now() + ms }",
        STEADY_MS,
    )
    return page


def ask(page, path, body=None):
    """A request through the page's own transport, from the seat that it used last."""
    return page.evaluate(
        """async ([path, body]) => {
          const { request } = await import(new URL("js/transport.js", document.baseURI));
          const { seats } = await import(new URL("js/storage.js", document.baseURI));
          const [code, seat] = seats()[0] ?? [];
          return request(path.replace("CODE", code), { token: seat?.token, body: body ?? undefined });
        }""",
        [path, body],
    )


def play_through(page):
    """Finish that seat's game with the medium bot's moves, with no drawing to wait for."""
    bot, now = facedown.bot("medium"), ask(page, "tables/CODE")
    while not now["over"]:
        move = bot.choose(facedown.View.from_json(now["view"]))
        now = ask(page, "tables/CODE/moves", {"move": move, "decision": now["decision"]})
    return now
