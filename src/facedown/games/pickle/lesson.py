"""Pickle's guided deal. Each special card is drawn just before nothing else will do."""

from facedown.core.contract.lesson import Lesson, Step

# For each seat: three face down, three face up, and a hand.
_YOU = "QS KC AD   8H 3C 8S   5C 5D 7C JH AS"
_DILL = "3S 10C JK   KD AC 10D   4C 4D 4H 7S 9S"
_CAPER = "AH 2S 4S   6H 10S 6S   6C 8C 8D 9C 9D"
_STOCK = "7D 5S 3D 3H 6D QC 7H QD QH KH KS 2C JC JD JS 10H 2D 2H 5H JK 9H"

_STEPS = (
    Step(
        "Shed every card to win",
        "Your face-up cards go late, so trade for strong ones. Tap your ace, then the 3.",
        moves=("up 8H 8S AS",),
        otherwise="The 3 is your weakest face-up card. Tap your ace, then the 3, to swap them.",
        replies=("up KD AC 10D", "up 6H 10S 6S"),
        cards=("AS", "3C"),
    ),
    Step(
        "Start the pile",
        "Low cards are the hardest to get rid of, so lead your 3. Then you draw back up to five.",
        moves=("play 3C",),
        otherwise="That would go, but you may never have a better chance to lose the 3.",
        replies=("play 4C 4D 4H", "play 8C 8D"),
    ),
    Step(
        "Match it or beat it",
        "Each card must be at least as high as the one before. Which of yours goes on an 8?",
        moves=("play JH",),
        replies=("pickup", "play 9C 9D"),
        quiz=True,
    ),
    Step(
        "Stuck? Pick up",
        "Dill couldn't beat your jack, and took the pile. Now you can't beat a 9.",
        moves=("pickup",),
        replies=("play 4C 4D 4H", "play 6C 6D"),
    ),
    Step(
        "Lay a set",
        "Cards of one rank can go together. Tap the 7 marked ×3 to lay all three.",
        moves=("play 7C 7D 7H",),
        otherwise="That would go, but three at once is quicker. Tap the 7 marked ×3.",
        replies=("play 8C 8D", "play QC QD QH"),
    ),
    Step(
        "A 2 starts again",
        "Queens! But you have drawn a 2. It goes on anything, and anything can follow it.",
        moves=("play 2C",),
        replies=("play 5S", "play KH KS"),
    ),
    Step(
        "A 10 clears the pile",
        "Seventeen cards to pick up? No: a 10 goes on anything too, and the pile leaves the game.",
        moves=("play 10H",),
    ),
    Step(
        "Go again",
        "Whoever clears the pile starts the next. Shed all your lowest cards in one tap.",
        moves=("play 5C 5D 5H",),
        otherwise="That would go, but the 5 marked ×3 sheds all three of your lowest.",
        replies=("play 7S", "play JC JD JS"),
        quiz=True,
    ),
    Step(
        "A joker turns play round",
        "Some tables add jokers. Yours goes on anything, and sends these jacks back to Caper.",
        moves=("play JK",),
        replies=("play 2D 2H", "play 9S"),
    ),
    Step(
        "Four of a kind clear too",
        "Four of a rank, anywhere in the pile, clear it as a 10 does. Add your three 9s to Dill's.",
        moves=("play 9C 9D 9H",),
        otherwise="That makes fewer than four. Tap the 9 marked ×3.",
    ),
    Step(
        "Now the face-up cards",
        "The stock is gone and your hand is empty, so play from the table. Lay both 8s.",
        moves=("play 8H 8S",),
        otherwise="That would go, but shed the pair while you can. Tap the 8 marked ×2.",
        replies=("play 10S", "play 6H 6S", "play JH"),
    ),
    Step(
        "Aces are high",
        "Here is why you traded. A 3 would have cost you the pile, but your ace beats the jack.",
        moves=("play AS",),
        replies=("flip 1", "pickup"),
    ),
    Step(
        "The last three are blind",
        "Nobody knows what they are. Turn over any one: on an empty pile it is sure to go.",
        replies=("flip 2", "play 6H 6S"),
    ),
    Step(
        "Hold your breath",
        "If a blind card doesn't go, you take it and the pile. And Caper has only one left!",
        replies=("flip 3", "play JH"),
    ),
    Step(
        "One card to win",
        "Caper's last card failed. Yours has a jack to beat. Turn it over.",
    ),
)

LESSON = Lesson(
    decks=(f"{_YOU} {_DILL} {_CAPER} {_STOCK}",),
    steps=_STEPS,
    closing="That is all of Pickle. This deck was stacked for you, and the next one won't be.",
    rivals=("Dill", "Caper"),
    options={"jokers": True},
)
