"""Games between the network and a league of rivals, written down for it to learn from."""

from math import exp
from typing import Any, NamedTuple

import numpy as np

from facedown.games.pickle.expert.kernel import layout as at
from facedown.games.pickle.expert.kernel.compiler import njit
from facedown.games.pickle.expert.kernel.dealing import deal, shuffle, start_from
from facedown.games.pickle.expert.kernel.inference import leaning, note_turn, play_in_sight
from facedown.games.pickle.expert.kernel.jit import Position, below, compiled, copies
from facedown.games.pickle.expert.kernel.network import layers
from facedown.games.pickle.expert.kernel.network.inputs import describe_move, describe_position
from facedown.games.pickle.expert.kernel.network.layers import judge_moves, judge_position
from facedown.games.pickle.expert.kernel.network.sums import Matrix
from facedown.games.pickle.expert.kernel.rollout_policy import Weights, choose_up, rollout_move
from facedown.games.pickle.expert.kernel.rules import (
    begin,
    clears,
    is_in,
    list_moves,
    playable,
    put_up,
    seat_at,
)
from facedown.games.pickle.expert.kernel.simple import any_three, best_three, greedy

ITSELF, GREEDY, QUICK, QUIRKY = range(4)
LEAGUE = np.array([ITSELF] * 3 + [GREEDY] * 9 + [QUICK] * 4 + [QUIRKY] * 4)

EXPLORING = 3  # Moves in 100 that are made at random, so that poor ones get a value too.
FORCED = 20  # Of 100 positions with no choice, those that are written down.
TRACE = 0.55  # The lambda of its returns.
LONGEST = 1500  # Decisions in a game. The rest of a longer one is not written down.


class Notes(NamedTuple):
    """A row for each decision, except in `moves`, which has one for each move of each."""

    positions: Any
    moves: Any
    first: Any  # Its first row in `moves`. One more entry ends the last.
    chosen: Any  # Rows in `moves`, as is the next.
    taught: Any  # What the quick player would do.
    chance: Any  # Of the chosen move, or 0 if it was made at random.
    value: Any
    result: Any  # The return from the chosen move.
    seat: Any


@compiled
def _chance(s: Position) -> float:
    return below(s, 30_000) / 30_000


@compiled
def _quirky(s: Position, quirks: Any) -> int:
    """Its tastes are drawn afresh for each game: in ranks, sets, wild cards, clears and whims."""
    mine, best, most = playable(s, seat_at(s[at.TURN])), 0, -1e9
    for number in range(list_moves(s)):
        move = s[at.MOVES + number]
        rank, count, merit = move >> 4, move & 15, -100.0 * (move == at.PICKUP)
        if move < at.PICKUP:
            merit = (0.3 - 1.3 * quirks[0]) * rank + (8 - 22 * quirks[1]) * (rank >= at.TWO)
            merit += (10 * quirks[2] - 2) * (count == copies(mine, rank))
            merit += (8 * quirks[3] - 2) * clears(s, rank, count)
        merit += 12 * quirks[4] ** 2 * _chance(s)
        if merit > most:
            best, most = move, merit
    return best


@compiled
def _rival_move(s: Position, setting_up: bool, style: int, quick: Weights, quirks: Any) -> int:
    if not setting_up:
        if style == QUIRKY:
            return _quirky(s, quirks)
        return greedy(s) if style == GREEDY else rollout_move(s, quick)
    me = seat_at(s[at.TURN])
    cards = s[me + at.HAND] + s[me + at.UP]
    if style == QUIRKY and quirks[5] < 0.3:
        return any_three(s, cards)
    return choose_up(cards) if style == QUICK else best_three(cards)


@compiled
def _sample(s: Position, scores: Any, found: int) -> tuple[int, float]:
    top, whole = -1e9, 0.0
    for number in range(found):
        top = max(top, scores[number])
    for number in range(found):
        whole += exp(scores[number] - top)
    left, choice = whole * _chance(s), 0
    while choice < found - 1 and left >= exp(scores[choice] - top):
        left, choice = left - exp(scores[choice] - top), choice + 1
    return choice, exp(scores[choice] - top) / whole


