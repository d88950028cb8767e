"""Whole games, played by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

import facedown

FIXTURES = Path(__file__).parents[1] / "fixtures"
LINES = [
    line
    for file in sorted(FIXTURES.glob("reference-games*.jsonl"))
    for line in file.read_text().splitlines()
]


@pytest.mark.parametrize("number", range(len(LINES)))
def test_a_reference_game_replays(number):
    given = {"format": 1} | json.loads(LINES[number])
    wanted = given if given.get("party") else {"rules": 1} | given
    game = facedown.loads(json.dumps(wanted | {"moves": []}))
    for (seat, move), choices in zip(wanted["moves"], wanted["choices"], strict=True):
        assert len(game.legal(seat)) == choices
        game.play(seat, move)
    assert game.over
    assert (list(game.winners), list(game.scores)) == (wanted["winners"], wanted["scores"])
    record = json.loads(game.record().to_json())
    assert (record["decks"], record["moves"]) == (wanted["decks"], wanted["moves"])
    assert facedown.loads(json.dumps(wanted)).view(0) == game.view(0)
    assert facedown.loads(json.dumps(given)).scores == game.scores
