"""The registry: one line for each of our games. `invented.py` adds other people's."""

from importlib import import_module

from facedown.core.contract.definition import AnyGame, GameInfo
from facedown.core.contract.invented import OtherVersion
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

DEFINITIONS: dict[str, AnyGame] = {}
LISTED: dict[str, AnyGame] = {}
INFOS: dict[str, GameInfo] = {}  # Of the listed ones.


def register(definition: AnyGame) -> AnyGame:
    game = definition.info.id
    DEFINITIONS[game] = definition
    if definition.listed:
        LISTED[game], INFOS[game] = definition, definition.info
    return definition


for _folder in _FOLDERS:
    register(import_module(f".{_folder}", __name__).GAME)


def _loosely(game: str) -> str:
    return slug(game[:100]).replace("colour", "color")


def named(game: object) -> AnyGame | None:
    """The game with this id. Letter case and separators don't matter, so its name does too."""
    if not isinstance(game, str):
        return None
    if game in DEFINITIONS:
        return DEFINITIONS[game]
    wanted = _loosely(game)
    return next((each for known, each in DEFINITIONS.items() if _loosely(known) == wanted), None)


def find(game: object) -> AnyGame:
    if definition := named(game):
        return definition
    raise UserError(f"There is no game {quote(game)}. The games are {listed(LISTED)}.")


def find_version(game: object, version: object) -> AnyGame:
    """For something stored. If it names a version, it must not be read by any other."""
    if not version:
        return find(game)
    definition = named(game)
    if not (definition and definition.origin):
        raise OtherVersion(
            f"This was played with an invented game, {quote(game)}, whose file is not loaded. "
            "Nothing is lost. To open it, give Facedown that file with --game."
        )
    if definition.version != version:
        raise OtherVersion(
            f"{definition.origin.name} has changed since this was played, so it can't be opened. "
            "Nothing is lost. It opens again with the file as it was."
        )
    return definition
