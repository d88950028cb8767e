"""Games, records and views that a release pickled, in the middle of each game and at its end."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import facedown

STORED = Path(__file__).parents[1] / "fixtures/pickled-1.pickle"


def test_what_a_release_pickled_opens_whole():
    rows = pickle.loads(STORED.read_bytes())
    assert {row["game"].id for row in rows} >= {"color-group", "pickle", "guess-that-card"}
    for row in rows:
        game, view = row["game"], row["view"]
        record, now = game.record(), game.view(row["seat"])
        if game.id == "color-game":  # It has gained an option since.
            assert record.options == now.options == {"packs": 1}
            record, now = replace(record, options={}), replace(now, options={})
        assert (record, list(game.scores)) == (row["record"], row["scores"])
        assert view == now == facedown.View.from_json(row["json"])
        assert json.loads(view.to_json()).items() >= json.loads(row["json"]).items()
        if game.id in facedown.GAMES:
            assert facedown.sample(view, 1).view(row["seat"]) == view
        if view.legal:
            game.play(row["seat"], view.legal[0])
