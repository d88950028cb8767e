"""A short game of tricks, for two to five. Play it with: facedown play whist.py"""

from facedown.kit import (
    EVERYBODY,
    NOBODY,
    OWNER,
    Card,
    Move,
    Option,
    Rules,
    Scores,
    Zone,
    Zones,
)


class ShortWhist(Rules):
    """Follow suit, trump when you can't, and take the most tricks.

    After the deal, one card is turned, and its suit is trumps. Follow the suit that was led if you
    can. The highest trump takes the trick, or else the highest card of the suit that was led.
    Whoever takes a trick leads to the next.
    """

    players = range(2, 6)
    deck = Zone(NOBODY)
    trumps = Zone(EVERYBODY)
    trick = Zone(EVERYBODY)
    last_trick = Zone(EVERYBODY)
    _gone = Zone(NOBODY)
    hand = Zones(OWNER)
    tricks = Scores()
    cards_each = Option(7, "How many cards each player is dealt.", range(1, 11))

    def deal(self) -> None:
        for seat in self.seats:
            self.deck.give(self.cards_each, to=self.hand[seat])
        self.deck.give(1, to=self.trumps)

    def moves(self, seat: int) -> list[Move]:
        hand = self.hand[seat]
        following = [card for card in hand if self.trick and card.suit == self.trick[0].suit]
        return [Move("play", card) for card in following or hand]

    def play(self, seat: int, move: Move) -> None:
        self.hand[seat].give(move.card, to=self.trick)
        if len(self.trick) == len(self.seats):
            leader = self.turn  # The turn has come round again.
            best = self.trick.index(max(self.trick, key=self.strength))
            self.turn = (leader + best) % len(self.seats)
            self.say(f"{self.who(self.turn)} took the trick.")
            self.tricks[self.turn] += 1
            self.last_trick.give(self.last_trick, to=self._gone)
            self.trick.give(self.trick, to=self.last_trick)
            if not self.hand[seat]:
                self.end()

    def strength(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit == self.trumps.top.suit, card.suit == self.trick[0].suit, card.value
