"""Each rival has the habit that the page says it has, and the ladder gets harder."""

from dataclasses import replace
from functools import cache

import pytest

import facedown
from facedown.bots.ladder import LADDERS
from facedown.bots.levels import levels_for, seat_names
from facedown.games.pickle.expert.player import opinion

ORDINARY = ["3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "A"]
LEVELS = list(LADDERS["pickle"])


def play(levels, seed, options=None):
    """The finished game, and each view and move of its first bot."""
    game, choices = facedown.new("pickle", len(levels), options, seed=seed), []
    while not game.over:
        seat = game.to_act[0]
        view, place = game.view(seat), (seat + seed) % len(levels)
        move = facedown.bot(levels[place], seed).choose(view)
        game.play(seat, move)
        if place == 0:
            choices.append((view, move))
    return game, choices


@cache
def plays_of(level, games):
    """The ranks that it laid, wherever it had a choice of plays against greedy."""
    return [
        (view, [card.rank for card in move.cards])
        for seed in range(games)
        for view, move in play([level, "greedy"], seed)[1]
        if move.verb == "play" and len(view.legal) > 1
    ]


def held(view):
    return [card.rank for card in view.hand or view.up]


def ordinary_fits(view):
    """The ranks in hand that go on the pile by beating it, lowest first."""
    least = ORDINARY.index(view.to_beat) if view.to_beat else 0
    return [rank for rank in ORDINARY[least:] if rank in held(view)]


def best_face_up(view):
    """The highest that the other seat has, if it is playing from the table with no 2 or 10."""
    other = view.seats[1 - view.seat]
    ranks = {card.rank for card in other.up if card}
    if other.hand_size or not ranks or not ranks <= set(ORDINARY):
        return len(ORDINARY)
    return max(map(ORDINARY.index, ranks))


def blocks(view):
    return [rank for rank in ordinary_fits(view) if ORDINARY.index(rank) > best_face_up(view)]


# When a habit applies, and what must be true of the ranks that are laid then.
HABITS = {
    "pip": (lambda view: {"2", "10"} & {*held(view)}, lambda view, laid: laid[0] in ("2", "10")),
    "button": (
        lambda view: any(held(view).count(rank) > 1 for rank in ordinary_fits(view)),
        lambda view, laid: len(laid) == 1,
    ),
    "blaze": (
        lambda view: len(view.pile) >= 3 and ordinary_fits(view),
        lambda view, laid: laid[0] == ordinary_fits(view)[-1],
    ),
    "rusty": (lambda view: view.pile and "10" in held(view), lambda view, laid: laid[0] == "10"),
    "olive": (
        ordinary_fits,
        lambda view, laid: laid == [rank for rank in held(view) if rank == ordinary_fits(view)[0]],
    ),
    "beatrix": (blocks, lambda view, laid: laid[0] in blocks(view)),
    "pearl": (lambda view: view.to_beat in held(view), lambda view, laid: laid[0] == view.to_beat),
}


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_rival_always_keeps_to_its_habit(level):
    applies, holds = HABITS[level]
    games = {"beatrix": 60, "pearl": 4}.get(level, 8)
    cases = [(view, laid) for view, laid in plays_of(level, games) if applies(view)]
    assert len(cases) >= 5
    assert all(holds(view, laid) for view, laid in cases)
    # A habit that another rival shared in every case would not be this one's own.
    others = [facedown.bot(other, 1) for other in ("medium", "easy", "blaze")]
    assert not all(
        holds(view, [card.rank for card in other.choose(view).cards])
        for view, _ in cases
        for other in others
    )


def test_the_expert_often_passes_over_its_lowest_card():
    """Its network is asked, so that this needs no compiler."""
    views = [view for view, _ in plays_of("olive", 8) if len(ordinary_fits(view)) > 1]
    passed = [opinion(view).favorite.cards[0].rank != ordinary_fits(view)[0] for view in views[:50]]
    assert sum(passed) >= 10


def test_the_rivals_play_each_other_under_house_rules():
    options = {"preset": "palace", "jokers": True, "invisible_card": "3", "reverse_card": "9"}
    game, choices = play(LEVELS[:-1], 1, options)
    assert game.winners
    assert all(move != "pickup" or view.legal == (move,) for view, move in choices)


def test_a_rival_varies_its_play_to_get_out_of_a_circle():
    view = next(view for view, _ in plays_of("rusty", 8) if not view.pile and len(view.legal) > 3)

    def moves(idle):
        return {facedown.bot("rusty", seed).choose(replace(view, idle=idle)) for seed in range(30)}

    assert len(moves(0)) == 1 < len(moves(60))


@pytest.mark.slow
@pytest.mark.parametrize("rung", range(2, 6))
def test_a_rival_beats_the_one_two_rungs_below(rung):
    """Neighbors need more games than a test can afford. Pearl goes by the expert's weights."""
    pair = [LEVELS[rung], LEVELS[rung - 2]]
    assert sum(play(pair, seed)[0].winners == (seed % 2,) for seed in range(100)) > 55


def test_rivals_are_levels_of_pickle_alone_and_sit_under_their_names():
    assert facedown.bot(" Gherkin").level == "expert"
    assert not {"pip", "gherkin"} & {*levels_for("lucky-o")}
    seated = seat_names("pickle", ["pip", "medium", "expert", "pip"])
    assert seated == ["Pip", "Dill", "Gherkin", "Caper"]
    assert seat_names("color-game", ["expert"]) == ["Dill"]