@compiled
def _decide(
    s: Position, setting_up: bool, taught: int, net: Matrix, sheet: Matrix, notes: Notes, n: int
) -> int:
    notes.value[n] = 1 / (1 + exp(-judge_position(s, setting_up, net, sheet)))
    found, first = judge_moves(s, setting_up, net, sheet), notes.first[n]
    choice, chance = _sample(s, sheet[layers.SCORES], found)
    if found > 1 and below(s, 100) < EXPLORING:
        choice, chance = below(s, found), 0.0
    describe_position(notes.positions[n], s, setting_up)
    for number in range(found):
        describe_move(notes.moves[first + number], s, setting_up, s[at.MOVES + number])
        if s[at.MOVES + number] == taught:
            notes.taught[n] = first + number
    notes.first[n + 1], notes.chosen[n] = first + found, first + choice
    notes.chance[n], notes.seat[n] = chance, s[at.TURN]
    return int(s[at.MOVES + choice])


@compiled
def _returns(s: Position, notes: Notes, start: int, end: int) -> None:
    for seat in range(s[at.PLAYERS]):
        later = 0.0 if is_in(s, seat_at(seat)) else 1.0
        for n in range(end - 1, start - 1, -1):
            if notes.seat[n] == seat:
                notes.result[n] = later
                trace = TRACE if notes.chance[n] else 0.0
                later = trace * later + (1 - trace) * notes.value[n]


@njit(nogil=True, error_model="numpy")
def play_league(
    deck: Position,
    seed: int,
    net: Matrix,
    quick: Weights,
    notes: Notes,
    n: int,
    until: int,
    wins: Any,
) -> int:
    """Write down games from decision `n` on, until there are enough. `wins` counts by rival."""
    s, sheet = deck.copy(), np.zeros((layers.SHEET, notes.positions.shape[1]), np.float32)
    players, trios = deck[at.PLAYERS], np.zeros(8, np.int64)
    styles, quirks, odds = np.zeros(8, np.int64), np.zeros((8, 6)), np.ones((8, at.RANKS))
    while n < until:
        start_from(s, deck, seed, n)
        shuffle(s)
        deal(s)
        start, learner, turns = n, below(s, players), 0
        for seat in range(players):
            styles[seat] = ITSELF if seat == learner else LEAGUE[below(s, len(LEAGUE))]
            for quirk in range(quirks.shape[1]):
                quirks[seat, quirk] = _chance(s)
            note_turn(s, odds[seat], 0, 0, 0, 0)
            s[at.GUESSES + at.GUESS * seat + at.LEANING] = leaning(odds[seat])
        while s[at.TURN] != at.OVER and not s[at.GONE_OUT] and n < start + LONGEST:
            setting_up = turns < players
            seat = s[at.TURN] = turns if setting_up else s[at.TURN]
            style = QUICK if styles[seat] == ITSELF else styles[seat]
            move = _rival_move(s, setting_up, style, quick, quirks[seat])
            if styles[seat] == ITSELF:
                free = setting_up or (list_moves(s) > 1 and s[at.MOVES] < at.PICKUP)
                if (
                    free
                    or (s[at.FREE_PICKUP] and s[at.PILE] and move != at.PICKUP)
                    or below(s, 100) < FORCED
                ):
                    move = _decide(s, setting_up, move, net, sheet, notes, n)
                    n += 1
            turns += 1
            if not setting_up:
                play_in_sight(s, move, odds)
                continue
            trios[seat] = move
            if turns == players:
                for each in range(players):
                    put_up(s, seat_at(each), trios[each])
                begin(s)
        _returns(s, notes, start, n)
        wins[styles[(learner + 1) % players], int(not is_in(s, seat_at(learner)))] += 1
    return n
