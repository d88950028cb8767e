"""What a first visit downloads, and how soon a tap is answered with the CPU slowed four times.

A tap's time runs from the finger lifting to the frame after the table changed, so it includes the
trip to the server. The peer is a page with one button, which shows the browser's own share.
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

import facedown
from tests.support.browser import chromium, is_over, tap_on
from tests.support.server import Server

TAPS, SLOWDOWN = 30, 4

STOPWATCH = """() => {
  window.times = [];
  let tapped = null;
  addEventListener("pointerup", (event) => { tapped = event.timeStamp; }, true);
  new MutationObserver(() => {
    const start = tapped;
    tapped = null;
    if (start === null) return;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
  }).observe(document.querySelector(".play"), { subtree: true, childList: true, attributes: true, characterData: true });
}"""
BARE = (
    '<div class="play board"><button class="playable" onclick="this.append(1)">Tap</button></div>'
)


def phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 360, "height": 740}, device_scale_factor=2)


def first_load(browser: Browser, server: Server) -> None:
    page, hosts, sizes = phone(browser), set(), []

    def count(finished: Any) -> None:
        sizes.append(finished["encodedDataLength"])

    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", count)
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    page.goto(server.url)
    page.get_by_role("button", name="Play Pickle").click()
    page.wait_for_selector(".board .card")
    page.wait_for_timeout(500)
    others = hosts - {urlsplit(server.url).netloc}
    print(f"From the home page to a dealt game: {sum(sizes) / 1000:.0f} KB with headers, ", end="")
    print(f"{len(sizes)} requests, {len(others)} other hosts")
    page.close()


def time_taps(page: Page, name: str) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_selector(".play")
    page.evaluate(STOPWATCH)
    for _ in range(TAPS):
        page.wait_for_timeout(900 if is_over(page) else 400)
        if is_over(page):
            page.get_by_role("button", name="Play again").click()
            page.wait_for_selector(".next")
            done = page.evaluate("times")
            page.evaluate(STOPWATCH)
            page.evaluate("done => times.push(...done)", done)
        else:
            tap_on([page], taps=1)
    times = page.evaluate("times")
    p90 = quantiles(times, n=10)[-1]
    print(
        f"{name:20} {len(times)} taps, median {median(times):3.0f} ms, p90 {p90:3.0f} ms",
        flush=True,
    )
    page.close()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--bot-pace", "0.1") as server,
        chromium() as browser,
    ):
        first_load(browser, server)
        page = phone(browser)
        page.set_content(BARE)
        time_taps(page, "A bare button")
        for info in facedown.GAMES.values():
            page = phone(browser)
            page.goto(server.url)
            page.get_by_role("button", name=f"Play {info.name}").click()
            time_taps(page, info.name)


if __name__ == "__main__":
    main()
