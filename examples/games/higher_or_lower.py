"""Higher or Lower, for one. Play it with: facedown play higher_or_lower.py"""

from facedown.kit import EVERYBODY, NOBODY, Counter, Move, Option, Rules, Scores, Zone


class HigherOrLower(Rules):
    """Will the next card be higher or lower?

    Aces are high. A right call wins a point, and a wrong one costs a life. An equal card does
    neither. The game ends when you have no lives left, or the deck is empty.
    """

    deck = Zone(NOBODY)
    pile = Zone(EVERYBODY, stacked=True)
    points = Scores()
    lives = Counter(0)
    starting_lives = Option(3, "How many wrong calls end the game.", range(1, 10))

    def deal(self) -> None:
        self.lives = self.starting_lives
        self.deck.give(1, to=self.pile)

    def moves(self, seat: int) -> list[Move]:
        return [Move("higher"), Move("lower")]

    def play(self, seat: int, move: Move) -> None:
        before = self.pile.top.value
        self.deck.give(1, to=self.pile)
        after = self.pile.top.value
        if after == before:
            self.say("Equal, so nothing changes.")
        elif (after > before) == (move.verb == "higher"):
            self.points[seat] += 1
        else:
            self.say("Wrong!")
            self.lives -= 1
        if not self.lives or not self.deck:
            self.end()
