"""The Color Game's guided moves. The reds come early, so that counting pays."""

from facedown.core.contract.lesson import Lesson, Step

LESSON = Lesson(
    decks=("7H QD 4H  9D 2H KD  JS",),
    steps=(
        Step(
            "Red or black?",
            "Guess the color of the top card. Hearts and diamonds are red.",
            replies=("red", "black"),
        ),
        Step(
            "Right keeps the card",
            "Dill was right, and kept it. Caper's miss went under the deck. Guess again.",
            replies=("black", "red"),
        ),
        Step(
            "Count what has gone",
            "The deck had 26 of each color, and six reds have been seen. Which is likelier now?",
            moves=("black",),
            otherwise="It could be red. But only 20 reds are left, and all 26 blacks.",
            quiz=True,
        ),
    ),
    closing="Everyone gets the same number of guesses, and whoever keeps the most cards wins.",
    rivals=("Dill", "Caper"),
)
