"""Shuffles must never change: stored games and published seals depend on them."""

import hashlib
from collections import Counter

import pytest

import facedown
from facedown.core import shuffles
from facedown.core.cards import PACK


@pytest.mark.parametrize(
    ("number", "top"), [(0, "5S JH 2H 9H 5H JD 9S 3C"), (1, "AS 2D JD 2S 4C 2H 9S 3S")]
)
def test_vectors(number, top):
    assert " ".join(shuffles.shuffle(PACK, bytes(32), number)[:8]) == top


def test_a_seed_gives_its_key():
    key = "1d31fb22f66ae115210e1f5cb5775f06bc7d12b4ed9f4553c18916fd1c6fb24f"
    assert facedown.new("pickle", seed=7).record().key == key


def test_the_shuffle_is_the_one_that_the_docs_describe():
    record = facedown.new("pickle", 8, {"jokers": True}).record()
    ranks = "2 3 4 5 6 7 8 9 10 J Q K A".split()
    cards = ([rank + suit for suit in "CDHS" for rank in ranks] + ["JK", "JK"]) * 2
    stream = hashlib.shake_256(bytes.fromhex(record.key) + bytes(8)).digest(4000)
    words = (int.from_bytes(stream[n : n + 4], "big") for n in range(0, 4000, 4))
    for i in range(107, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    assert list(record.decks[0]) == cards


def test_a_word_that_would_bias_the_shuffle_is_passed_over(monkeypatch):
    monkeypatch.setattr(shuffles, "_words", lambda key, number, count: (2**32 - 1, 2, 1)[:count])
    assert shuffles.shuffle(PACK[:3], b"", 0) == PACK[:3]


def test_every_order_is_as_likely():
    orders = Counter(shuffles.shuffle(PACK[:4], bytes(32), n) for n in range(12_000))
    assert len(orders) == 24
    assert sum((seen - 500) ** 2 / 500 for seen in orders.values()) < 49.7  # Chi-squared, p = 0.001


def test_without_a_seed_games_differ():
    assert facedown.new("pickle").record().decks != facedown.new("pickle").record().decks
