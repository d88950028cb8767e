"""Right or Wrong's guided moves: above, below, a loss, and an ace."""

from facedown.core.contract.lesson import Lesson, Step

LESSON = Lesson(
    decks=(  # Four below, four face up, and four above.
        "2C 5D JC 4S   9H 3C 7D 8S   KD JH 6C 2D",
        "3H QC 5S 9D   6D 8C KH 9S   4C 2H 7C JD",
        "JS QH 10C KC   7H 8D 7S 9C   3D 4H 2S 5C",
        "4D 6H 10S 8H   6S 9D 8C AH   QS 3S JD KS",
    ),
    steps=(
        Step(
            "Above means higher",
            "Pick a hidden card that you think is higher than its neighbor. Try above the 3.",
            moves=("above 2",),
            otherwise="That might work. But nearly every card is higher than a 3.",
            after="The jack is higher than the 3, so you gain a point.",
        ),
        Step(
            "Below means lower",
            "A card below wins if it is lower. Which pick is the safest here?",
            moves=("below 3",),
            otherwise="There is a safer one. Nearly every card is lower than a king.",
            after="The 5 is lower than the king: another point.",
            quiz=True,
        ),
        Step(
            "Some rounds are a gamble",
            "These are all middle cards, and you must pick one. Take your chance.",
            after="A wrong pick costs a point. Equal ranks would have changed nothing.",
        ),
        Step(
            "An ace can't lose",
            "An ace counts 1 or 14, whichever suits you. Pick either card beside it.",
            moves=("above 4", "below 4"),
            otherwise="Why risk it? Both cards beside the ace are sure to win.",
            after="The ace went your way. A hidden ace does too.",
        ),
    ),
    closing="Reach 20 points, in as few rounds as you can.",
)
