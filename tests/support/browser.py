"""The system's Chromium, and playing any game in it by clicking what a person would."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

# The headless shell is the same engine without a browser round it, and much quicker.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)

# A name for loopback that the browser treats as any site on plain http, with no secure context.
_PLAIN_HTTP = "--host-resolver-rules=MAP room.example 127.0.0.1"

# In order of preference: the dock's main button, a glowing card or place, any other button.
# It gives a point at which that thing is on top, as a card in a full hand shows only in part.
WHERE_NEXT = """() => {
  document.querySelector("dialog[open]")?.close(); // A click can land late, on the log's button.
  document.querySelector(".veil")?.click(); // This hurries a card that is being revealed.
  if (document.querySelector(".ending, .results")) return "over";
  const choices = [".next .primary:enabled", ".board .playable", ".yours .actions button:enabled"];
  const target = choices.map((selector) => document.querySelector(selector)).find(Boolean);
  if (!target) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  const points = [[x + width / 2, y + height / 2], [x + 6, y + 10], [x + 9, y + height - 6]];
  return points.find((point) => target.contains(document.elementFromPoint(...point))) ?? null;
}"""

# The page takes two quick presses in one place for one gesture. This script, run before the page's
# own, dates each press `pauseMs` after the last, however soon it really came. Null turns it off.
DELIBERATE = """window.pauseMs = 1000;
{
  let clock = 1e9;
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, (event) => {
      if (pauseMs === null) return;
      if (type !== "click") clock += pauseMs;
      Object.defineProperty(event, "timeStamp", { value: clock });
    }, true);
  }
}"""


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
            args=["--disable-background-networking", "--no-proxy-server", _PLAIN_HTTP],
        )
        try:
            yield browser
        finally:
            browser.close()


def is_over(page: Page) -> bool:
    return page.locator(".ending").count() > 0


def tap_on(pages: list[Page], taps: int = 50_000, seconds: float = 200) -> None:
    """Click whatever moves the game on, until it is over on every page or the taps run out."""
    deadline, playing = time.monotonic() + seconds, list(pages)
    while taps > 0 and playing:
        assert time.monotonic() < deadline, "The game is stuck."
        before = taps
        for page in playing[:]:
            where = page.evaluate(WHERE_NEXT)
            if where == "over":
                playing.remove(page)
            elif where:
                page.mouse.click(*where)
                taps -= 1
        if taps == before:
            pages[0].wait_for_timeout(15)
