import json

import pytest

import facedown
from facedown.analysis.replay import replay
from facedown.analysis.review import Review
from facedown.games import find
from facedown.games.blackwidowstar import advice, chances
from facedown.room.snapshot import to_json
from tests.games.stacking import play, stacked

from .playing import agrees, played


def review(game, seat=0):
    return Review(game, seat).work().report()


@pytest.mark.parametrize(
    ("game_id", "players", "options", "games"),
    [
        ("color-game", 13, {}, 150),
        ("water-sharks", 2, {}, 200),
        ("right-or-wrong", 1, {"target": 4}, 200),
        ("guess-that-card", 3, {"hands": 2}, 150),
        ("guess-that-card", 3, {"betting": "no-limit", "chips": 6, "ante": 3, "hands": 4}, 100),
        ("lucky-o", 1, {}, 60),
        ("blackwidowstar", 1, {}, 60),
    ],
)
def test_par_skill_and_luck_make_the_result_and_luck_averages_zero(
    game_id, players, options, games, monkeypatch
):
    # Coarser estimates between moves are quicker, and cancel out of the totals.
    monkeypatch.setattr("facedown.games.lucky_o.advice.TURNS_SIMULATED", 54)
    monkeypatch.setattr(chances, "TIES_SIMULATED", 1)
    monkeypatch.setattr(advice, "live", lambda suits: chances.live.__wrapped__(suits, few=4))
    sign = -1 if find(game_id).measure.fewer_is_better else 1
    reviews = [review(played(game_id, "random", seed, players, **options)) for seed in range(games)]
    for each in reviews:
        assert each["par"] + sign * (each["skill"] + each["luck"]) == pytest.approx(each["result"])
    assert agrees((each["luck"] for each in reviews), 0)
    if game_id != "guess-that-card":  # There, skill is measured against the others at the table.
        assert all(each["skill"] <= 1e-9 for each in reviews)
        assert any(each["skill"] < -0.1 for each in reviews) == (game_id != "blackwidowstar")


def test_decisions_are_marked_with_their_cost():
    game = play(stacked("color-game", "2C 3C 4C 5C 6C", players=1), ";".join(["black"] * 52))
    decisions = review(game)["decisions"]
    assert [each["mark"] for each in decisions[:5]] == [
        "best",
        "fine",
        "fine",
        "mistake",
        "mistake",
    ]
    assert decisions[4]["cost"] == pytest.approx(26 / 48 - 22 / 48)
    assert decisions[4]["best"].why == "26 of the 48 cards left are red."


@pytest.mark.parametrize("game_id", ["lucky-o", "guess-that-card", "water-sharks"])
def test_an_expert_makes_only_best_moves(game_id):
    assert {each["mark"] for each in review(played(game_id, "expert", 3))["decisions"]} == {"best"}


def test_a_bet_between_the_listed_ones_is_judged_too():
    game = stacked("guess-that-card", "8C AH 7D", players=2, hands=1, betting="no-limit")
    (decision,) = review(play(game, "bet 37; call"))["decisions"]
    assert (decision["played"].name, decision["mark"]) == ("Bet 37", "mistake")


def test_a_review_can_be_reported_before_it_is_done():
    unfinished = Review(played("lucky-o", "easy", 1), 0).work(seconds=0).report()
    assert (unfinished["pending"], unfinished["luck"], unfinished["decisions"]) == (54, None, [])
    with pytest.raises(ValueError, match="not finished"):
        Review(facedown.new("lucky-o"), 0)


@pytest.mark.parametrize("game_id", facedown.GAMES)
def test_a_replay_has_every_position_and_every_sentence(game_id):
    game = played(game_id, "medium", 2)
    names = [f"P{seat}" for seat in range(game.players)]
    found = json.loads(to_json(replay(game, 0, names)))
    frames = found["frames"]
    assert [(each["seat"], each["move"]) for each in frames[:-1]] == list(game.record().moves)
    assert facedown.View.from_json(frames[-1]["view"]) == game.view(0)
    told = found["opening"] + [text for each in frames for text in each["told"]]
    assert told == [event["text"] for event in game.events(0, 0, names)]
    assert any(zone["cards"] for zone in frames[0]["hidden"])
