"""The words for Pickle's advice. The search finds a chance, and these say what a move does."""

from facedown.core.cards import RANK_NAMES
from facedown.core.moves import Move
from facedown.core.words import a_rank, count, faces, so_many_of

from .order import following
from .pile import HEIGHT, clears, fitting, is_wild, value
from .view import PickleView, seen_to_play, unseen

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight")


def name(view: PickleView, move: Move) -> str:
    if move.verb == "up":
        kept = sorted(move.cards) == sorted(view.up)
        return f"{'Keep' if kept else 'Put'} {faces(move.cards)} face up"
    if move.verb == "play":
        rank, laid = move.cards[0].rank, len(move.cards)
        return f"Play {a_rank(rank) if laid == 1 else f'{_NUMBERS[laid - 2]} {RANK_NAMES[rank]}s'}"
    return "Pick up the pile" if move.verb == "pickup" else "Turn over a card"


def reason(view: PickleView, move: Move, chance: float) -> str:
    goal = "going out next" if view.out else "winning"
    return f"{_effect(view, move)}, and the chance of {goal} is about {round(100 * chance)}%."


def _effect(view: PickleView, move: Move) -> str:
    if move.verb == "up":
        paired = len({card.rank for card in move.cards}) < len(move.cards)
        return "Cards of one rank go in one turn" if paired else "This saves them for the end"
    if move.verb == "flip":
        cards, fits = unseen(view), fitting(view.to_beat, view.options)
        good = sum(card.rank in fits for card in cards)
        return so_many_of(good, len(cards), "unseen cards", ("fits", "fit"))
    if move.verb == "pickup":
        taken = count(len(view.pile), "card")
        return f"This takes {taken} by choice" if view.legal[1:] else "Nothing else can be done"
    return _effect_of_play(view, move)


def _effect_of_play(view: PickleView, move: Move) -> str:
    seat, rank, pile = view.seat or 0, move.cards[0].rank, view.pile + move.cards
    if clears(pile, view.options):
        return "This clears the pile"
    if rank == view.options["skip_card"]:
        return "This skips the next player"
    turned = rank in ("JK", view.options["reverse_card"]) and len(move.cards) % 2
    direction = -view.direction if turned else view.direction
    after = view.seats[following(seat, view.players, direction, view.out)]
    shown = seen_to_play(after)
    fits = fitting(value(pile, view.options), view.options)
    if shown and len(shown) >= after.hand_size and not any(card.rank in fits for card in shown):
        return "The next player has nothing to go on this"
    options = {each.cards[0].rank for each in view.legal if each.verb == "play"}
    if is_wild(rank, view.options):
        return "This spends a card that goes on anything"
    if sum(card.rank == rank for card in view.hand or view.up) > len(move.cards):
        return f"This keeps {a_rank(rank)} back"
    if rank == min(options, key=HEIGHT.__getitem__):
        return "This sheds your lowest rank that fits"
    return "This is harder to follow than your lowest card"
