"""A card game. Change it into your own, and after each change try:

facedown play FILE
facedown check FILE
"""

from facedown.kit import EVERYBODY, NOBODY, OWNER, Move, Option, Rules, Scores, Zone, Zones


class Starter(Rules):
    # These are the rules that players read. The first line goes on the home page.
    """Keep the pile climbing, with a higher card or one of the same suit.

    On your turn, play such a card for a point, and draw another. Aces are high. Or pass, and a
    new card is turned from the deck. The game ends when the deck is empty.
    """

    # One number, or a range. range(1, 5) is for one to four players.
    players = 1

    # Zones hold the cards, which begin shuffled in the first. Say who may see each.
    # A Zone is in the middle of the table, and Zones gives one to each seat.
    deck = Zone(NOBODY)
    pile = Zone(EVERYBODY, stacked=True)
    hand = Zones(OWNER)

    # The best score wins. To remember anything else, import Counter: lives = Counter(3)
    points = Scores()

    # The host chooses this, and your code reads it as self.hand_size.
    hand_size = Option(3, "How many cards each player holds.", range(1, 8))

    def deal(self) -> None:
        # Cards move only with give: so many from the top, or a card, or a list of cards.
        for seat in self.seats:
            self.deck.give(self.hand_size, to=self.hand[seat])
        self.deck.give(1, to=self.pile)

    def moves(self, seat: int) -> list[Move]:
        # List all that this seat may do. A move that names a card is made by tapping the card.
        # A card has a rank ("Q"), a suit ("H"), a color ("red") and a value (2 to 14).
        top = self.pile.top
        fits = [card for card in self.hand[seat] if card.value > top.value or card.suit == top.suit]
        return [Move("play", card) for card in fits] + [Move("pass")]

    def play(self, seat: int, move: Move) -> None:
        # Carry out the move. The turn goes round by itself: to go again, set self.turn = seat.
        if move.verb == "play":
            self.hand[seat].give(move.card, to=self.pile)
            self.deck.give(1, to=self.hand[seat])
            self.points[seat] += 1
        else:
            self.deck.give(1, to=self.pile)

        # Players are told of cards and scores. For more: self.say(f"{self.who(seat)} got lucky.")
        # To name the winners yourself: self.end([seat]). For no winner: self.end([]).
        if not self.deck:
            self.end()
