"""Things that people do on the page, which several tests need."""

import json

from playwright.sync_api import expect

import facedown
from tests.support.server import Client, until


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def draw_from_the_fan(page):
    button(page, "Draw a card").click()


def client_of(server, page):
    """The seat that a page holds, to be played from outside it."""
    ((code, seat),) = json.loads(page.evaluate("localStorage['facedown.seats']")).items()
    return Client(server, code, seat["token"])


def bare_page(server, visit):
    """A page that can import the room's modules, without the time that the home page takes."""
    return visit(f"{server.url}/css/base.css")


def start_a_group(page, names):
    page.get_by_role("link", name="Play cards with a group").click()
    page.get_by_label("Who is playing?").fill(names)
    button(page, "Start the game").click()
    expect(button(page, "Red")).to_be_visible()
    return page


def pausing(page, milliseconds):
    """From now on, each press comes this long after the last."""
    page.evaluate("ms => { window.pauseMs = ms }", milliseconds)
    return page


def stop_the_clock(page):
    """Stopping it makes it jump, which would time out any request of a table that is loading."""
    page.wait_for_selector(".board .card")
    page.clock.install(time=0)
    page.clock.pause_at(1000)


def hurry_until(page, locator):
    """Move the page's installed clock on, a little at a time, until this is in sight."""
    until(lambda: page.clock.run_for(250) or locator.is_visible())


def pass_round(page, game, names="Ada and Ben"):
    button(page, f"{game} with friends").click()
    page.get_by_label("Your name").or_(page.get_by_label("Who is playing?")).wait_for()
    if page.get_by_label("Your name").count():
        button(page, "Or pass this device round").click()
    page.get_by_label("Who is playing?").fill(names)
    button(page, "Deal").click()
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


def kept_by(page):
    """All that the browser holds for the page, as text."""
    return page.evaluate(
        """async () => {
          const got = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
          const all = [{ ...localStorage }, { ...sessionStorage }];
          for (const { name } of await indexedDB.databases()) {
            const database = await got(indexedDB.open(name));
            for (const store of database.objectStoreNames)
              all.push(await got(database.transaction(store).objectStore(store).getAll()));
            database.close();
          }
          return JSON.stringify(all);
        }"""
    )
