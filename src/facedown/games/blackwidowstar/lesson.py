"""Blackwidowstar's guided deal. Most of it is turned for the learner, and it ends in a tie."""

from facedown.core.contract.lesson import Lesson, Step

_FIRST = "KH 4H"
_MIDDLE = (
    "9C 6S QD 3C 10H 7D AS 5C 8H JD 4S KC 6H 3D 9S AH 7C 10D 5S QC 3H 8D KS 4C "
    "9H AD 7S 10C 5H 6D 3S AC 7H KD 10S 6C JH 4D JS JC 9D QH 8C"
)
_LAST = "5D 8S QS"

LESSON = Lesson(
    decks=(f"{_FIRST} {_MIDDLE} {_LAST}",),
    steps=(
        Step(
            "Name a suit",
            "Which suit will end with the highest card on top? None is likelier, so tap any 2.",
        ),
        Step("Turn a card", "Tap the deck. Each card goes on the pile of its own suit."),
        Step("A king!", "But only the last card of each suit counts. Turn another."),
        Step(
            "Be patient",
            "The king is buried. Turn one more, and we will deal on to the last two.",
            replies=("draw",) * 43,
        ),
        Step("Two to go", "The queen of hearts is highest just now. Turn a card."),
        Step("The last card", "If it ties for highest, the tied cards come off. Turn it."),
    ),
    closing="The queens tied and came off, so the cards beneath decided it.",
)
