"""The guessing games for several players: the others above, and you below."""

from facedown.core.cards import Card
from facedown.core.moves import Move
from facedown.games.color_game.view import ColorGameView
from facedown.games.guess_that_card.view import GuessThatCardView, Settled
from facedown.games.water_sharks.rules import Result
from facedown.games.water_sharks.view import WaterSharksView

from ..pen import GAP, GOLD, TINY, Block, Pen, beside, stack


def color_game(view: ColorGameView, pen: Pen) -> Block:
    longest = 20 if view.players < 9 else 9
    plates = (pen.plate(seat, score, longest) for seat, score in enumerate(view.scores))
    last, turned = view.last, pen.titled(pen.slot(pen.big), "Last card")
    if last:
        verdict = "✓ Right" if last.right else "✗ Wrong"
        turned = pen.titled(pen.card(last.card, pen.big), verdict.center(9), GOLD)
    deck = pen.titled(pen.deck(view.stock, pen.big), f"Deck {view.stock}")
    heading = pen.text(f"Round {view.round} of {view.rounds}")
    return stack(
        heading, GAP, beside([deck, turned]), GAP, pen.text("Cards kept"), pen.flow(plates)
    )


def water_sharks(view: WaterSharksView, pen: Pen) -> Block:
    if view.over:
        return pen.flow((_turned_over(result, pen) for result in view.shown), gap=5)
    rivals = pen.flow(
        stack(
            pen.plate(seat, f"holds {view.hand_sizes[seat]}" if seat in view.to_act else "", 8),
            pen.row([pen.back(pen.far if view.players < 4 else TINY)] * view.places),
        )
        for seat in pen.others
        if seat in view.playing
    )
    heading = pen.text(f"Tie-break {view.deal}", GOLD) if view.deal else GAP
    if pen.me not in view.playing:
        return stack(heading, rivals)
    calls = {call.number: call for call in view.calls}
    row = pen.row(_place(pen, calls.get(n), n) for n in range(1, view.places + 1))
    hand = pen.row(pen.card(card, pen.near) for card in view.hand)
    mine = beside([row, hand and pen.titled(hand, "In hand")], gap=6)
    return stack(rivals, heading, pen.plate(pen.me), mine)


def _place(pen: Pen, call: Move | None, number: int) -> Block:
    """A card that is called higher lies above the hidden one, and one called lower below it."""
    above, below = (
        pen.card(call.cards[0], pen.near) if call and call.verb == side else GAP * pen.near
        for side in ("higher", "lower")
    )
    return stack(above, pen.back(pen.near, number), below)


def _turned_over(result: Result, pen: Pen) -> Block:
    size = pen.near if len(pen.view.scores) < 3 else pen.far
    columns = (
        stack(
            pen.card(call.cards[0], size),
            pen.text(f"{'>' if call.verb == 'higher' else '<'} {'✓' if right else '✗'}", GOLD),
            pen.card(hidden, size),
        )
        for call, hidden, right in zip(result.calls, result.row, result.right, strict=True)
    )
    return stack(pen.plate(result.seat, f"got {sum(result.right)}"), pen.row(columns), GAP)


def guess_that_card(view: GuessThatCardView, pen: Pen) -> Block:
    rivals = pen.flow((_bettor(view, pen, seat, pen.far) for seat in pen.others), gap=2)
    mystery = pen.card(view.mystery, pen.near) if view.mystery else pen.back(pen.near, "?")
    middle = beside(
        [
            stack(pen.text(f"Hand {view.hand_number} of {view.options['hands']}"), GAP, GAP),
            pen.titled(mystery, "Mystery card"),
            stack(pen.text(_stakes(view).center(12), GOLD), GAP, GAP),
        ]
    )
    earlier = _last_hand(view.last, pen) if view.last and not view.over else []
    mine = beside([_bettor(view, pen, pen.me, pen.near), earlier], gap=8)
    return stack(rivals, GAP, middle, GAP, mine)


def _stakes(view: GuessThatCardView) -> str:
    duel = f", duel {'–'.join(map(str, view.duel.wins))}" if view.duel else ""
    return "" if view.over else f"Pot {view.pot}{duel}"


def _bettor(view: GuessThatCardView, pen: Pen, seat: int, size: int) -> Block:
    player, card = view.seats[seat], view.cards[seat]
    spoke = any(action.seat == seat for action in view.actions)
    if not player.still_in:
        did = "folded" if player.folded else "no chips"
    elif view.over:
        did = ""
    elif player.stake:
        did = f"{'bet' if player.chips else 'all in'} {player.stake}"
    else:
        did = "checked" * spoke
    hidden = pen.back(size) if player.still_in else pen.slot(size)
    shown = pen.card(card, size, not player.still_in) if card else hidden
    plate = pen.plate(seat, player.chips, 7 if view.players > 4 else 16)
    if size == TINY:
        return stack(plate, beside([shown, pen.text(did.ljust(9))], gap=1))
    return stack(plate, shown, pen.text(did.center(11)))


def _last_hand(last: Settled, pen: Pen) -> Block:
    def labelled(label: str, card: Card | None) -> Block:
        return beside([pen.text(label), pen.card(card, TINY) if card else []], gap=1)

    winner = last.won.index(max(last.won))
    return stack(
        pen.text("Last hand"),
        labelled("The mystery was" if last.mystery else "Nobody called.", last.mystery),
        labelled(f"{pen.name(winner)} won {last.won[winner]}", last.cards[winner]),
        GAP,
    )
