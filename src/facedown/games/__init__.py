"""The registry: one line for each game."""

from importlib import import_module

from facedown.core.contract.definition import AnyGame
from facedown.core.errors import UserError, listed, quote
from facedown.core.options import slug

_FOLDERS = (
    "pickle",
    "water_sharks",
    "guess_that_card",
    "color_game",
    "lucky_o",
    "blackwidowstar",
    "right_or_wrong",
    "color_group",
    "lucky_o.group",
    "right_or_wrong.group",
    "blackwidowstar.group",
)

DEFINITIONS: dict[str, AnyGame] = {
    game.info.id: game for game in (import_module(f".{name}", __name__).GAME for name in _FOLDERS)
}
LISTED = {game: definition for game, definition in DEFINITIONS.items() if definition.listed}


def find(game: object) -> AnyGame:
    """The game with this id. Letter case and separators don't matter, so its name does too."""
    if isinstance(game, str):
        if game in DEFINITIONS:
            return DEFINITIONS[game]
        wanted = slug(game[:100]).replace("colour", "color")
        for definition in DEFINITIONS.values():
            if slug(definition.info.id) == wanted:
                return definition
    raise UserError(f"There is no game {quote(game)}. The games are {listed(LISTED)}.")
