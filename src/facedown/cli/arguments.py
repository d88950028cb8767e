"""The arguments that go with a game wherever one is named."""

from typing import Annotated

import typer

import facedown
from facedown.core.errors import quote
from facedown.core.options import Value, find_option, from_text, slug
from facedown.games import find

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(facedown.GAMES))]
Players = Annotated[int | None, typer.Option(metavar="N", help="How many seats.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
OptionTexts = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="One of the game's options. Repeatable."),
]


Preset = Annotated[
    str | None, typer.Option(metavar="NAME", help="A set of options. Pickle has pickle and palace.")
]


def read_options(game: str, texts: list[str] | None, preset: str | None = None) -> dict[str, Value]:
    info = find(game).info
    chosen: dict[str, Value] = {} if preset is None else {"preset": preset}
    for text in texts or []:
        name, equals, value = text.partition("=")
        if slug(name) == "preset":
            chosen["preset"] = value
            continue
        option = find_option(info.name, info.options, name)
        if not equals:
            raise ValueError(f"Give {quote(text)} a value, as in {option.name}={option.default}.")
        chosen[option.name] = from_text(option, value)
    return chosen
