"""Blackwidowstar as people type it: 'hearts', and then Enter."""

from facedown.core.cards import SUIT_WORDS

from .view import BlackwidowstarView

HELP = "Name a suit with 'hearts' or 'h'. Then Enter turns a card, and 'rest' turns them all."


def expand(view: BlackwidowstarView, typed: str) -> str | None:
    return f"suit {typed}" if typed in SUIT_WORDS else None


def offer(view: BlackwidowstarView) -> str:
    return "Type 'clubs', 'diamonds', 'hearts' or 'spades', or just the first letter."
