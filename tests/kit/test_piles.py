"""Cards, counters and moves, as an author uses them."""

from collections import Counter

import pytest

import facedown
from facedown.core.cards import PACK
from facedown.kit import Move
from facedown.kit.moves import GRAMMAR
from tests.support.invented import finished, write_game


def dealt(tmp_path, **lines):
    """Seat 0 holds the 2, 3 and 4 of clubs, and seat 1 the 5, 6 and 7."""
    return facedown.new(write_game(tmp_path, **lines), decks=[PACK], seed=1)


def told(game, seat, after=0):
    return [event["text"] for event in game.events(seat, after, ["Ada", "Ben"])]


def test_each_seat_is_told_what_it_saw(tmp_path):
    after = """self.say(f"{self.who(seat)} beat {self.who(1)}'s {move.card}. {self.who(1)} sighed.")
self.note = "hot"
"""
    game = dealt(tmp_path, after=after)
    assert told(game, 1)[1:] == [
        "3 cards went from the deck to Ada's hand.",
        "5♣, 6♣ and 7♣ went from the deck to your hand.",
    ]
    game.play(0, "play 2c")
    assert told(game, 1, 3) == [
        "2♣ went from Ada's hand to the pile.",
        "Ada beat your 2♣. You sighed.",
        "Note: hot.",
    ]


def test_a_card_played_face_down_is_told_only_to_its_owner(tmp_path):
    game = dealt(
        tmp_path, before="self.hand[seat].give(move.card, to=self.deck, under=True); return"
    )
    game.play(0, "play 3C")
    assert told(game, 0, 3) == ["3♣ went from your hand to the deck."]
    assert told(game, 1, 3) == ["A card went from Ada's hand to the deck."]
    assert "3C" not in str(game.events(1)) + game.view(1).to_json()
    assert game.state.piles[0][0] == "3C"


def test_others_can_not_tell_whether_a_shown_card_was_the_one_put_away(tmp_path):
    views = set()
    for card in ("2C", "3C"):
        before = "self.hand[seat].give(move.card, to=self.deck); return"
        game = dealt(tmp_path, deal="self.hand[0].show('2C')", before=before)
        assert "2C" in game.view(1).to_json()
        game.play(0, f"play {card}")
        views.add(game.view(1).to_json())
    assert len(views) == 1


@pytest.mark.parametrize("pack", ["PACK", "PACK * 2"])
def test_a_zone_is_shuffled_evenly_and_by_the_engine(tmp_path, pack):
    deal = """self.deck.give(["AS", "KS", "QS"][:3], to=self.pile)
self.pile.shuffle()"""
    file = write_game(tmp_path, declare=f"pack = {pack}", deal=deal)
    deck = list(PACK) * (1 + ("2" in pack))
    games = [facedown.new(file, decks=[deck], seed=seed) for seed in range(300)]
    orders = Counter(game.view(0).cards("pile") for game in games)
    assert len(orders) == 6
    assert min(orders.values()) > 30
    assert len(games[0].record().decks) == 2
    assert facedown.loads(games[0].record().to_json()).state == games[0].state


def test_the_lowest_score_can_win_and_options_are_read(tmp_path):
    declare = 'points = Scores(9, lowest_wins=True)\nfine = Option(2, "A fine.", range(1, 9))'
    file = write_game(tmp_path, declare=declare, deal="self.points[0] += self.fine")
    game = finished(facedown.new(file, options={"fine": 5}, decks=[PACK]))
    assert (game.scores, game.winners) == ((14, 9), (1,))
    with pytest.raises(facedown.UserError, match="from 1 to 8"):
        facedown.new(file, options={"fine": 9})


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (Move("Go fish"), "go-fish"),
        (Move("swap", "KS", "2h"), "swap KS 2H"),
        (Move("bid", number=-3, player=0), "bid -3 seat 0"),
        (Move("bid", word="H", number=0), "bid hearts 0"),
        (Move("as", word="as"), "as AS"),
        (Move("dire", word="Très bien!"), "dire très bien"),
    ],
)
def test_a_move_is_read_as_it_is_spelled(move, text):
    assert move == text == GRAMMAR.read(text) == GRAMMAR.read(text.upper())


def test_an_illegal_move_changes_nothing(tmp_path):
    game = dealt(tmp_path)
    with pytest.raises(facedown.IllegalMove, match="You have 'play 2C', 'play 3C' and 'play 4C'"):
        game.play(0, "play 5C")
    assert (game.moves, game.fault) == ((), "")
