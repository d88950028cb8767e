"""Lucky-o's guided moves: a miss, a suit, a rank with its bonus, and a joker."""

from facedown.core.contract.lesson import Lesson, Step

LESSON = Lesson(
    decks=("9S 4H QD JK",),
    steps=(
        Step(
            "Call a suit",
            "Win as many cards as you can, by calling each before it is turned. Try clubs.",
            moves=("suit C",),
            otherwise="In a real game, call what you like. This deck is stacked, so try clubs.",
        ),
        Step(
            "A miss goes face down",
            "A suit comes only one time in four. Try hearts.",
            moves=("suit H",),
            otherwise="A word in your ear: this one is a heart.",
        ),
        Step(
            "Dare a rank",
            "That card is yours. A rank is harder to call, but wins back a miss too. Call a queen.",
            moves=("rank Q",),
            otherwise="A word in your ear: this one is a queen.",
        ),
        Step("Two for one", "You won the queen, and your miss as a bonus. Now call anything."),
    ),
    closing="A joker is yours whatever you call. When the deck is gone, your cards earn a title.",
)
