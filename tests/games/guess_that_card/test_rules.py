"""Guess That Card, rule by rule."""

from random import Random

import pytest

import facedown
from facedown.games.guess_that_card import rules
from tests.games.any_game import positions
from tests.games.stacking import log, play, refused, stacked, under
from tests.support.long_games import long_game


def table(*tops, stacks=None, revision=2, **options):
    """Each top is the mystery card and then a card for each seat. `stacks` are uneven chips."""
    players = len(stacks or tops[0].split()[1:])
    game = stacked("guess-that-card", *tops, players=players, **({"hands": 1} | options))
    game = under(revision, game)
    if stacks:
        hand, _ = rules.deal_hand(0, 0, stacks, game._options, game._dealer, revision)
        game._state = game._state._replace(hand=hand)
        game._to_act = rules.to_act(game._state)
    return game


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        pytest.param("9S 6H JH", 1, id="the smaller distance wins"),
        pytest.param("2S AH 9H", 1, id="aces are high and nothing wraps round"),
        pytest.param("9S 10S 8H", 1, id="at equal distance the lower card wins"),
        pytest.param("9S 8H 8C", 1, id="at equal rank the mystery card's color wins"),
        pytest.param("9S 9H 8S", 0, id="rank comes before color"),
    ],
)
def test_the_closest_card_takes_the_pot(cards, winner):
    game = play(table(cards), "check; check")
    assert (game.winners, game.scores[winner]) == ((winner,), 41)


def test_two_of_one_color_duel_to_two_wins_and_draws_do_not_count():
    game = play(table("9S 8H 8D"), "check; check")
    assert game.to_act == (0, 1)
    refused(game, "check", "Throw rock")
    play(game, "rock; paper; rock; rock; scissors; paper")
    assert not game.over
    assert play(game, "paper; scissors").winners == (1,)


def test_a_throw_is_sealed_until_both_have_thrown():
    game = play(table("9S 8H 8D"), "check; check; rock")
    assert "rock" not in log(game, 1)[-1] + str(game.view(1).duel)
    assert game.view(0).duel.mine == "rock"


def test_ruling_the_20th_draw_gives_a_duel_to_the_lower_seat():
    game = play(table("9S 8H 8D"), "check; check; rock; paper" + "; rock; rock" * 19)
    assert not game.over
    assert play(game, "rock; rock").winners == (0,)


def test_ruling_everyone_antes_and_the_first_word_moves_round():
    game = table("9S 8H 2D 3D", "9S 8H 2D 3D", hands=2, ante=3)
    assert (game.view(0).pot, game.scores, game.to_act) == (9, (37, 37, 37), (0,))
    assert play(game, "check; check; check").to_act == (1,)


def test_ruling_a_seat_without_chips_is_not_dealt_in_and_does_not_speak():
    game = table("9S 8H 2D", stacks=(0, 10, 10))
    assert (game.view(0).card, game.view(1).card, game.to_act) == (None, "8H", (1,))


def openers(game):
    """Who speaks first in each hand, when everybody checks."""
    found = {}
    while not game.over:
        found.setdefault(game.view(None).hand_number, game.to_act[0])
        play(game, "check")
    return list(found.values())


@pytest.mark.parametrize(("revision", "seats"), [(2, [0, 3, 0, 3, 0]), (1, [0, 3, 3, 3, 0])])
def test_ruling_the_lead_passes_to_the_next_seat_with_chips(revision, seats):
    game = table(*["9S 8H 2D"] * 5, stacks=(20, 0, 0, 20), hands=5, revision=revision)
    assert openers(game) == seats


def test_ruling_a_seat_that_the_ante_puts_all_in_still_takes_its_turn_at_the_lead():
    game = table(*["9S 8H 2D 3D"] * 4, stacks=(20, 2, 20), hands=4)
    assert openers(game) == [0, 2, 2, 0]


