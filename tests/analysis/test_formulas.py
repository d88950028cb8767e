"""Each formula against brute force on a small deck."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from statistics import fmean

import pytest

import facedown
from facedown.core.cards import JOKER, PACK, Card, low_value, without
from facedown.core.moves import Move
from facedown.core.options import Options
from facedown.games.blackwidowstar import chances as widow
from facedown.games.blackwidowstar import rules as widow_rules
from facedown.games.color_game import counting
from facedown.games.guess_that_card import chances as showdown
from facedown.games.guess_that_card.showdown import remoteness
from facedown.games.lucky_o import chances as lucky
from facedown.games.lucky_o import rules as lucky_rules
from facedown.games.right_or_wrong import chances as stacks
from facedown.games.right_or_wrong.rules import gain
from facedown.games.water_sharks import chances as sharks
from facedown.games.water_sharks.rules import is_right


def ranks(*wanted):
    return tuple(card for card in PACK if card.rank in wanted)


def shares(counts, keys):
    return [Fraction(counts[key], counts.total()) for key in keys]


@pytest.mark.parametrize(("players", "seat"), [(1, 0), (3, 0), (3, 2), (4, 1)])
def test_counting_colors(players, seat):
    scores = Counter()
    for reds in combinations(range(10), 5):
        turns = range(seat, 10 // players * players, players)
        left = [sum(red >= turn for red in reds) for turn in range(10)]
        scores[sum((2 * left[turn] > 10 - turn) == (turn in reds) for turn in turns)] += 1
    expected = shares(scores, range(10 // players + 1))
    assert counting.distribution(players, seat, half=5) == expected
    mean = sum(score * chance for score, chance in enumerate(expected))
    assert counting.to_come(5, 5, players, seat, half=5) == mean


def test_water_sharks_rows():
    deck = tuple(card for card in ranks("A", "2", "3", "4", "5") if card.suit in "CD")
    scores = Counter()
    for hand in combinations(deck, 3):
        rest = without(deck, hand)
        both = [[Move(verb, [card], 1) for verb in ("higher", "lower")] for card in hand]
        calls = [max(two, key=lambda call: sum(is_right(call, c) for c in rest)) for two in both]
        here = Counter(sum(map(is_right, calls, row)) for row in permutations(rest, 3))
        assert sharks.rows_by_score([*map(low_value, hand)], 5, 2) == [here[n] for n in range(4)]
        scores += here
    assert list(sharks.distribution(3, 5, 2)) == shares(scores, range(4))


def test_right_or_wrongs_round():
    deck, gains = ranks("2", "3", "4", "A"), Counter()
    for face_up in combinations(deck, 4):
        picks = [
            Counter(gain(side, card, hidden) for hidden in without(deck, face_up))
            for side, card in product(("above", "below"), face_up)
        ]
        gains += max(picks, key=lambda pick: (pick[1] - pick[-1], -pick[-1]))
    assert list(stacks.one_round(ace=5)) == shares(gains, (1, 0, -1))


def test_rounds_to_the_target():
    steps = dict(zip((1, 0, -1), map(float, stacks.one_round()), strict=True))
    reached = Counter()
    for path in product(steps, repeat=6):
        chance, totals = 1.0, [0]
        for step in path:
            chance, totals = chance * steps[step], [*totals, totals[-1] + step]
        reached[totals.index(2) if 2 in totals else None] += chance
    found = stacks.rounds_to(2)
    assert [found[n] for n in range(2, 7)] == pytest.approx([reached[n] for n in range(2, 7)])
    assert sum(n * chance for n, chance in found.items()) == pytest.approx(2 / stacks.pace())


def best_of(states, calls):
    """Lucky-o's best mean score from equally likely states that look alike, by the real rules."""
    if not states[0].stock:
        return {None: len(states[0].face_up)}
    values = {}
    for call in calls:
        after = {}
        for state in states:
            moved, _ = lucky_rules.apply(state, 0, call, None)
            after.setdefault(moved.last, []).append(moved)
        values[call] = sum(
            len(each) * max(best_of(each, calls).values()) for each in after.values()
        )
    return {call: total / len(states) for call, total in values.items()}


@pytest.mark.parametrize(("bonus", "misses"), [("misses", 0), ("misses", 1), ("stock", 0)])
def test_the_end_of_lucky_o(bonus, misses):
    unseen = (Card("7C"), Card("7H"), Card("KH"), JOKER)
    calls = [call for call in lucky_rules.CALLS if call.word in ("C", "H", "S", "7", "K")]
    states = [
        lucky_rules.State(Options(bonus=bonus), order, (), PACK[:misses], None)
        for order in permutations(unseen)
    ]
    expected, found = best_of(states, calls), lucky.endgame(unseen, misses, bonus == "stock")
    assert {call: found[call] for call in calls} == pytest.approx(expected)


def test_calling_only_suits():
    scores = [
        sum(suit == max("CDH", key=order[turn:].count) for turn, suit in enumerate(order))
        for order in set(permutations("CCCDDHH"))
    ]
    assert lucky.suits_only((2, 2, 3)) == Fraction(sum(scores), len(scores))


def test_blackwidowstars_live_chances():
    last = [*map(Card, "KC QC 3C KD QD 4D KH 5H QS".split())]
    early = without(widow_rules.pack(1, None), last)
    game = facedown.new("blackwidowstar", decks=[[*early, *last]])
    for move in ["suit H"] + ["draw"] * len(early):
        game.play(0, move)
    wins = Counter()
    for ends in product(*(permutations(c for c in last if c.suit == suit) for suit in "CDHS")):
        piles = tuple(pile + end for pile, end in zip(game.view(0).piles, ends, strict=True))
        wins[widow_rules.break_ties(widow_rules.State((), piles), ())[0].winning_suit] += 1
    expected, suits = shares(wins, "CDHS"), widow.suits_of(game.view(0).piles)
    assert widow.live(suits) == (pytest.approx(expected), 0)
    estimate, margin = widow.live(suits, few=0)
    assert 0 < margin < 0.03
    assert estimate == pytest.approx(expected, abs=margin)


@pytest.mark.parametrize("rivals", [1, 2, 3])
def test_a_showdown(rivals):
    deck = ranks("2", "3", "4", "5")
    for card in deck[:4]:
        shares_won = []
        for mystery in without(deck, [card]):
            for others in combinations(without(deck, [card, mystery]), rivals):
                marks = [remoteness(each, mystery) for each in (card, *others)]
                shares_won.append((marks[0] == min(marks)) / marks.count(min(marks)))
        assert showdown.exact_chance(card.value, rivals, range(2, 6)) == pytest.approx(
            fmean(shares_won)
        )
