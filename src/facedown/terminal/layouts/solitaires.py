"""The three games for one."""

from facedown.core.cards import SUIT_NAMES
from facedown.games.blackwidowstar.view import BlackwidowstarView
from facedown.games.lucky_o.view import LuckyOView
from facedown.games.right_or_wrong.view import RightOrWrongView

from ..pen import GAP, GOLD, QUIET, TINY, Block, Pen, beside, stack


def lucky_o(view: LuckyOView, pen: Pen) -> Block:
    last, turned = view.last, pen.titled(pen.slot(pen.big), "Last card")
    if last:
        verdict = "✓ Won" if last.kept else "✗ Missed"
        turned = pen.titled(pen.card(last.card, pen.big), verdict.center(9), GOLD)
    piles = [
        pen.titled(pen.deck(view.stock, pen.big), f"Deck {view.stock}".center(9)),
        turned,
        pen.titled(pen.deck(len(view.misses), pen.big), f"Misses {len(view.misses)}".center(9)),
    ]
    score = pen.text(f"{len(view.face_up)} face up: {view.title}", GOLD)
    won = pen.flow((pen.card(card, TINY) for card in view.face_up), gap=1)
    return stack(beside(piles), GAP, score, GAP, won or GAP)


def blackwidowstar(view: BlackwidowstarView, pen: Pen) -> Block:
    piles = []
    for pile in view.piles:
        suit = pile[0].suit
        name = f"{'★ ' * (suit == view.winning_suit)}{SUIT_NAMES[suit]}".center(10)
        named = pen.text("your suit" if suit == view.guess else "", GOLD)
        style = GOLD if suit == view.guess else QUIET
        piles.append(stack(pen.titled(pen.card(pile[-1], pen.big), name, style), named))
    deck = pen.titled(pen.deck(view.stock, pen.big), f"Deck {view.stock}")
    return stack(deck, GAP, pen.flow(piles, gap=1))


def right_or_wrong(view: RightOrWrongView, pen: Pen) -> Block:
    gap = GAP * pen.ink.color  # Without color, cards have outlines to part them.
    stacks = beside(
        stack(
            pen.back(pen.near, f"a{n}"),
            gap,
            pen.card(card, pen.near),
            gap,
            pen.back(pen.near, f"b{n}"),
        )
        for n, card in enumerate(view.face_up, start=1)
    )
    if last := view.last:
        pair = [pen.card(last.card, pen.near), gap]
        pair.append(pen.card(last.face_up[last.pick.number - 1], pen.near))
        verdict = {1: "✓ Right", 0: "Equal", -1: "✗ Wrong"}[last.gain]
        shown = stack(*(pair if last.pick.verb == "above" else pair[::-1]))
        stacks = beside([stacks, stack(pen.text("Last round"), shown, pen.text(verdict, GOLD))], 8)
    heading = f"{view.points} of {view.options['target']} points"
    return stack(pen.text(f"{heading}, round {view.rounds + (not view.over)}", GOLD), GAP, stacks)
