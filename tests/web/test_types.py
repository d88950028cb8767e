"""The page's types say what the room sends."""

import json
import re
from dataclasses import dataclass

import pytest

import facedown
from facedown.core.contract.advice import Advice
from facedown.core.options import Option
from facedown.core.scene import Zone
from facedown.games import DEFINITIONS
from facedown.room.operations import seats
from facedown.room.study.catalog import catalog
from facedown.room.study.results import Result
from facedown.room.table import snapshot
from facedown.server.page import WEB

from .shapes import PageTypes, differences, fits, of_python

JS = WEB / "js"
SHARED = JS / "types.d.ts"
LAYOUTS = {file.parent.name: file for file in sorted(JS.glob("games/*/layout.js"))}
WHOLE = {
    "Snapshot": snapshot.Snapshot,
    "View": facedown.View,
    "Seated": seats.Seated,
    "Ticket": seats.Ticket,
    "Invitation": seats.Invitation,
    "Option": Option,
    "Zone": Zone,
}


@pytest.mark.parametrize("name", WHOLE)
def test_a_shared_type_has_just_the_fields_of_its_dataclass(name):
    assert differences(PageTypes(SHARED)[name], of_python(WHOLE[name]), name) == []


def test_advice_has_the_fields_that_the_page_reads():
    assert differences(PageTypes(SHARED)["Advice"], of_python(Advice), "Advice", partial=True) == []


def test_a_result_is_as_the_room_makes_it():
    page = PageTypes(SHARED, JS / "history/game-store.js")["Result"]
    # Browsers hold results from before some of the fields were added.
    page = {name.removesuffix("?"): shape for name, shape in page.items()}
    assert differences(page, of_python(Result), "Result") == []


@pytest.mark.parametrize("game", [*LAYOUTS, *(each for each in DEFINITIONS if "-group" in each)])
def test_a_layout_reads_only_what_its_games_view_holds(game):
    file = LAYOUTS.get(game, JS / f"group/games/{game.removesuffix('-group')}.js")
    (name,) = re.findall(r"@typedef \{\w*View &[^@]*\} (\w+)", file.read_text("utf-8"))
    view = of_python(type(facedown.new(game).view(None)))
    if game == "color-group":  # Only a view that an earlier release stored has no circle.
        view["circle"] = view["circle"][0]
    page = PageTypes(SHARED, JS / "group/games/types.d.ts", file)[name]
    assert differences(page, view, name, partial=True) == []


def test_the_catalog_and_every_game_json_in_it_fit_their_types():
    types, sent = PageTypes(SHARED), json.loads(json.dumps(catalog()))
    assert [game["id"] for game in sent["games"] if not fits(game, types["GameInfo"])] == []
    assert fits(sent, types["Catalog"])
    assert not fits(sent | {"more": 1}, types["Catalog"])
    assert not fits(sent | {"levels": [1]}, types["Catalog"])


def test_the_comparison_sees_a_change_on_either_side():
    @dataclass
    class Changed:
        code: str
        qr: list[int] | None
        link: str
        can_open: bool
        more: bool

    found = differences(PageTypes(SHARED)["Invitation"], of_python(Changed), "it")
    assert [each.split()[0] for each in found] == ["it.more", "it.link", "it.qr[]"]