def test_ruling_the_lead_moves_on_in_a_hand_that_the_antes_settle():
    game = table("9S 8H 2D", "9S 2D 8H", "9S 8H 2D", stacks=(20, 2), hands=3)
    assert play(game, "check; check").view(0).hand_number == 3
    assert game.to_act == (0,)


def test_ruling_check_or_bet_then_fold_call_or_raise():
    game = table("9S 8H 2D")
    assert game.legal(0) == ("check", "bet 2")
    refused(game, "fold", "nothing to call")
    refused(game, "rock", "only for a tie")
    assert play(game, "bet 2").legal(1) == ("fold", "call", "bet 4")
    refused(game, "check", "can't check")


def test_ruling_raise_is_read_as_bet_and_names_the_whole_stake():
    game = play(table("9S 8H 2D"), "bet 2; raise 4")
    assert (game.record().moves[-1], game.scores) == ((1, "bet 4"), (37, 35))


def test_ruling_limit_has_four_bets_of_one_size():
    game = table("9S 8H 2D")
    refused(game, "bet 3", "must be 2")
    assert play(game, "bet 2; bet 4; bet 6; bet 8").legal(0) == ("fold", "call")


def test_ruling_no_limit_lists_doublings_but_takes_any_full_raise():
    game = table("9S 8H 2D", betting="no-limit")
    assert game.legal(0) == ("check", "bet 2", "bet 4", "bet 8", "bet 16", "bet 32", "bet 39")
    refused(play(game, "bet 7"), "bet 13", "from 14 to 39")
    refused(game, "bet 40", "from 14 to 39")
    assert play(game, "bet 15").view(0).least_bet == 23


def test_ruling_a_short_seat_may_call_with_all_it_has_and_uncalled_chips_go_back():
    assert play(table("9S 2D 8H", stacks=(20, 2)), "check").legal(1) == ("check", "bet 1")
    assert play(table("9S 2D 8H", stacks=(20, 2)), "bet 2; call").scores == (18, 4)


def test_ruling_a_short_raise_must_be_called_but_does_not_reopen_the_betting():
    game = play(table("9S 8H 2D 3D 4D", stacks=(20, 20, 4, 20)), "bet 2; call; bet 3")
    assert game.legal(3) == ("fold", "call", "bet 5")
    assert play(game, "call").legal(0) == ("fold", "call")


def test_ruling_a_seat_that_checked_may_not_raise_a_short_bet():
    game = play(table("9S 8H 2D 3D", stacks=(20, 2, 20)), "check; bet 1; call")
    refused(game, "bet 3", "short all-in")


@pytest.mark.parametrize("betting", ["limit", "no-limit"])
def test_ruling_short_all_ins_that_add_up_to_a_full_raise_reopen_the_betting(betting):
    def after_two_short_raises(revision):
        game = table("9S 8H 2D 3D 4D", stacks=(20, 4, 5, 20), betting=betting, revision=revision)
        return play(game, "bet 2; bet 3; bet 4; call")

    assert play(after_two_short_raises(2), "bet 6").legal(3)[:3] == ("fold", "call", "bet 8")
    refused(after_two_short_raises(1), "bet 6", "short all-in")


def test_ruling_short_all_ins_reopen_it_only_for_a_seat_that_has_a_full_raise_to_call():
    game = table("9S 8H 2D 3D 4D 5D", stacks=(20, 4, 20, 5, 20))
    assert play(game, "bet 2; bet 3; call; bet 4; call").legal(0) == ("fold", "call", "bet 6")
    refused(play(game, "call"), "bet 6", "short all-in")


def test_ruling_short_bets_add_up_for_a_seat_that_checked():
    game = table("9S 8H 2D 3D 4D", stacks=(20, 2, 3, 20))
    assert play(game, "check; bet 1; bet 2; call").legal(0) == ("fold", "call", "bet 4")


