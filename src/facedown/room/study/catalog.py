"""The games as a front end needs to know them before one is played."""

import json
from importlib.resources import files
from typing import Any

from facedown.bots.levels import LEVELS
from facedown.games import DEFINITIONS, LISTED, find
from facedown.room.table.daily import has_daily_deal
from facedown.room.table.refusal import refusing_as

REACTIONS = ("Well played!", "Ouch!", "So close!", "Lucky!", "Take your time.", "Good game!")
PAGE_FOLDERS = files("facedown") / "web/js/games"


def catalog() -> dict[str, Any]:
    unlisted = {game: each.info.name for game, each in DEFINITIONS.items() if not each.listed}
    return {
        "games": [_entry(game) for game in LISTED],
        "unlisted": unlisted,
        "levels": LEVELS,
        "reactions": REACTIONS,
    }


def _entry(game: str) -> dict[str, Any]:
    definition = find(game)
    info, grammar = definition.info, definition.grammar
    page = PAGE_FOLDERS / game / "game.json"
    return {
        "id": info.id,
        "name": info.name,
        "summary": info.summary,
        "credit": info.credit,
        "least": info.players[0],
        "most": info.players[-1],
        "usual": info.default_players,
        "nothing_private": definition.nothing_private,
        "lesson": definition.load_lesson is not None,
        "together": definition.together,
        "invented": definition.origin is not None,
        "daily": has_daily_deal(definition),
        "options": [vars(option) for option in info.options.values()],
        "presets": info.presets,
        "word_verbs": [move.verb for move in map(grammar.read, grammar.examples) if move.word],
        "page": json.loads(page.read_bytes()) if page.is_file() else None,
    }


def rule_page(game: str) -> dict[str, str]:
    from markdown_it import MarkdownIt

    with refusing_as("no_such_game"):
        text = find(game).info.rules
    return {"markdown": text, "html": MarkdownIt("js-default").render(text)}
