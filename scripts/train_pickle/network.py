"""Learn the weights of Pickle's network, by playing against itself and a league of rivals.

python -m scripts.train_pickle.network [--rounds N] [--out FILE]

It needs PyTorch. Each round plays fresh games in the kernel, and learns from them once by PPO. In
the first rounds it also copies the quick player, which saves it finding the obvious by chance.
"""

import argparse
import time
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as surprise

from facedown.games.pickle.expert.kernel.network import layers, sums
from facedown.games.pickle.expert.kernel.network.inputs import MOVE_INPUTS, POSITION_INPUTS
from facedown.games.pickle.expert.kernel.positions import undealt
from facedown.games.pickle.expert.kernel.rollout_policy import quick_weights
from facedown.games.pickle.expert.player import WEIGHTS_FILE

from . import league
from .league import Notes
from .rule_sets import USUAL, some_rules

BATCH, BATCHES = 2048, 8  # Decisions in a step, and steps in a round.
TABLES = 12  # In a round. The first third have house rules.
SEATS = (2,) * 11 + (3,) * 4 + (4,) * 9 + (5, 6, 8)
STEP, CLIP = 1.5e-3, 0.2
SPREAD = 0.2  # The usual size of an advantage.
CURIOSITY = 0.03  # The weight of entropy at the start. It falls to a fifth of that.
COPYING = 120  # Rounds.


def play_round(weights: Any, luck: Random, wins: Any) -> Notes:
    """`wins` counts only the games of two players under the usual rules."""
    rows = BATCH * BATCHES + league.LONGEST + 1
    positions = np.zeros((rows, POSITION_INPUTS), np.float32)
    moves = np.zeros((24 * rows, MOVE_INPUTS), np.float32)  # A decision has about six.
    first, chosen, taught, seat = np.zeros((4, rows), np.int64)
    chance, value, result = np.zeros((3, rows), np.float32)
    notes = Notes(positions, moves, first, chosen, taught, chance, value, result, seat)
    written = 0
    for table in range(TABLES):
        players, options = luck.choice(SEATS), USUAL if 3 * table >= TABLES else some_rules(luck)
        deck, quick = np.array(undealt(players, options)), quick_weights(players)
        counts = wins if players == 2 and options is USUAL else wins.copy()
        until, seed = BATCH * BATCHES * (table + 1) // TABLES, luck.getrandbits(62)
        written = league.play_league(deck, seed, weights, quick, notes, written, until, counts)
    return notes


def loss(weights: Any, notes: Notes, rows: Any, curiosity: float, copying: float) -> Any:
    """The same arithmetic as in layers.py, for many decisions at once."""
    first, counts = notes.first[rows], notes.first[rows + 1] - notes.first[rows]
    owner, shift = torch.repeat_interleave(counts), counts.cumsum(0) - counts - first
    moves = notes.moves[torch.arange(len(owner)) - shift[owner]]
    chosen, taught = notes.chosen[rows] + shift, notes.taught[rows] + shift
    first_layer, second_layer, context, move_layer, value_row, outputs = weights
    two = ((notes.positions[rows] @ first_layer).relu_() @ second_layer).relu_()
    three = torch.addmm((two @ context).index_select(0, owner), moves, move_layer).relu_()
    value, (scores, edges) = two @ value_row[0], outputs @ three.T
    scores = (
        scores
        - torch.zeros(len(rows)).scatter_reduce(
            0, owner, scores.detach(), "amax", include_self=False
        )[owner]
    )
    logs = scores - torch.zeros(len(rows)).index_add(0, owner, scores.exp()).log()[owner]

    result, meant = notes.result[rows], notes.chance[rows] > 0
    advantage = meant * (result - notes.value[rows]) / SPREAD
    ratio = logs[chosen].exp() / notes.chance[rows].clamp(min=1e-6)
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(logs.exp() * logs).sum() / len(rows)
    errors = surprise(value, result, meant.float()) + surprise(
        value.detach() + edges[chosen], result
    )
    return 2 * errors - gain.mean() - curiosity * entropy - copying * logs[taught].mean()


def train(rounds: int, out: Path) -> None:
    torch.manual_seed(1)
    luck, started, wins = Random(1), time.process_time(), np.zeros((4, 2), np.int64)
    sizes = np.diff(
        [0, layers.SECOND, layers.CONTEXT, layers.MOVE, layers.VALUE, layers.SCORE, layers.ROWS]
    )
    spreads = 0.12, 0.12, 0.07, 0.25, 0.01, 0.01
    parts = [
        spread * torch.randn(size, sums.WIDTH) for size, spread in zip(sizes, spreads, strict=True)
    ]
    weights = [part.requires_grad_() for part in parts]
    optimizer = torch.optim.AdamW(weights, STEP, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
    for number in range(1, rounds + 1):
        left = 1 - (number - 1) / rounds
        optimizer.param_groups[0]["lr"] = STEP * left
        played = play_round(torch.cat(weights).detach().numpy(), luck, wins)
        notes = Notes(*map(torch.from_numpy, played))
        for rows in torch.randperm(BATCH * BATCHES).view(BATCHES, BATCH):
            optimizer.zero_grad()
            teaching = CURIOSITY * (0.2 + 0.8 * left), max(1 - number / COPYING, 0) ** 2
            loss(weights, notes, rows, *teaching).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
        if number % 100 == 0 or number == rounds:
            rates = wins[:, 1] / wins.sum(1)
            print(
                f"Round {number}, {time.process_time() - started:.0f} CPU seconds. Wins against "
                "greedy {:.1%}, the quick player {:.1%}, quirky rivals {:.1%}".format(*rates[1:]),
                flush=True,
            )
            wins[:] = 0
            out.write_bytes(torch.cat(weights).detach().numpy().astype("<f2").tobytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6000)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(**vars(parser.parse_args()))