def test_ruling_in_no_limit_short_all_ins_must_add_up_to_the_last_full_raise():
    game = table("9S 8H 2D 3D 4D", stacks=(20, 8, 10, 20), betting="no-limit")
    refused(play(game, "bet 5; bet 7; bet 9; call"), "bet 14", "short all-in")


def test_ruling_short_raises_that_add_up_are_still_not_one_of_the_four():
    game = play(table("9S 8H 2D 3D 4D", stacks=(20, 4, 5, 20)), "bet 2; bet 3; bet 4; call")
    refused(play(game, "bet 6; bet 8; bet 10"), "bet 12", "the limit")


def test_ruling_a_short_bet_is_not_one_of_the_four():
    game = play(table("9S 8H 2D 3D", stacks=(2, 20, 20)), "bet 1; bet 3; bet 5; bet 7")
    assert "bet 9" in game.legal(2)


def test_ruling_after_the_fourth_bet_not_even_a_short_raise():
    game = play(table("9S 8H 2D 3D", stacks=(20, 10, 20)), "bet 2; bet 4; bet 6; bet 8")
    refused(game, "bet 9", "the limit")


def test_ruling_nobody_raises_unless_another_seat_could_put_in_more():
    refused(play(table("9S 8H 2D", stacks=(3, 20)), "bet 2"), "bet 4", "Nobody else")


def test_ruling_a_seat_with_nobody_to_bet_against_does_not_speak():
    game = play(table("9S 2D 8H", "9S 2D 8H", chips=3, ante=2, hands=5), "check; check")
    assert (game.over, game.scores, len(game.record().decks)) == (True, (0, 6), 2)


def test_ruling_a_seat_wins_no_more_from_each_than_it_put_in():
    game = table("9S 9H 8H 2D", stacks=(3, 20, 20), betting="no-limit")
    assert play(game, "bet 2; bet 10; call").scores == (9, 25, 9)


def test_ruling_one_duel_settles_every_pot_of_the_same_two_seats():
    game = play(table("9S 2D 8H 8D", stacks=(1, 20, 20)), "bet 2; call; rock; paper; rock; paper")
    assert game.scores == (0, 17, 24)


def test_ruling_the_main_pot_is_settled_first_and_a_side_pot_may_need_its_own_duel():
    game = play(table("9S 8H 8D 3C 3S", stacks=(1, 1, 20, 20)), "bet 2; call")
    assert game.to_act == (0, 1)
    assert play(game, "paper; rock; paper; rock").to_act == (2, 3)
    assert play(game, "rock; paper; rock; paper").scores == (4, 0, 17, 21)


def test_ruling_folded_cards_are_not_shown():
    game = play(table("9S 8H 2D 3D"), "bet 2; fold; call")
    assert game.view(None).last.cards == ("8H", None, "3D")


def test_ruling_nothing_is_shown_when_all_but_one_fold():
    last = play(table("9S 2D 8H"), "bet 2; fold").view(None).last
    assert (last.mystery, last.cards, last.won) == (None, (None, None), (2, 0))


def test_ruling_a_match_can_be_over_before_anyone_has_moved():
    game = table("9S 8H 2D", chips=1, hands=10)
    assert (game.over, game.scores, game.record().moves) == (True, (2, 0), ())


def test_the_match_ends_after_its_hands_and_equal_stacks_share_the_win():
    game = play(table("9S 8H 2D", "9S 2D 8H", hands=2), "check; check; check; check")
    assert (game.over, game.winners) == (True, (0, 1))


@pytest.mark.parametrize("seed", range(20))
def test_chips_are_conserved(seed):
    options = {"chips": 12, "ante": 2, "betting": ("limit", "no-limit")[seed % 2]}
    for game in positions(facedown.new("guess-that-card", 5, options, seed), Random(seed)):
        assert sum(game.scores) + game.view(None).pot == 60


def test_a_view_lists_every_bet_of_a_long_hand_in_order():
    game = long_game(300)
    assert [(action.seat, action.move) for action in game.view(0).actions] == list(game.moves)
