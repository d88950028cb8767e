"""Film the end of a game of Pickle, for the README: `python -m scripts.film FILE.webp`."""

import base64
import io
import json
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page

from tests.support.browser import chromium
from tests.support.seeded import seeded_table
from tests.support.server import Server
from tests.web.moments import find_moment, winning_flip

LAST_MOVES, FRAME_SECONDS = 9, 0.06


def roll(page: Page) -> list[tuple[float, Image.Image]]:
    """A list that fills with the page's frames, each with its time."""
    frames: list[tuple[float, Image.Image]] = []
    session = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        at, picture = frame["metadata"]["timestamp"], io.BytesIO(base64.b64decode(frame["data"]))
        if len(frames) > 1 and at - frames[-2][0] < FRAME_SECONDS:
            frames.pop()
        frames.append((at, Image.open(picture)))

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "jpeg", "quality": 90})
    return frames


def main(file: str) -> None:
    seed, moves = find_moment(winning_flip, 3, {})
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), "--no-rate-limits") as server,
        chromium() as browser,
    ):
        clients = seeded_table(server, "pickle", seed, ["Ada", "Ben", "Cy"])
        for seat, move in moves[:-LAST_MOVES]:
            clients[seat].move(move)
        page, mine = browser.new_page(viewport={"width": 900, "height": 520}), clients[0]
        seats = json.dumps({mine.code: {"token": mine.token, "game": "pickle", "at": 0}})
        page.add_init_script(f"localStorage['facedown.seats'] = {json.dumps(seats)}")
        with clients[1].socket(), clients[2].socket():
            page.goto(f"{server.url}/#/t/{mine.code}")
            page.wait_for_selector(".board .card")
            frames = roll(page)
            for seat, move in moves[-LAST_MOVES:]:
                page.wait_for_timeout(1000)
                clients[seat].move(move)
                page.wait_for_timeout(1900 if move.verb == "flip" else 0)
            page.wait_for_timeout(4000)
    frames.sort(key=lambda frame: frame[0])
    lasting = [round(1000 * (b - a)) for (a, _), (b, _) in pairwise(frames)]
    first, *rest = (picture for _, picture in frames)
    first.save(file, save_all=True, append_images=rest, duration=[*lasting, 3000], quality=55)


if __name__ == "__main__":
    main(*sys.argv[1:])
