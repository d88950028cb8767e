"""Whole games, played by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

import facedown

LINES = (Path(__file__).parents[1] / "fixtures/reference-games.jsonl").read_text().splitlines()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_a_reference_game_replays(number):
    wanted = json.loads(LINES[number])
    game = facedown.new(wanted["game"], wanted["players"], wanted["options"], decks=wanted["decks"])
    for (seat, move), choices in zip(wanted["moves"], wanted["choices"], strict=True):
        assert len(game.legal(seat)) == choices
        game.play(seat, move)
    assert game.over
    assert (list(game.winners), list(game.scores)) == (wanted["winners"], wanted["scores"])
    record = json.loads(game.record().to_json())
    assert (record["decks"], record["moves"]) == (wanted["decks"], wanted["moves"])
    assert facedown.loads(LINES[number]).view(0) == game.view(0)
