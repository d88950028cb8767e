"""What the real solvers and the server's own functions work out as the site is built."""

import json
from pathlib import Path

from facedown.analysis.odds import label, odds
from facedown.games import DEFINITIONS
from facedown.room.study.catalog import catalog, rule_page


def write_json(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, separators=(",", ":")), encoding="utf-8")


def write_data(site: Path) -> None:
    """For the page, which then has no need to wait for Python."""
    write_json(site / "data/catalog.json", catalog())
    for game in DEFINITIONS:
        write_json(site / f"data/rules/{game}.json", {"html": rule_page(game)["html"]})


def write_prepared(package: Path) -> None:
    """For facedown.core.contract.precomputed."""
    slow = {}
    for game, definition in DEFINITIONS.items():
        for options in definition.parts.slow_odds:
            slow[label(game, *definition.settle(None, options))] = odds(game, None, options)
        _, usual = definition.settle(None, None)
        for name, compute in definition.parts.precompute.items():
            write_json(package / f"prepared/{name}.json", compute(usual))
    write_json(package / "prepared/odds.json", slow)
    origins = {game: each.origin for game, each in DEFINITIONS.items() if each.origin}
    write_json(package / "prepared/games.json", {g: [o.name, o.text] for g, o in origins.items()})
