"""Build the static site: the page, with the room inside it, for any host that serves files."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from facedown.core.errors import UserError
from facedown.games.installed import add_installed
from facedown.games.invented import add_file
from facedown.room.host.pacing import USUAL_PACE

from .data import write_data
from .engine import write_engine
from .page import write_page, write_service_worker

MARK = "service-worker.js"


def build(folder: Path, source: str = "", pace: float = USUAL_PACE) -> None:
    """An earlier build in the folder is replaced, and only once the new one is whole."""
    ours = (folder / MARK).is_file() and (folder / "data/engine.json").is_file()
    if folder.exists() and not ours and (folder.is_file() or any(folder.iterdir())):
        sys.exit(f"{folder} holds something other than this site. Name a new or empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        write_page(site, source)
        write_data(site)
        write_engine(site, pace)
        write_service_worker(site)
        for part in site.iterdir():  # Anything else there, such as .git or CNAME, is left alone.
            shutil.rmtree(folder / part.name, ignore_errors=True)
        shutil.copytree(site, folder, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build-site", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--source", default="", metavar="URL", help="Where people get Facedown.")
    parser.add_argument("--bot-pace", type=float, default=USUAL_PACE, metavar="SECONDS")
    parser.add_argument(
        "--game", action="append", default=[], metavar="FILE", help="Add an invented game."
    )
    asked = parser.parse_args()
    if not 0 <= asked.bot_pace <= 60:
        parser.error("--bot-pace takes 0 to 60 seconds")
    if asked.source and not asked.source.startswith(("https://", "http://")):
        parser.error("--source takes an address that begins with https://")
    add_installed()
    try:
        for file in asked.game:
            add_file(file)
        build(asked.folder, asked.source, asked.bot_pace)
    except UserError as error:
        parser.exit(2, f"{error}\n")
    except OSError as error:
        sys.exit(f"Can't build the site in {asked.folder}: {error}")
    size = sum(file.stat().st_size for file in asked.folder.rglob("*") if file.is_file())
    print(f"The site is in {asked.folder}: {size / 1e6:.1f} MB. To try it:")
    print(f"    python3 -m http.server --bind 127.0.0.1 --directory {asked.folder}")


if __name__ == "__main__":
    main()
