"""Which cards a seat has had a chance to see. It comes from the state, never from a view."""

import facedown


def _in_sight(game, seat):
    """Pairs of a shuffle's number and a card."""
    state = game._state
    match game.id:
        case "pickle":
            own = () if seat is None else state.seats[seat].hand
            public = [card for each in state.seats for card in each.up]
            flipped = [
                card for event in game._recent if event.kind == "flip" for card in event.cards
            ]
            return {(0, card) for card in (*own, *public, *state.pile, *state.cleared, *flipped)}
        case "water-sharks":
            seen = {(state.deal, card) for card in (() if seat is None else state.seats[seat].hand)}
            turned = state.deal if game.over else state.deal - 1
            for result in state.shown:
                placed = [call.cards[0] for call in result.calls]
                seen |= {(turned, card) for card in (*result.row, *placed)}
            return seen
        case "guess-that-card":
            return set().union(*(_in_hand(hand, seat) for hand in (state.hand, state.last) if hand))
        case "right-or-wrong":
            picked = {(state.rounds - 1, state.last.card)} if state.last else set()
            return picked | {(state.rounds - game.over, card) for card in state.dealt[4:8]}
    deck = game._dealer(0)
    return {(0, card) for card in deck[: len(deck) - len(state.stock)]}


def _in_hand(hand, seat):
    cards = [] if seat is None else [hand.cards[seat]]
    seats = zip(hand.cards, hand.betting.seats, strict=True)
    contesting = [card for card, player in seats if card and not player.folded]
    if hand.turn is None and len(contesting) > 1:
        cards += [hand.mystery, *contesting]
    return {(hand.number, card) for card in cards}


def seen_after_each_move(record, seat):
    """What the seat has seen by the deal, and by each move."""
    game = facedown.new(record.game, record.players, record.options, decks=record.decks)
    history = [_in_sight(game, seat)]
    for move in record.moves:
        game.play(*move)
        history.append(history[-1] | _in_sight(game, seat))
    # Hands that the antes settled unaided went by within one move, with their cards shown.
    passed = set(range(len(record.decks))) - {number for number, _ in history[-1]}
    if record.game == "guess-that-card":
        passed &= set(range(game._state.hand.number)) - _hands_with_betting(record)
        history[-1] |= {(n, card) for n in passed for card in record.decks[n][: record.players + 1]}
    return history


def _hands_with_betting(record):
    game = facedown.new(record.game, record.players, record.options, decks=record.decks)
    numbers = set()
    for move in record.moves:
        numbers.add(game._state.hand.number)
        game.play(*move)
    return numbers
