"""Go Fish, for two to six. Play it with: facedown play go_fish.py"""

from facedown.kit import EVERYBODY, NOBODY, OWNER, RANKS, Move, Rules, Scores, Zone, Zones

NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


class GoFish(Rules):
    """Ask the others for cards, and collect books of four.

    Each player has five cards, or seven when two or three play. On your turn, show one of your
    cards and ask another player for that rank.

    - If they have any, they give you them all, and you ask again.
    - If not, go fish: draw a card. If it is of that rank, show it and ask again.

    Four of a rank make a book, which is laid down at once. Whoever runs out of cards draws one,
    while the deck lasts. When all thirteen books are down, the most books win.
    """

    players = range(2, 7)
    usual_players = 3
    deck = Zone(NOBODY)
    hand = Zones(OWNER)
    laid_down = Zone(EVERYBODY, stacked=True)
    books = Scores()

    def deal(self) -> None:
        for seat in self.seats:
            self.deck.give(7 if len(self.seats) <= 3 else 5, to=self.hand[seat])
            for rank in RANKS:
                self.lay_down(seat, rank)

    def moves(self, seat: int) -> list[Move]:
        others = [other for other in self.seats if other != seat and self.hand[other]]
        return [Move("ask", card, player=other) for card in self.hand[seat] for other in others]

    def play(self, seat: int, move: Move) -> None:
        hand, asked, rank = self.hand[seat], self.hand[move.player], move.card.rank
        hand.show(move.card)
        self.say(f"{self.who(seat)} asked {self.who(move.player)} for {NAMES.get(rank, rank)}s.")
        if caught := [card for card in asked if card.rank == rank]:
            asked.give(caught, to=hand, shown=True)
            self.turn = seat
        else:
            self.say(f"{self.who(move.player)} said: go fish!")
            if self.deck:
                lucky = self.deck.top.rank == rank
                self.deck.give(1, to=hand, shown=lucky)
                if lucky:
                    self.turn = seat
        self.lay_down(seat, hand.top.rank)
        self.go_on()

    def lay_down(self, seat: int, rank: str) -> None:
        book = [card for card in self.hand[seat] if card.rank == rank]
        if len(book) == 4:
            self.hand[seat].give(book, to=self.laid_down)
            self.books[seat] += 1

    def go_on(self) -> None:
        for hand in self.hand:
            if not hand and self.deck:
                self.deck.give(1, to=hand)
        if sum(self.books) == len(RANKS):
            self.end()
            return
        while not self.hand[self.turn]:
            self.turn = (self.turn + 1) % len(self.seats)
