"""Starting a game by its id, opening one from its record, and imagining one from a view."""

import copyreg
import os
from collections.abc import Mapping, Sequence
from typing import Any

from facedown.core.contract.definition import GameInfo
from facedown.core.errors import UserError
from facedown.core.game import Game, Replaying, replay
from facedown.core.record import LARGEST_RECORD, read_fields
from facedown.core.sampling import sample_world
from facedown.core.shuffles import make_key
from facedown.core.view import View
from facedown.core.world import World

from . import find, find_version
from .invented import add_file, is_file


def new(
    game: str | os.PathLike[str],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    decks: Sequence[Sequence[str]] | None = None,
) -> Game:
    """Deal a game. Any `decks` are used in turn, and later shuffles follow from `seed`.

    `game` is an id, or else a file that ends in .py, which is then run as `load_game` runs it.
    """
    definition = add_file(game) if is_file(game) else find(game)
    return Game(definition, players, options, make_key(seed), () if decks is None else decks)


def load_game(path: str | os.PathLike[str]) -> GameInfo:
    """Run an invented game's file, so that its id and its records can be used."""
    return add_file(path).info


def sample(view: View, seed: int | str | None = None) -> World:
    """A world that fits all that the view's seat knows, with the unseen cards dealt at random."""
    if not isinstance(view, View):
        raise UserError("A world is sampled from a view: game.view(seat) or View.from_json(text).")
    return sample_world(find(view.game), view, make_key(seed))


def loads(text: str | bytes) -> Game:
    """The game in a record, finished or not. A UserError names what is wrong with it."""
    return from_fields(read_fields(text))


def from_fields(fields: dict[str, Any]) -> Game:
    steps = replaying(fields)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        game: Game = end.value
        return game


def replaying(fields: dict[str, Any]) -> Replaying:
    key = make_key() if fields.get("key") is None else bytes.fromhex(fields["key"])
    return replay(find_version(fields["game"], fields.get("source")), fields, key)


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a record's file."""
    with open(path, "rb") as file:
        return loads(file.read(LARGEST_RECORD + 1))


# A game is pickled as its record, which every later release opens.
copyreg.pickle(Game, lambda game: (loads, (game.record().to_json(),)))  # type: ignore[arg-type, return-value, unused-ignore]
