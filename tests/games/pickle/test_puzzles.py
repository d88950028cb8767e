"""The daily puzzles, checked by a search that shares nothing with their solver but the rules."""

from datetime import date, timedelta
from functools import cache
from itertools import permutations

import pytest

from facedown import IllegalMove
from facedown.games.pickle.puzzles.attempts import attempt
from facedown.games.pickle.puzzles.positions import (
    PLAYER,
    RIVAL,
    apply,
    legal,
    of_day,
    read,
    supply,
)
from facedown.games.pickle.puzzles.solver import HORIZON, face_down

MONDAY = date(2026, 12, 28)
WEEK = [MONDAY + timedelta(n) for n in range(7)]


def lies(state):
    """The same position, with the face-down cards in every order."""
    for cards in map(iter, permutations(face_down(state))):
        seats = [s._replace(down=tuple(c and next(cards) for c in s.down)) for s in state.seats]
        yield state._replace(seats=tuple(seats))


@cache
def forces(state, seat, moves):
    if state.out or not moves:
        return state.out[:1] == (seat,)
    own, choices = state.turn == seat, legal(state)
    if choices[0].verb == "flip":
        return all(forces(apply(each, choices[0])[0], seat, moves - own) for each in lies(state))
    results = (forces(apply(state, move)[0], seat, moves - own) for move in choices)
    return any(results) if own else all(results)


def wins(state, seat):
    return any(forces(state, seat, moves) for moves in range(HORIZON + 1))


def solve(day):
    moves = []
    while (answer := attempt(day, moves))["standing"] == "winning":
        moves.append(answer["best"])
    return moves, answer


def test_no_puzzle_comes_twice_in_a_year_and_each_keeps_its_day_of_the_week():
    assert len({of_day(MONDAY + timedelta(n)) for n in range(366)}) == 366
    assert supply().index(of_day(MONDAY)) % 7 == len(supply()) % 7 == 0


@pytest.mark.parametrize("day", WEEK, ids=str)
def test_one_move_wins_by_force_and_every_other_loses(day):
    state, best = read(of_day(day)), attempt(day, [])["best"]
    for move in legal(state):
        after, answer = apply(state, move)[0], attempt(day, [move])
        if best.cards and sorted(c.rank for c in move.cards) == [c.rank for c in best.cards]:
            assert wins(after, PLAYER)
            assert answer["standing"] == "winning"
        else:
            assert wins(after, RIVAL)
            assert answer["standing"] == "lost"
            assert answer["frames"][-1]["view"].winners == (RIVAL,)


@pytest.mark.slow
def test_every_puzzle_is_won_by_its_solution_whose_hint_names_no_card():
    for day in (MONDAY + timedelta(n) for n in range(len(supply()))):
        moves, answer = solve(day)
        assert answer["standing"] == "won", day
        assert len(moves) >= 3
        assert not any(map(str.isdigit, answer["solution"]["hint"]))


def test_a_move_after_the_end_is_refused():
    moves, _ = solve(MONDAY)
    with pytest.raises(IllegalMove, match="is over"):
        attempt(MONDAY, [*moves, "pickup"])
