"""The games as a front end needs to know them before one is played."""

from typing import Any

from facedown.games import DEFINITIONS
from facedown.games.bots import LEVELS


def catalog() -> dict[str, Any]:
    infos = (definition.info for definition in DEFINITIONS.values())
    return {
        "games": [
            {
                "id": info.id,
                "name": info.name,
                "summary": info.summary,
                "credit": info.credit,
                "least": info.players[0],
                "most": info.players[-1],
                "usual": info.default_players,
                "options": [vars(option) for option in info.options.values()],
            }
            for info in infos
        ],
        "levels": LEVELS,
    }
