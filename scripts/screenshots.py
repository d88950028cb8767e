"""Photograph every game, from its deal to its review, on a phone both ways up, a tablet and a TV.

python -m scripts.screenshots FOLDER [GAME ...] [--players N] [--preset NAME] [--dark]
"""

import argparse
import json
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page

import facedown
from tests.support.browser import DELIBERATE, chromium, is_over, tap_on
from tests.support.server import QUICK, Server

SIZES = ((360, 740), (844, 390), (1024, 768), (1920, 1080))
TAPS_TO_MID_GAME = {"water-sharks": 3, "guess-that-card": 5, "right-or-wrong": 6}


def photograph(page: Page, folder: Path, name: str, whole: bool = False) -> None:
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_timeout(200)
        page.screenshot(path=folder / f"{name}-{width}.png", full_page=whole)


def one_game(browser: Browser, server: Server, game: str, asked: argparse.Namespace) -> None:
    folder, dark = asked.folder, asked.dark
    host = server.open(game, asked.players, **({"preset": asked.preset} if asked.preset else {}))
    host.post("start")
    page = browser.new_page(reduced_motion="reduce", color_scheme="dark" if dark else "light")
    seats = json.dumps({host.code: {"token": host.token, "game": game, "at": 0}})
    page.add_init_script(f"localStorage.setItem('facedown.seats', {json.dumps(seats)})")
    page.add_init_script(DELIBERATE)
    page.on("pageerror", lambda error: print(game, error))
    page.goto(f"{server.url}/#/t/{host.code}")
    page.wait_for_selector(".board .card")
    photograph(page, folder, f"{game}-start")
    page.set_viewport_size({"width": 800, "height": 600})
    tap_on([page], taps=TAPS_TO_MID_GAME.get(game, 8))
    photograph(page, folder, f"{game}-middle")
    page.wait_for_selector(".yours")
    for name in ("Odds", "Hint"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_text("Hint:").first.wait_for()
    photograph(page, folder, f"{game}-coach")
    page.get_by_role("button", name="Odds", exact=True).click()
    page.set_viewport_size({"width": 800, "height": 600})
    tap_on([page])
    assert is_over(page)
    photograph(page, folder, f"{game}-end")
    page.get_by_role("link", name="Review").click()
    page.locator(".summary", has_text="and luck").wait_for(timeout=120_000)
    page.locator(".decisions button").nth(0 if game == "blackwidowstar" else 2).click()
    photograph(page, folder, f"{game}-review", whole=True)
    page.goto(f"{server.url}/#/odds/{game}")
    for name in ("100 games", "Download CSV"):
        page.get_by_role("button", name=name).click()
    photograph(page, folder, f"{game}-odds", whole=True)
    page.close()


def group_mode(page: Page, server: Server, folder: Path) -> None:
    def press(name: str) -> None:
        page.get_by_role("button", name=name).first.click()

    page.add_init_script(DELIBERATE)
    page.goto(f"{server.url}/#/group")
    page.get_by_label("Who is playing?").fill("Margaret, Bill, Joan, Harold, Margaret, Edith")
    photograph(page, folder, "group-start")
    press("Start the game")
    for name in ("Red", "Next", "Black", "Next", "Red", "Next", "Red", "Next", "Black"):
        press(name)
    photograph(page, folder, "group-answer")
    press("Next")
    photograph(page, folder, "group-middle")
    press("More")
    press("Finish the game now")
    page.get_by_role("button", name="Finish", exact=True).click()
    photograph(page, folder, "group-end")


def stage(page: Page, server: Server, folder: Path) -> None:
    """Ten people play at once, and three of them have yet to choose."""
    host = server.open("color-game")
    host.post("setup", game="lucky-o", mode="together")
    names = ("Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")
    people, random = [host, *map(host.join, names)], Random(1)
    host.post("start")
    with ExitStack() as phones:
        for person in people:
            phones.enter_context(person.socket())
        for person in people * 14 + people[:7]:
            person.move(f"suit {random.choice('CDHS')}")
        page.goto(f"{server.url}/#/t/{host.code}/tv")
        page.wait_for_selector(".common .card")
        photograph(page, folder, "stage")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", default=list(facedown.GAMES))
    parser.add_argument("--players", type=int)
    parser.add_argument("--preset")
    parser.add_argument("--dark", action="store_true")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), *QUICK) as server,
        chromium() as browser,
    ):
        page = browser.new_page()
        page.goto(server.url)
        photograph(page, arguments.folder, "home")
        for game in arguments.games:
            one_game(browser, server, game, arguments)
        if arguments.games == list(facedown.GAMES):
            group_mode(browser.new_page(reduced_motion="reduce"), server, arguments.folder)
            stage(browser.new_page(reduced_motion="reduce"), server, arguments.folder)


if __name__ == "__main__":
    main()
