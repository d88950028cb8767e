"""Moves are read as people type them."""

import pytest

import facedown
from facedown.games import find


@pytest.mark.parametrize(
    ("game", "standard", "spellings"),
    [
        ("pickle", "play 10H", "play 10h|PLAY TH|Play 10♥|play 10♥️|play 10♡|play ten of hearts"),
        ("pickle", "play 10H", "  play\t10H\r\n|play １０Ｈ|play: 10 h.|play10h|play\u00a010H"),
        ("pickle", "play 7H 7S", "play 7s,7h|play 7S, 7H|play 7h and 7s|play 7h7s|play 7♠;7♥"),
        ("pickle", "up 10H 2C AS", "up as 2c th|UP A♠, 2♣, 10♥"),
        ("pickle", "play JK JK", "play joker joker|play jk,jk"),
        ("pickle", "pickup", "Pick up|pick-up|PICKUP!"),
        ("pickle", "flip 2", "flip2|Flip #2|flip 02"),
        ("water-sharks", "higher QH 3", "higher qh 3|Higher Q♥, 3|higher queen of hearts at 3"),
        ("water-sharks", "lower 2C 1", "low 2c 1|LOWER 2 clubs 1"),
        ("guess-that-card", "bet 4", "raise 4|Raise to 4|bet4|bet 4 chips"),
        ("lucky-o", "suit H", "suit hearts|Suit Heart|suit ♥|suit h"),
        ("lucky-o", "suit S", "suit s|suit spades"),
        ("lucky-o", "rank Q", "rank queen|rank Queens|RANK q"),
        ("lucky-o", "rank 10", "rank t|rank ten|rank 10s"),
        ("lucky-o", "rank 6", "rank six|rank sixes"),
    ],
)
def test_a_move_has_many_spellings(game, standard, spellings):
    assert {str(find(game).grammar.read(typed)) for typed in spellings.split("|")} == {standard}


@pytest.mark.parametrize(
    ("game", "typed", "message"),
    [
        ("pickle", "", "Moves look like 'up 10h 2c as'"),
        ("pickle", "dance", "'dance' is not a move"),
        ("pickle", "play", "'play' takes cards"),
        ("pickle", "play 11H", "can't read '11h'"),
        ("pickle", "pickup 3", "takes nothing after it"),
        ("pickle", "flip -1", "the number of a place"),
        ("guess-that-card", "bet 2.5", "whole number"),
        ("guess-that-card", "bet 1 000", "whole number"),
        ("water-sharks", "higher QH", "a card and a place"),
        ("lucky-o", "suit stars", "clubs, diamonds, hearts or spades"),
        ("color-game", "red" * 100, "200 characters"),
        ("color-game", None, "A move is text"),
        ("color-game", "\x1b[2J", r"'\\x1b\[2J'"),
    ],
)
def test_what_cannot_be_read_is_explained(game, typed, message):
    with pytest.raises(facedown.IllegalMove, match=message):
        facedown.new(game).play(0, typed)


def test_a_card_knows_itself_and_cannot_be_changed():
    card = facedown.Card("q♦")
    assert (card, card.rank, card.suit, card.color, card.value) == ("QD", "Q", "D", "red", 12)
    with pytest.raises(AttributeError):
        card.rank = "A"
