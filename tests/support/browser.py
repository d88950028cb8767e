"""The system's Chromium, and playing any game in it by clicking what a person would."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
from playwright.sync_api import TimeoutError as Timeout

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)

# In order of preference: the dock's main button, a glowing card or place, any other button.
_NEXT = (
    ".next .actions .primary:enabled",
    ".board .playable",
    ".next.yours .actions button:enabled",
)


def find_chromium() -> str | None:
    if (chosen := os.environ.get("FACEDOWN_CHROMIUM")) is not None:
        return shutil.which(chosen)
    found = [*map(shutil.which, _NAMES), *(place for place in _PLACES if Path(place).exists())]
    return next(filter(None, found), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=["--disable-background-networking", "--no-proxy-server"],
        )
        try:
            yield browser
        finally:
            browser.close()


def tap_next(page: Page) -> bool:
    """Click one thing that moves the game on, if there is any."""
    for selector in _NEXT:
        target = page.locator(selector).first
        if target.count():
            try:
                # In a full hand, only a card's top left corner is sure to show.
                target.click(position={"x": 8, "y": 12}, timeout=1000)
            except Timeout:
                return False  # A bot or a timer got there first.
            return True
    return False


def is_over(page: Page) -> bool:
    return page.locator(".ending").count() > 0


def tap_on(pages: list[Page], taps: int = 5000, seconds: float = 200) -> None:
    """Tap until the game is over on every page, or the taps run out."""
    deadline = time.monotonic() + seconds
    while taps > 0 and not all(map(is_over, pages)):
        assert time.monotonic() < deadline, "The game is stuck."
        made = sum(map(tap_next, pages))
        taps -= made
        if not made:
            pages[0].wait_for_timeout(15)
