"""The moves of an invented game, and their one spelling."""

import re
from functools import lru_cache
from typing import Any

from facedown.core import moves as core
from facedown.core.cards import CARD_PATTERN, RANK_NAMES, SUIT_NAMES, Card, matched_card, plain
from facedown.core.errors import IllegalMove, UserError, quote
from facedown.core.options import is_whole

from .mistakes import Mistake

_SPELLED_OUT = RANK_NAMES | SUIT_NAMES
_WHOLE = re.compile("-?[0-9]{1,9}")


class Move(core.Move):
    """Something that a player may do, such as Move("pass") or Move("ask", card, player=2).

    Everybody is told its verb, number, word and player. Its cards are told only if they are then
    seen. It equals its spelling, such as "ask 7H seat 2".
    """

    __slots__ = ("player",)
    player: int  # -1 if it names nobody.

    def __new__(
        cls,
        verb: str,
        *cards: str,
        number: int | None = None,
        word: str = "",
        player: int | None = None,
    ) -> "Move":
        try:
            return _move(verb, number, word, player, *cards)
        except TypeError:  # Such as a list, which the cache can't hash.
            raise Mistake(_SHAPE) from None

    def __reduce__(self) -> Any:
        parts = self.verb, self.cards, self.word, self.number, self.player
        return _made, (str(self), *parts)

    @property
    def card(self) -> Card:
        """Its first card."""
        if not self.cards:
            raise Mistake(f"The move '{self}' names no card.")
        return self.cards[0]


_SHAPE = (
    'A move is like Move("pass"), Move("play", card), Move("play", *cards), '
    'Move("bid", number=3), Move("call", word="red") or Move("ask", player=seat).'
)


@lru_cache(maxsize=20_000, typed=True)
def _move(verb: str, number: int | None, word: str, player: int | None, *named: str) -> Move:
    texts = all(isinstance(each, str) for each in (verb, word, *named))
    if not (texts and all(each is None or is_whole(each) for each in (number, player))):
        raise Mistake(_SHAPE)
    try:
        cards = tuple(map(Card, named))
    except UserError as error:
        raise Mistake(f"{error} {_SHAPE}") from None
    parts = [
        plain(verb).replace(" ", "-"),
        *cards,
        _SPELLED_OUT.get(word, word),
        "" if number is None else str(number),
        "" if player is None else f"seat {player}",
    ]
    text = " ".join(words_of(" ".join(parts)))
    if not parts[0] or len(text) > core.LONGEST_MOVE:
        raise Mistake(f"A move needs a verb, and has {core.LONGEST_MOVE} characters at the most.")
    return _made(text, verb, cards, word, number, player)


def _made(
    text: str, verb: str, cards: object, word: str, number: int | None, player: int | None
) -> Move:
    move = str.__new__(Move, text)
    parts = {"verb": verb, "cards": cards, "word": word, "number": number or 0}
    for name, part in (parts | {"player": -1 if player is None else player}).items():
        object.__setattr__(move, name, part)
    return move


def words_of(text: str, verbs: int = 1) -> list[str]:
    """In lower case, but for the cards. The first so many are never cards."""
    words = plain(text).split()
    found = [n >= verbs and CARD_PATTERN.fullmatch(word) for n, word in enumerate(words)]
    return [matched_card(card) if card else word for word, card in zip(words, found, strict=True)]


def spelled(text: str) -> Move:
    """A move from its text alone. A word that is all digits comes back as a number."""
    verb, *rest = words = words_of(text)
    player = number = None
    if rest[-2:-1] == ["seat"] and _WHOLE.fullmatch(rest[-1]):
        player, rest = int(rest[-1]), rest[:-2]
    if rest and _WHOLE.fullmatch(rest[-1]):
        number = int(rest.pop())
    cards = tuple(each for each in rest if isinstance(each, Card))
    word = " ".join(each for each in rest if not isinstance(each, Card))
    return _made(" ".join(words), verb.replace("-", " "), cards, word, number, player)


class AnyWords(core.Grammar):
    """An author lists no verbs, so any words are a move, until the rules refuse it."""

    def __init__(self) -> None:
        super().__init__({})

    def has_verb(self, typed: str) -> bool:
        return bool(typed)

    def _advice(self) -> str:
        return "Choose one of the legal moves."

    def _read(self, text: str) -> Move:
        if not plain(text).split():
            raise IllegalMove(f"{quote(text)} is not a move. {self._advice()}")
        return spelled(text)


GRAMMAR = AnyWords()
