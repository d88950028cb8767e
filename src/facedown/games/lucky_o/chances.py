"""What Lucky-o's calls are worth: exactly near the end, and by playing on before that."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from random import Random

from facedown.core.cards import JOKER, RANKS, SUITS, Cards, without
from facedown.core.moves import Move

from .rules import CALLS

ENDGAME = 4  # With so few cards left, every order of them is tried.

# A bonus from the stock is a card gained, less the 0.4 or so that calling it would have brought.
STOCK_BONUS = 0.6


def bonus_worth(left: int, misses: int, from_stock: bool) -> float:
    return STOCK_BONUS * (left > 1) if from_stock else float(misses > 0)


def hits(unseen: Cards) -> dict[Move, int]:
    """How many of these cards make each call right."""
    words = Counter([card.suit for card in unseen] + [card.rank for card in unseen])
    return {call: words[call.word] for call in CALLS}


def gains(unseen: Cards, misses: int, from_stock: bool) -> dict[Move, float]:
    """The cards that each call wins on average on this turn, leaving out the jokers."""
    left = len(unseen)
    worth = {"suit": 1.0, "rank": 1 + bonus_worth(left, misses, from_stock)}
    return {call: cards * worth[call.verb] / left for call, cards in hits(unseen).items()}


@lru_cache(maxsize=2048)
def endgame(unseen: Cards, misses: int, from_stock: bool) -> dict[Move, float]:
    """The cards still to be won after each call, with best play from there on."""
    values = dict.fromkeys(CALLS, 0.0)
    for card in unseen:
        rest = without(unseen, [card])
        kept = 1 + _best(rest, misses, from_stock)
        missed = kept if card is JOKER else _best(rest, misses + 1, from_stock)
        ranked = kept
        if from_stock and rest:
            ranked = 2 + sum(_best(without(rest, [bonus]), 0, True) for bonus in rest) / len(rest)
        elif misses and not from_stock:
            ranked = 2 + _best(rest, misses - 1, False)
        after = {card.suit: kept, card.rank: ranked}
        for call in CALLS:
            values[call] += after.get(call.word, missed) / len(unseen)
    return values


def _best(unseen: Cards, misses: int, from_stock: bool) -> float:
    usable = 0 if from_stock else min(misses, len(unseen))
    return max(endgame(unseen, usable, from_stock).values()) if unseen else 0.0


def play_on(unseen: Cards, misses: int, from_stock: bool, games: int) -> float:
    """The cards still to be won by making the call with the best gain, over so many shuffles.

    It adds up each turn's expected gain in place of the actual one, which varies much less.
    """
    luck, total = Random(" ".join(unseen)), 0.0
    deck = [(SUITS.index(card.suit), card.value - 2) for card in unseen if card is not JOKER]
    all_suits = [sum(suit == n for suit, _ in deck) for n in range(len(SUITS))]
    all_ranks = [sum(rank == n for _, rank in deck) for n in range(len(RANKS))]
    jokers = len(unseen) - len(deck)
    deck += [(-1, -1)] * jokers
    for _ in range(games):
        luck.shuffle(deck)
        suits, ranks, wild, pile, free = all_suits[:], all_ranks[:], jokers, misses, False
        for left, (suit, rank) in zip(range(len(deck), 0, -1), deck, strict=True):
            most_suit, most_rank = max(suits), max(ranks)
            bonus = bonus_worth(left, pile, from_stock)
            if free:
                free = False
            elif most_rank * (1 + bonus) > most_suit:
                total += (wild + most_rank * (2 if bonus else 1)) / left
                right = rank == ranks.index(most_rank)
                pile += -(bonus > 0) if right else suit >= 0
                free = right and from_stock
            else:
                total += (wild + most_suit) / left
                pile += suit >= 0 and suit != suits.index(most_suit)
            if suit < 0:
                wild -= 1
            else:
                suits[suit] -= 1
                ranks[rank] -= 1
    return total / games


@cache
def suits_only(counts: tuple[int, ...]) -> Fraction:
    """The cards won by always calling the commonest suit, given how many of each are left."""
    left = sum(counts)
    if not left:
        return Fraction(0)
    later = sum(
        cards * suits_only(tuple(sorted((*counts[:suit], cards - 1, *counts[suit + 1 :]))))
        for suit, cards in enumerate(counts)
        if cards
    )
    return Fraction(max(counts) + later, left)
