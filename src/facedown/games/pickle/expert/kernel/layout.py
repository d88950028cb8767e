"""A position in the kernel: one array of 64-bit integers, and these are the places in it.

Ranks are their heights, 0 for a 3 up to 13 for a joker. A set of cards is one integer with four
bits for each rank, so that a pickup is one addition.
"""

ACE, TWO, TEN, JOKER, RANKS = 10, 11, 12, 13, 14
ANYTHING = TWO  # As the pile's value.
NO_RANK = 15
MOST_SEATS, MOST_CARDS = 12, 162

# A play is 16 times its rank plus its count, and a flip is FLIP plus its place from 0.
PICKUP, FLIP = 256, 257

# The options. FITS has a mask of the ranks that go on each value.
PLAYERS, HAND_SIZE, ON_TOP, LAST_LOSES, LOWEST_LEADS, FREE_PICKUP = range(6)
LOW, SKIP, INVISIBLE, REVERSE, FITS = range(6, 11)

# What changes as the game goes on. TURN is OVER at the end. RUN counts the cards of RUN_RANK in a
# row on top, and CLEAR_RUN the invisible ones. HIDDEN is every card that is not public.
CHANGING = FITS + ANYTHING + 1
TURN, DIRECTION, IDLE, GONE_OUT, STOCK, HIDDEN = range(CHANGING, CHANGING + 6)
PILE, VALUE, RUN_RANK, RUN, CLEAR_RUN, SEATS = range(CHANGING + 6, CHANGING + 12)
OVER = -1

# Each seat, from SEATS + SEAT * its number. DOWN has four bits for each place: 0, or rank + 1.
HAND, UP, DOWN, KNOWN, SCORE, SEAT = range(6)

# For dealing to match a view: how many unseen cards a hand has, and from 0 to 15, in four
# bits for each rank, how likely they are to be of it.
GUESSES = SEATS + MOST_SEATS * SEAT
UNSEEN, LEANING, GUESS = range(3)

LUCK = GUESSES + MOST_SEATS * GUESS
CARDS = LUCK + 1  # The stock, top card last.

# Room to list moves, each followed by its features.
FEATURES = 12
MOST_MOVES = MOST_CARDS + 1
MOVES = CARDS + MOST_CARDS
SIZE = MOVES + MOST_MOVES * (1 + FEATURES)
