"""python -m bench.first_load [--peer FOLDER] [--runs N]

A first visit from a phone, with an empty cache, over a link of 150 ms and 1.6 Mbit/s. The peer is
another checkout of Facedown, such as the last release. Bytes include the headers.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tests.support.browser import chromium
from tests.support.server import Server

from .slow_link import Link, slow_link

ROUND_TRIP, BITS_PER_SECOND, READING_MS = 0.150, 1.6e6, 3000
PLAY = "button[aria-label='Play Pickle']"

# It gives the page's clock at the end of the first frame that has the thing in it.
SHOWN = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector)
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


class Step(NamedTuple):
    name: str
    seconds: float
    kilobytes: float  # Since the visit began, as are the requests.
    requests: int


class Visit:
    def __init__(self, page: Page, link: Link, address: str = "") -> None:
        self._page, self._link, self._requests = page, link, 0
        page.on("request", lambda request: self._count(request.url))
        page.goto(f"{link.url}/{address}", wait_until="commit")

    def _count(self, url: str) -> None:
        self._requests += url.startswith("http")  # The cards' drawings are made in the page.

    def shows(self, name: str, selector: str, since: float = 0) -> Step:
        seconds = (self._page.evaluate(SHOWN, selector) - since) / 1000
        return Step(name, seconds, self._link.down.carried / 1000, self._requests)

    def play(self, name: str) -> Step:
        tapped = self._page.eval_on_selector(PLAY, "play => (play.click(), performance.now())")
        return self.shows(name, ".board .card", tapped)


def reader(page: Page, link: Link, server: Server) -> Iterator[Step]:
    visit = Visit(page, link)
    yield visit.shows("The home page is usable", PLAY)
    page.wait_for_timeout(READING_MS)
    yield visit.play("Play, tapped 3 s later, to the deal")


def hasty(page: Page, link: Link, server: Server) -> Iterator[Step]:
    visit = Visit(page, link)
    visit.shows("", PLAY)
    yield visit.play("Play, tapped at once, to the deal")


def guest(page: Page, link: Link, server: Server) -> Iterator[Step]:
    visit = Visit(page, link, f"#/t/{server.open('pickle', 4).code}")
    yield visit.shows("An invitation asks for a name", "input[name=name]")


def visits(browser: Browser, server: Server) -> Iterator[Step]:
    for person in (reader, hasty, guest):
        with (
            slow_link(server.port, ROUND_TRIP, BITS_PER_SECOND) as link,
            browser.new_context(viewport={"width": 360, "height": 740}) as context,
        ):
            yield from person(context.new_page(), link, server)


def report(steps: list[Step]) -> None:
    for name in dict.fromkeys(step.name for step in steps):
        alike = [step for step in steps if step.name == name]
        times = [step.seconds for step in alike]
        print(
            f"  {name:37} {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})",
            f"{median(step.kilobytes for step in alike):4.0f} KB",
            f"{median(step.requests for step in alike):3.0f} requests",
            sep="   ",
        )


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    checkouts = {"This checkout": Path(__file__).parents[1], "The peer": given.peer}
    with ExitStack() as stack:
        servers = {}
        for name, checkout in checkouts.items():
            if checkout:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                source = str(checkout.resolve() / "src")
                servers[name] = stack.enter_context(Server(folder, PYTHONPATH=source))
        browser = stack.enter_context(chromium())
        steps: dict[str, list[Step]] = defaultdict(list)
        for _ in range(given.runs):
            for name, server in servers.items():
                steps[name] += visits(browser, server)
    for name, taken in steps.items():
        print(f"{name}, medians of {given.runs}:")
        report(taken)


if __name__ == "__main__":
    main()
