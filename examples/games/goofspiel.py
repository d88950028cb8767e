"""Merrill Flood's game of sealed bids, for two or three: facedown play goofspiel.py"""

from facedown.kit import EVERYBODY, NOBODY, OWNER, TOGETHER, Move, Rules, Scores, Zone, Zones


class Goofspiel(Rules):
    """Bid for each diamond in secret, with a suit of your own.

    Each player holds one whole suit. The diamonds are turned one at a time, and each is worth its
    value, from 2 up to 14 for the ace. Everybody chooses a card in secret. The highest takes the
    prize, and after a tie nobody does. Each card can be bid only once.
    """

    credit = "Merrill Flood"
    players = range(2, 4)
    deck = Zone(NOBODY)
    prize = Zone(EVERYBODY)
    _gone = Zone(NOBODY)
    bid = Zones(EVERYBODY, stacked=True)
    hand = Zones(OWNER)
    points = Scores()

    def deal(self) -> None:
        for seat, suit in enumerate("SCH"):
            cards = sorted(card for card in self.deck if card.suit == suit)
            self.deck.give(cards, self.hand[seat] if seat in self.seats else self._gone, shown=True)
        self.deck.give(1, to=self.prize)
        self.turn = TOGETHER

    def moves(self, seat: int) -> list[Move]:
        return [Move("bid", card) for card in self.hand[seat]]

    def reveal(self, moves: list[Move]) -> None:
        values = [move.card.value for move in moves]
        if values.count(max(values)) == 1:
            winner = values.index(max(values))
            self.say(f"{self.who(winner)} took the {self.prize.top}.")
            self.points[winner] += self.prize.top.value
        else:
            self.say("A tie, so nobody takes the prize.")
        for seat, move in enumerate(moves):
            self.hand[seat].give(move.card, to=self.bid[seat])
        self.prize.give(1, to=self._gone)
        if self.deck:
            self.deck.give(1, to=self.prize)
        else:
            self.end()
