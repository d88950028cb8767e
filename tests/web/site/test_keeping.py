"""The static site loses nothing: not to a reload, another tab, an update or a full disk."""

import json
import os
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from scripts.site.page import write_service_worker
from tests.support.browser import tap_on
from tests.support.site import settles
from tests.web.steps import ask, button, play_through
from tests.web.test_access import audit

pytestmark = pytest.mark.slow

UNSAVED = "it won't be saved"


def begin(page, game, moves):
    button(page, f"Play {game}").click()
    page.wait_for_selector(".yours")
    for made in range(moves):
        tap_on([page], taps=1)
        expect(page.locator(".log li")).to_have_count(made + 2)
    return page.locator(".board").aria_snapshot()


def another_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    settles(other, "")
    return other


def test_it_downloads_once_asks_nobody_else_and_can_be_installed(host, visit):
    page, asked = visit("about:blank"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script("navigator.storage.persist = async () => (window.persisting = true)")
    page.goto(host.url)
    settles(page)
    assert sum(size for _, size in host.sent) < 8e6
    assert len([path for path, _ in host.sent if path.endswith(".bin")]) == 3
    assert {url for url in asked if not url.startswith((host.url, "blob:", "data:"))} == set()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    for icon in json.loads(manifest["data"])["icons"]:
        width = page.evaluate(
            "async src => (await createImageBitmap(await (await fetch(src)).blob())).width",
            icon["src"],
        )
        assert icon["sizes"] == f"{width}x{width}"
    audit(page, ".site-status")
    begin(page, "Lucky-o", 1)
    assert page.evaluate("persisting")


def test_the_page_works_before_python_has_come_and_says_if_it_never_does(host, visit):
    page, held = visit("about:blank"), []
    page.context.route("**/wasm-*", lambda route, _: held.append(route))
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("link", name="Lucky-o rules").click()
    expect(page.locator("blockquote")).to_have_count(2)
    page.goto(f"{host.url}#/group")
    page.get_by_label("Who is playing?").fill("Ann, Bill")
    expect(page.locator(".attendance li")).to_have_count(2)
    button(page, "Start the game").click()
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("needs a connection")
    page.context.unroute("**/wasm-*")
    button(page, "Try again").click()
    page.goto(f"{host.url}#/")
    settles(page)


def test_a_reload_in_mid_game_comes_back_to_it_and_bots_go_on(offline):
    page = offline
    position = begin(page, "Lucky-o", 3)
    page.reload()
    settles(page)
    expect(page.locator(".log li")).to_have_count(4)
    assert page.locator(".board").aria_snapshot() == position
    page.get_by_role("link", name="All games").click()
    button(page, "Play Color Game").click()
    page.wait_for_selector(".yours")
    page.get_by_role("link", name="All games").click()
    ask(page, "tables/CODE/moves", {"move": "red", "decision": 0})
    page.reload()
    settles(page)
    page.get_by_role("link", name="Go on with Color Game").click()
    expect(page.locator(".log li")).to_have_count(5)


def test_later_starts_use_a_snapshot_deal_afresh_and_survive_its_damage(offline):
    page, seals = offline, set()
    spoil = """async () => {
      const cache = await caches.open("facedown snapshot /cards/");
      await cache.put((await cache.keys())[0], new Response(new Blob(["junk"]).stream().pipeThrough(new CompressionStream("gzip"))));
    }"""
    for damaged in (False, False, True):
        if damaged:
            page.evaluate(spoil)
        page.goto(page.url.split("#")[0])
        settles(page)
        begin(page, "Lucky-o", 1)
        seals.add(ask(page, "tables/CODE")["table"]["commitment"])
    assert len(seals) == 3


def test_two_tabs_that_move_at_once_make_one_game(offline):
    button(offline, "Play Color Game").click()
    offline.wait_for_selector(".yours")
    tabs = [offline, another_tab(offline)]
    tabs[1].wait_for_selector(".yours")
    for tab, move in zip(tabs, ("red", "black"), strict=True):
        tab.evaluate(
            """async (move) => {
              const { request } = await import(new URL("js/transport.js", document.baseURI));
              const [[code, { token }]] = Object.entries(JSON.parse(localStorage["facedown.seats"]));
              window.made = [];
              window.send = (decision) => request(`tables/${code}/moves`, { token, body: { move, decision } })
                .then(() => made.push([decision, move]), () => {});
              window.gun = new BroadcastChannel("gun");
              gun.onmessage = ({ data }) => send(data);
            }""",
            move,
        )
    for decision in range(13):
        tabs[0].evaluate("(n) => void new BroadcastChannel('gun').postMessage(n)", decision)
        for tab in tabs:
            expect(tab.locator(".log li")).to_have_count(5 + 4 * decision)
    moves = ask(offline, "tables/CODE/record")["moves"]
    answered = sorted(each for tab in tabs for each in tab.evaluate("made"))
    assert [move for _, move in answered] == [move for seat, move in moves if seat == 0]
    assert tabs[0].locator(".log").inner_text() == tabs[1].locator(".log").inner_text()


def publish(host, old, new):
    home = host.site / "js/screens/home.js"
    was = (host.site / "service-worker.js").stat().st_mtime
    assert old in home.read_text()
    home.write_text(home.read_text().replace(old, new))
    write_service_worker(host.site)
    # The host tells a changed file by its time, in whole seconds.
    later = max(time.time(), was) + 60
    for file in (home, host.site / "service-worker.js"):
        os.utime(file, (later, later))


def test_an_update_waits_for_the_player_and_keeps_the_game(app, host):
    page, look = app, "async () => (await navigator.serviceWorker.ready).update().then(() => {})"
    begin(page, "Lucky-o", 2)
    page.evaluate("window.undisturbed = true")
    host.sent.clear()
    publish(host, "games about", "newer games about")
    page.evaluate(look)
    expect(page.locator(".site-status")).to_contain_text("A new version is ready")
    expect(button(page, "Update")).to_be_hidden()
    assert {path.rpartition("/")[2] for path, _ in host.sent} == {"service-worker.js", "home.js"}
    tap_on([page], taps=1)
    expect(page.locator(".log li")).to_have_count(4)
    position, other = page.locator(".board").aria_snapshot(), another_tab(page)
    other.get_by_role("link", name="All games").click()
    expect(other.locator("h1")).to_contain_text("Seven games")
    button(other, "Update").click()
    expect(other.get_by_role("alert")).to_contain_text("other tabs")
    assert page.evaluate("undisturbed")
    page.close()
    host.stop()
    button(other, "Update").click()
    expect(other.locator("h1")).to_contain_text("Seven newer games")
    settles(other)
    other.get_by_role("link", name="Go on with Lucky-o").click()
    expect(other.locator(".log li")).to_have_count(4)
    assert other.locator(".board").aria_snapshot() == position


def test_a_half_uploaded_update_is_not_taken(app, host):
    publish(host, "games about", "newer games about")
    (host.site / "js/screens/home.js").write_text("throw new Error('half')")
    state = app.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
          return installing?.state ?? "redundant";
        }"""
    )
    assert state == "redundant"
    app.reload()
    expect(app.locator("h1")).to_contain_text("Seven games")


def test_a_full_disk_is_said_play_goes_on_and_all_is_saved_when_there_is_room(host, visit):
    page = visit("about:blank")
    devtools, origin = page.context.new_cdp_session(page), host.url.removesuffix("/cards/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(host.url)
    settles(page, "won't keep the games for use offline")
    begin(page, "Lucky-o", 2)
    expect(page.locator(".action-panel")).to_contain_text(UNSAVED)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tap_on([page], taps=1)
    expect(page.locator(".action-panel")).not_to_contain_text(UNSAVED)
    page.reload()
    expect(page.locator(".log li")).to_have_count(4, timeout=30_000)


def test_with_all_storage_refused_a_game_is_still_finished_and_exported(host, visit):
    refuse = """for (const name of ["indexedDB", "localStorage", "caches"])
      Object.defineProperty(globalThis, name, { get() { throw new DOMException("", "SecurityError") } });"""
    store = host.site / "js/offline/store.js"
    store.write_text(refuse + store.read_text())
    page = visit(host.url)
    begin(page, "Blackwidowstar", 1)
    expect(page.locator(".action-panel")).to_contain_text(UNSAVED)
    play_through(page)
    expect(page.get_by_role("alert")).to_contain_text("won't store games")
    page.goto(f"{host.url}#/games")
    expect(button(page, "Export")).to_be_enabled()


def test_an_export_opens_in_the_served_room_and_the_other_way_round(app, host, server, visit):
    pages = {host.url: app, f"{server.url}/": visit(server.url)}
    files = []
    for (url, page), game in zip(pages.items(), ("lucky-o", "blackwidowstar"), strict=True):
        page.goto(f"{url}#/deal/{game}")
        button(page, "Play this deal").click()
        page.wait_for_selector(".board")
        page.goto(f"{url}#/")
        play_through(page)
        page.goto(f"{url}#/games")
        with page.expect_download() as download:
            button(page, "Export").click()
        files.append(download.value.path())
    for (url, page), file in zip(pages.items(), reversed(files), strict=True):
        page.get_by_label("Import").set_input_files(file)
        expect(page.locator(".report")).to_have_text("Added 1 game.")
        for game in ("lucky-o", "blackwidowstar"):  # Each has checked the other's deal of the day.
            page.goto(f"{url}#/deal/{game}")
            expect(page.locator(".tallies")).to_contain_text("1Day in a row")
    app.goto(f"{host.url}#/games")
    game_id = ask(app, "tables/CODE")["game_id"]
    button(app, "Erase").click()
    app.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(app.locator(".report")).to_contain_text("erased")
    app.goto(f"{host.url}#/review/{game_id}")
    expect(app.locator("main")).to_contain_text("not on this device")


def test_the_build_will_not_write_over_somebodys_files(tmp_path, pytestconfig):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "scripts.site", tmp_path]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, check=False)
    assert b"holds something other than this site" in done.stderr
    assert (tmp_path / "index.html").read_text() == "mine"
