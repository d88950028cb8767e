"""Reading what somebody types at a table, in any game. A game's shorthand.py adds to this."""

from facedown.core.cards import plain
from facedown.core.contract.shorthand import opening_of
from facedown.core.errors import IllegalMove, listed, quote
from facedown.core.moves import LONGEST_MOVE, Move
from facedown.core.view import View

from . import find


class Unreadable(IllegalMove):
    """It is no move at all, as against one that is not allowed."""


def read_move(view: View, text: str) -> Move:
    """The move that the text means in front of this view. The rules may still refuse it."""
    grammar, shorthand = find(view.game).grammar, find(view.game).parts.shorthand
    if len(text) > LONGEST_MOVE:
        return grammar.read(text)
    typed = plain(text)
    if meant := (shorthand and shorthand.expand(view, typed)) or opening_of(typed, view.legal):
        return grammar.read(meant)
    if grammar.has_verb(typed):
        return grammar.read(typed)
    raise Unreadable(f"{quote(text.strip())} is not a move here.")


def offer(view: View) -> str:
    """What a seat that is due could type."""
    if len(view.legal) == 1:
        only = view.legal[0].lower()
        return f"Press Enter for '{only}', or type 'rest' to go on until there is a choice."
    if shorthand := find(view.game).parts.shorthand:
        return shorthand.offer(view)
    moves = listed((repr(move.lower()) for move in view.legal[:8]), "or")
    distinct = len({move[0] for move in view.legal}) == len(view.legal)
    return f"Type {moves}{', or just the first letter' * distinct}."


def typing_help(game: str) -> str:
    shorthand = find(game).parts.shorthand
    examples = listed((repr(each.lower()) for each in find(game).grammar.examples), "or")
    short = shorthand.HELP if shorthand else "The first letters of a move are enough."
    return f"{short} In full, moves look like {examples}." if examples else short
