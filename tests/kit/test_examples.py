"""The example games keep the contract that our own games do."""

import json
import pickle
from collections import Counter

import pytest

import facedown
from facedown.analysis.review import Review
from facedown.core.cards import PACK
from facedown.core.contract.search_effort import EFFORT
from facedown.games.typed_moves import read_move
from facedown.kit.engine.secrecy import cards_in
from tests.support.invented import EXAMPLES, at_random, finished

each_example = pytest.mark.parametrize("file", EXAMPLES.values(), ids=EXAMPLES)


@pytest.fixture
def _hurried():
    token = EFFORT.set(0.04)
    yield
    EFFORT.reset(token)


def test_they_are_short():
    lines = {name: file.read_text("utf-8").count("\n") for name, file in EXAMPLES.items()}
    assert lines["higher_or_lower"] < 50
    assert lines["go_fish"] < 100


@each_example
def test_every_size_plays_to_the_end_and_replays(file):
    for players in facedown.load_game(file).players:
        game = finished(facedown.new(file, players, seed=players))
        assert game.winners
        assert not game.fault
        assert Counter(card for pile in game.state.piles for card in pile) == Counter(PACK)
        for again in (facedown.loads(game.record().to_json()), pickle.loads(pickle.dumps(game))):
            assert again.state == game.state
            assert again.events(0) == game.events(0)


@each_example
def test_a_sampled_world_gives_the_same_view_and_plays_on(file):
    most = facedown.load_game(file).players[-1]
    for number, game in enumerate(at_random(facedown.new(file, most, seed=1), moves=30)):
        for seat in (None, 0, most - 1):
            sent = game.view(seat).to_json()
            world = facedown.sample(facedown.View.from_json(sent), seed=number)
            assert world.view(seat).to_json() == sent
            assert Counter(card for pile in world.state.piles for card in pile) == Counter(PACK)
            assert pickle.loads(pickle.dumps(game.view(seat))).to_json() == sent
            if not world.over:
                world.play(world.to_act[0], world.legal(world.to_act[0])[0])


def test_go_fish_tells_nobody_of_a_card_that_they_have_not_seen():
    """Here what was seen is worked out from the rules of Go Fish, and not from the kit."""
    for game in at_random(facedown.new(EXAMPLES["go_fish"], 3, seed=2), moves=25):
        deck, *hands, _ = game.state.piles
        asked = {move.card.rank for _, move in game.moves}
        for seat in (None, 0, 1):
            others = [card for n, hand in enumerate(hands) if n != seat for card in hand]
            secret = {*deck, *(card for card in others if card.rank not in asked)}
            told = game.view(seat).to_json() + json.dumps(game.events(seat), ensure_ascii=False)
            assert not cards_in(told) & secret
    assert cards_in(told) >= set(hands[1])


def test_a_card_that_was_shown_is_in_that_hand_in_every_world():
    game = facedown.new(EXAMPLES["go_fish"], 2, seed=2)
    game.play(0, move := game.legal(0)[0])
    hands = [facedown.sample(game.view(1), seed).view(0).cards("hand") for seed in range(30)]
    assert set.intersection(*map(set, hands)) == {c for e in game.events(1, 3) for c in e["cards"]}
    assert move.card in hands[0]


def test_a_sealed_move_changes_nothing_that_others_see():
    seen = set()
    for move in facedown.new(EXAMPLES["goofspiel"], seed=1).legal(0):
        game = facedown.new(EXAMPLES["goofspiel"], seed=1)
        game.play(0, move)
        assert (game.to_act, game.view(0).sealed) == ((1,), move)
        seen.add((game.view(1).to_json(), game.view(None).to_json(), str(game.events(1))))
    assert len(seen) == 1
    assert len({facedown.sample(game.view(1), n).view(0).sealed for n in range(60)}) > 8


@pytest.mark.usefixtures("_hurried")
@pytest.mark.parametrize(("top", "call"), [("3C", "higher"), ("KC", "lower")])
def test_the_hint_is_the_likelier_call(top, call):
    deck = [top, *(card for card in PACK if card != top)]
    view = facedown.new(EXAMPLES["higher_or_lower"], decks=[deck]).view(0)
    best, other = facedown.advise(view)
    assert (best.move, best.weight, best.exact) == (call, 1, False)
    assert best.value > other.value
    assert facedown.bot("expert", 1).choose(view) == call


@pytest.mark.slow
@pytest.mark.usefixtures("_hurried")
def test_even_a_hurried_expert_beats_random_play_at_go_fish():
    wins = 0
    for number in range(60):
        game = facedown.new(EXAMPLES["go_fish"], 3, seed=number)
        while not game.over:
            seat = game.to_act[0]
            level = "expert" if seat == number % 3 else "random"
            game.play(seat, facedown.bot(level, 1).choose(game.view(seat)))
        wins += game.winners == (number % 3,)
    assert wins >= 28  # At random, a seat wins about 17 by itself.


@pytest.mark.usefixtures("_hurried")
@each_example
def test_a_review_adds_up(file):
    report = Review(finished(facedown.new(file, seed=3)), 0).work().report()
    assert report["par"] + report["skill"] + report["luck"] == pytest.approx(report["result"])
    assert report["decisions"]


def test_any_words_that_fit_one_move_will_do():
    deck = ["7H", "QS", "QC", "2C", "3C", "4C", "5C"]
    deck += [card for card in PACK if card not in deck]
    view = facedown.new(EXAMPLES["go_fish"], 3, decks=[deck]).view(0)
    for typed in ("ASK 7♥, seat 2", "7h 2", "seat 2 7h", "seven 2"):
        assert read_move(view, typed) == "ask 7H seat 2"
    with pytest.raises(facedown.IllegalMove, match="That could be 'ask qs seat 1'"):
        read_move(view, "qs")
