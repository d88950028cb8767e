"""Guess That Card's guided match of three hands: a bet, a fold and a call."""

from facedown.core.contract.lesson import Lesson, Step

LESSON = Lesson(
    decks=("9H  8C 10S KD", "JS  2C 9D QH", "6D  7H 7S KC"),  # The mystery card, then each seat's.
    steps=(
        Step(
            "The closest card wins",
            "Your card wins the pot if it is nearest in rank to the mystery card. "
            "A middle card often is, so bet on one.",
            moves=("bet",),
            otherwise="Checking is free, but an 8 is a fine card. Make them pay to see it: bet.",
            replies=("call", "call", "bet 2", "bet 4"),
            after="Your 8 and Dill's 10 are equally near the 9. Then the lower card wins.",
        ),
        Step(
            "Know when to fold",
            "Dill has bet, and Caper has raised. Ranks don't wrap round, so a 2 is seldom closest.",
            moves=("fold",),
            otherwise="That is a lot to pay with a 2. Fold, and you lose only your ante.",
            replies=("call", "bet 2"),
            after="Caper's queen was closest, and folding saved you four chips.",
        ),
        Step(
            "Call to stay in",
            "Caper has bet again. With a middle card, match the bet and see who is closest.",
            moves=("call",),
            otherwise="A 7 is too good to fold, and you can raise another day. This time, call.",
            replies=("call",),
        ),
    ),
    closing="Of two 7s, the mystery card's color wins. After the last hand, the most chips win.",
    rivals=("Dill", "Caper"),
    options={"hands": 3},
)
