"""Water Sharks' guided deal. The hidden row is all middle cards, so any place will do."""

from facedown.core.contract.lesson import Lesson, Step

_YOU = "9C 5H 10D 6S 8H   AC 3D 7S QH KC"  # The row, and then the hand.
_DILL = "4C JD 2S KH 9D   2H 5C 8D 10S JC"

LESSON = Lesson(
    decks=(f"{_YOU} {_DILL}",),
    steps=(
        Step(
            "Higher or lower?",
            "Set each of your cards against a hidden one. Aces are low, so call yours lower.",
            moves=("lower AC",),
            otherwise="Begin with the ace, below a hidden card: nothing is lower than an ace.",
            replies=("lower 2H 1",),
        ),
        Step(
            "Go with the odds",
            "Any free place will do. Is your 3 likely to be higher than a hidden card, or lower?",
            moves=("lower 3D",),
            otherwise="Put the 3 below a hidden card. Only aces and 2s are lower than it.",
            replies=("lower 5C 2",),
            quiz=True,
        ),
        Step(
            "A 7 is a toss-up",
            "Six ranks are above it, and six below. An equal rank is wrong either way. You choose.",
            moves=("lower 7S", "higher 7S"),
            otherwise="The 7 comes next. Call it higher or lower, as you like.",
            replies=("higher 8D 4",),
        ),
        Step(
            "Now the queen",
            "Nobody sees your calls until everyone has finished.",
            moves=("higher QH",),
            otherwise="Put the queen above a hidden card. Only kings are higher than it.",
            replies=("higher 10S 3",),
            quiz=True,
        ),
        Step(
            "And the king",
            "Kings are the highest cards, and there is one place left.",
            moves=("higher KC",),
            otherwise="Put the king above the hidden card: nothing is higher than a king.",
            replies=("lower JC 5",),
            quiz=True,
        ),
    ),
    closing="The most right calls win. A tie is played off with two cards each, and then one.",
    rivals=("Dill",),
)
