"""The learned player: what it may know, and that it is the same plain and compiled."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

import facedown
from facedown.games.pickle.expert import kernel, player, search
from facedown.games.pickle.expert.kernel import layout as at
from facedown.games.pickle.expert.kernel.jit import size
from facedown.games.pickle.expert.kernel.network import inputs, layers, sums
from facedown.games.pickle.expert.kernel.positions import seen_from
from facedown.games.pickle.expert.kernel.rules import seat_at
from tests.games.any_game import games


def some_views(game, luck):
    for number in range(80):
        if game.over:
            return
        view = game.view(game.to_act[0])
        if number % 13 == 0:
            yield view
        game.play(view.seat, luck.choice(view.legal[:3]))


def told(s, setting_up):
    rows = [[0.0] * inputs.POSITION_INPUTS]
    assert inputs.describe_position(rows[0], s, setting_up) == inputs.POSITION_INPUTS
    for number in range(layers.list_trios(s) if setting_up else layers.list_moves(s)):
        rows.append([0.0] * inputs.MOVE_INPUTS)
        move = s[at.MOVES + number]
        assert inputs.describe_move(rows[-1], s, setting_up, move) == inputs.MOVE_INPUTS
    return rows


@given(dealt=games("pickle"))
def test_it_is_told_the_same_however_the_unseen_cards_lie(dealt):
    for view in some_views(*dealt):
        one, other = (player._imagined(seen_from(view), number) for number in (1, 2))
        rows = told(one, view.setting_up)
        assert rows == told(other, view.setting_up)
        assert min(map(min, rows)) > -1e-9  # The layers would skip a negative input.


@pytest.mark.skipif(not kernel.available(), reason="Numba is not installed.")
@given(dealt=games("pickle"))
@settings(max_examples=8)
def test_plain_python_scores_each_move_as_the_compiled_search_does(dealt):
    for view in some_views(*dealt):
        plain, found = player.opinion(view).scores, search.Search(kernel.load(), view, 0)
        compiled = dict(zip(found._codes, found._scores(), strict=True))
        for move, score in plain.items():
            behind = score - max(plain.values())
            assert compiled[search._code(move, view)] == pytest.approx(behind, abs=0.05)


@pytest.mark.slow
def test_on_the_standard_library_alone_it_beats_greedy():
    script = """import facedown
wins, bots = 0, [facedown.bot(level, 1) for level in ("expert", "greedy")]
for seed in range(30):
    game = facedown.new("pickle", 2, seed=seed)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, bots[seat != seed % 2].choose(game.view(seat)))
    wins += game.winners == (seed % 2,)
print(wins)"""
    source = str(Path(facedown.__file__).parents[1])
    script = f"import sys; sys.path.append({source!r})\n{script}"
    assert int(subprocess.check_output([sys.executable, "-IS", "-Wignore", "-c", script])) >= 20
    assert len(player.WEIGHTS_FILE.read_bytes()) == 2 * layers.ROWS * sums.WIDTH < 300_000


def test_it_expects_low_cards_in_the_hand_of_a_seat_that_traded_its_best_face_up():
    def wild_cards_held(view):
        deals = [player._imagined(seen_from(view), number) for number in range(50)]
        return sum(size(s[seat_at(1) + at.HAND] >> 4 * at.TWO) for s in deals) / 50

    game, greedy = facedown.new("pickle", 2, seed=1), facedown.bot("greedy")
    game.play(1, greedy.choose(game.view(1)))
    before = wild_cards_held(game.view(0))
    game.play(0, greedy.choose(game.view(0)))
    assert {card.rank for card in game.view(0).seats[1].up} - {"2", "10"}
    assert wild_cards_held(game.view(0)) < before / 3
