"""Seeded games through the real rules."""

from statistics import fmean, stdev

import facedown


def played(game_id, level, seed, players=None, **options):
    game, bot = facedown.new(game_id, players, options, seed), facedown.bot(level, seed)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.view(seat)))
    return game


def agrees(samples, expected):
    """Whether the mean is within three standard errors."""
    samples = list(samples)
    return abs(fmean(samples) - expected) < 3 * stdev(samples) / len(samples) ** 0.5
