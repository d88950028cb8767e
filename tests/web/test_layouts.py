"""A game's own folder in the page: how it is found and loaded, and what its layout is given."""

import re
from random import Random

from playwright.sync_api import expect

import facedown
from facedown.games import find
from facedown.room.study import catalog
from facedown.server.page import WEB
from tests.support.browser import tap_on
from tests.support.server import until

from .steps import button

READ_MOVES = """async (moves) => {
  const { loadCatalog } = await import("/js/transport/catalog.js");
  const { readMove } = await import("/js/board/moves.js");
  await loadCatalog();
  return moves.map(([game, text]) => readMove(game, text));
}"""


def moves_of(game):
    """The grammar's examples, and every move that is legal in some games played at random."""
    grammar = find(game).grammar
    moves = set(map(grammar.read, grammar.examples))
    presets = [{"preset": name} for name in facedown.GAMES[game].presets]
    for seed, options in enumerate([{}, {}, *presets]):
        played, luck = facedown.new(game, None, options, seed=seed), Random(seed)
        while not played.over and len(played.moves) < 200:
            legal = played.legal(seat := played.to_act[0])
            moves.update(legal)
            played.play(seat, luck.choice(legal))
    return sorted(moves)


def test_the_page_reads_every_games_moves_as_python_does(server, visit):
    moves = [(game, move) for game in facedown.GAMES for move in moves_of(game)]
    moves.append(("pickle", find("pickle").grammar.read("play jk jk")))
    assert {"rank 7", "flip 2", "suit H", "bet 4"} <= {move for _, move in moves}
    page = visit(server.url)
    assert page.evaluate(READ_MOVES, [[game, str(move)] for game, move in moves]) == [
        {"text": m, "verb": m.verb, "cards": list(m.cards), "number": m.number, "word": m.word}
        for _, m in moves
    ]


def test_shared_code_names_no_game():
    """A group and a party choose among the games, and the names that are read are people's."""
    own = ("js/games/", "js/group/", "js/ladder/", "js/names/", "js/party/")
    ids = re.compile("|".join([*facedown.GAMES, "color-group"]))
    files = [file for file in WEB.rglob("*") if file.suffix in (".js", ".ts", ".css")]
    shared = [file for file in files if not file.relative_to(WEB).as_posix().startswith(own)]
    assert len(shared) > 50
    assert [file.name for file in shared if ids.search(file.read_text("utf-8"))] == []


def test_a_games_folder_is_whole_and_the_catalog_finds_it(tmp_path, monkeypatch):
    def with_pages():
        return {game["id"] for game in catalog.catalog()["games"] if game["page"]}

    folders = list(WEB.glob("js/games/*/"))
    assert {folder.name for folder in folders} == with_pages()
    for folder in folders:
        assert {"game.json", "layout.js", "layout.css"} <= {f.name for f in folder.iterdir()}
    (tmp_path / "lucky-o").mkdir()
    (tmp_path / "lucky-o/game.json").write_text('{"emblem": []}')
    monkeypatch.setattr(catalog, "PAGE_FOLDERS", tmp_path)
    assert with_pages() == {"lucky-o"}


def test_a_game_with_no_folder_has_a_plain_emblem_and_can_be_played(server, visit):
    games = server.http.get("/api/catalog").json()
    games["games"] = [game | {"page": None} for game in games["games"]]
    page = visit("about:blank")
    page.route("**/api/catalog", lambda route: route.fulfill(json=games))
    page.goto(server.url)
    expect(page.locator("[data-game=water-sharks] .emblem .card")).to_have_count(3)
    button(page, "Play Water Sharks").click()
    expect(page.get_by_role("group", name="hand").last.locator("[data-card]")).to_have_count(5)
    expect(page.locator(".board.plain").first).to_be_attached()
    tap_on([page])


def test_only_the_tables_own_layout_is_loaded_and_nothing_is_drawn_without_its_css(server, visit):
    page, held = visit(server.url), []
    page.route("**/lucky-o/layout.css", lambda route, _: held.append(route))
    button(page, "Play Lucky-o").click()
    # The seat notes its game once a snapshot has come.
    until(lambda: '"playing"' in page.evaluate("localStorage['facedown.seats'] ?? ''"))
    expect(page.locator(".board")).to_have_count(0)
    held.pop().continue_()
    expect(button(page, "Call hearts")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert {each.split("/")[-2] for each in loaded if "/layout." in each} <= {"lucky-o", "pickle"}


def test_a_layout_that_does_not_load_is_explained_and_tried_again(server, visit):
    host = server.open("color-game", 2)
    host.join("Ben")
    host.post("start")
    page = visit(server.url, host)
    page.route("**/layout.js", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/#/t/{host.code}")
    expect(page.locator("main")).to_contain_text("The table of Color Game didn't load.")
    host.move()
    expect(page.locator(".board .shown .card")).to_be_visible()
