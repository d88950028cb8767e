"""The words for a puzzle. Each sentence is read off a line of best play, so it is true of it."""

from collections.abc import Sequence
from typing import NamedTuple

from facedown.core.cards import RANK_NAMES
from facedown.core.errors import listed
from facedown.core.text.words import a_rank, count

from ..pile import WILD, fitting, value
from ..state import State, present
from .lines import Step, choices
from .positions import PLAYER, RIVAL
from .solver import face_down

LONGEST_TOLD = 7
LEAD = "to lead with later"
_NUMBERS = {2: "two", 3: "three", 4: "four"}


class Idea(NamedTuple):
    """What a winning line turns on. The hint names no card."""

    title: str
    hint: str
    point: str


def name(made: Step) -> str:
    """Such as "Two 7s", or "One 7" where more could have gone."""
    if made.move.verb != "play":
        return "Pick up the pile" if made.move.verb == "pickup" else "Turn over a card"
    return _laid(made).capitalize()


def why(line: Sequence[Step]) -> str:
    """Of a winning line's first move: what it leaves the rival, and then the point of it."""
    return f"{_effect(*line[:2])} {idea(line).point}"


def idea(line: Sequence[Step]) -> Idea:
    kinds = (_pick_up, _four, _split, _blind_card, _draw_out, _wild_first, _wild_last, _lead_again)
    return next(filter(None, (kind(line) for kind in kinds)), None) or _order(line)


def refutation(line: Sequence[Step]) -> str:
    """How the rival wins, given the line that follows the player's wrong move."""
    told = line if len(line) <= LONGEST_TOLD else line[: LONGEST_TOLD - 3]
    clauses = [_clause(each) for each in told]
    if rest := sum(each.seat == RIVAL for each in line[len(told) :]):
        clauses.append(f"they are out in {count(rest, 'more move')}")
    story = ", ".join(clauses[:-1]) + ", and " * (len(clauses) > 1) + clauses[-1]
    free = any(each.seat == PLAYER and choices(each.before)[1:] for each in line)
    return f"{story[0].upper()}{story[1:]}." + " No other defense saves you." * free


def _noun(made: Step) -> str:
    return RANK_NAMES[made.rank or ""]


def _laid(made: Step) -> str:
    assert made.rank
    number = len(made.events[0].cards)
    if number > 1:
        return f"{_NUMBERS[number]} {_noun(made)}s"
    return f"one {_noun(made)}" if _kept(made) else a_rank(made.rank)


def _kept(made: Step) -> int:
    """How many more of the rank could have gone with it."""
    assert made.seat is not None
    held = sum(card.rank == made.rank for card in made.before.seats[made.seat].playable)
    return held - len(made.move.cards) if made.move.verb == "play" else 0


def _clause(made: Step) -> str:
    who = "you" if made.seat == PLAYER else "they"
    if made.move.verb == "pickup":
        return f"{who} must pick up"
    if made.move.verb == "flip":
        ending = " to go out" if made.has("out") else " and pick up" * made.has("pickup")
        return f"{who} turn over {_laid(made)}{ending}"
    if made.has("out"):
        return f"{who} go out with {_laid(made)}"
    if made.has("clear"):
        how = "with a 10" if made.rank == "10" else f"by making four {_noun(made)}s"
        return f"{who} clear the pile {how}"
    forced = made.seat == PLAYER and not choices(made.before)[1:]
    return f"{who} {'must play' if forced else 'play'} {_laid(made)}"


def _effect(first: Step, reply: Step) -> str:
    after, on = first.after, a_rank(first.rank or "")
    if first.has("clear"):
        cause = "A 10" if first.rank == "10" else f"That makes four {_noun(first)}s, which"
        return f"{cause} clears the pile, so you go again."
    if reply.move.verb == "pickup":
        return f"Your rival has nothing that goes on {on}, and must pick up."
    if reply.move.verb == "flip":
        if _blind_cards_that_fit(after):
            return "Your rival must turn a card, and you win whichever it is."
        return f"Your rival must turn a card, and none that is face down goes on {on}."
    ranks = list(dict.fromkeys(a_rank(each.rank or "") for each in choices(after)))
    if ranks[1:]:
        answers = f"Your rival can answer with {listed(ranks, 'or')}."
        return f"{answers} Each loses, and their best try is {_laid(reply)}."
    return f"Your rival must play if they can, and only {ranks[0]} of theirs fits."


def _blind_cards_that_fit(state: State) -> int:
    fits = fitting(value(state.pile, state.options), state.options)
    return sum(card.rank in fits for card in face_down(state))


def _mine(line: Sequence[Step]) -> list[int]:
    """Where the player's later moves come."""
    return [n for n, each in enumerate(line) if n and each.seat == PLAYER]


def _next_of(line: Sequence[Step], ranks: Sequence[str | None]) -> int | None:
    return next((n for n in _mine(line) if line[n].rank in ranks and line[n].move.cards), None)


def _use(line: Sequence[Step], at: int) -> str:
    """What one of the player's later moves is for, unless it is only a lead."""
    made, before = line[at], line[at - 1]
    answers = before.seat == RIVAL and made.before.pile
    on = f"their {_noun(before)}" if answers else ""
    if made.has("out"):
        return f"to go out on {on}" if on else "to go out with"
    if made.has("clear"):
        blind = line[at + 1].move.verb == "flip"
        return f"to clear {on or 'the pile'}" + " away before you turn a card" * blind
    if line[at + 1].has("pickup"):
        return f"to go on {on} and make them pick up" if on else "to make them pick up"
    return f"to go on {on}" if on else ""


def _pick_up(line: Sequence[Step]) -> Idea | None:
    at = next((n for n in _mine(line) if line[n].move.verb == "pickup"), None)
    if at is None:
        return None
    taken, blocker = line[at].before.pile, _noun(line[at - 1])
    left = listed([a_rank(card.rank) for card in line[at].before.seats[RIVAL].playable])
    plight = f"be left with {left}" if left else "have only face-down cards left"
    return Idea(
        "Give way to win",
        "Picking up isn't always bad.",
        f"You can afford to pick up {count(len(taken), 'card')} under their {blocker}: "
        f"they will {plight}, and must lead.",
    )


def _four(line: Sequence[Step]) -> Idea | None:
    fours = (n for n in (0, *_mine(line)) if line[n].has("clear") and line[n].rank != "10")
    at = next((n for n in fours if not line[n].has("out") and line[n].move.cards), None)
    if at is None:
        return None
    later = f"Later you make four {_noun(line[at])}s in the pile, and so get another turn."
    hint = "Count each rank, in both hands and in the pile."
    return Idea("Four of a kind", hint, later if at else _then(line))


def _split(line: Sequence[Step]) -> Idea | None:
    first = line[0]
    if not (kept := _kept(first)) or (at := _next_of(line, [first.rank])) is None:
        return None
    rank = _noun(first)
    rest = f"{rank} that you keep back is" if kept == 1 else f"{rank}s that you keep back are"
    hint = "Cards of one rank needn't all go at once."
    return Idea("Split the set", hint, f"The {rest} there {_use(line, at) or LEAD}.")


def _blind_card(line: Sequence[Step]) -> Idea | None:
    flips = (n for n, each in enumerate(line) if each.seat == RIVAL and each.move.verb == "flip")
    at = next((n for n in flips if not _blind_cards_that_fit(line[n].before)), None)
    if at is None:
        return None
    on = a_rank(line[at - 1].rank or "")
    point = f"When they come to turn a card, you leave {on} on top, and no face-down card fits."
    hint = "Look at which cards are still face down."
    return Idea("Shut out the blind card", hint, _then(line) if at == 1 else point)


def _draw_out(line: Sequence[Step]) -> Idea | None:
    reply = line[1]
    if reply.seat != RIVAL or reply.move.verb != "play":
        return None
    rival = reply.after.seats[RIVAL]
    left = rival.hand + present(rival.up)
    if not left or {each.rank for each in choices(reply.before)} != {reply.rank}:
        return None
    stuck = next((n for n in _mine(line)[:-1] if line[n + 1].move.verb == "pickup"), None)
    if stuck is None or any(card.rank == reply.rank for card in left):
        return None
    gone, blocker = _noun(reply), _noun(line[stuck])
    if reply.rank not in fitting(line[stuck].rank, reply.before.options):
        return None
    return Idea(
        "Draw out the danger",
        "Whoever can play, must. Which of their cards is in your way?",
        f"Once their {gone} is spent, they have nothing to go on your {blocker}.",
    )


def _wild_first(line: Sequence[Step]) -> Idea | None:
    if line[0].rank not in WILD:
        return None
    return Idea("Spend it now", "A strong card isn't always for saving.", _then(line))


def _wild_last(line: Sequence[Step]) -> Idea | None:
    held = line[0].before.seats[PLAYER].playable
    at = _next_of(line, [card.rank for card in held if card.rank in WILD])
    if at is None:
        return None
    point = f"You save your {_noun(line[at])} {_use(line, at) or LEAD}."
    return Idea("Save it for later", "Your strongest card has a job to do, but not yet.", point)


def _lead_again(line: Sequence[Step]) -> Idea | None:
    if not line[1].has("pickup"):
        return None
    return Idea("Keep the lead", "Whoever picks up loses the lead.", _then(line))


def _order(line: Sequence[Step]) -> Idea:
    return Idea("The right order", "Work backward from the card that you will end on.", _then(line))


def _then(line: Sequence[Step]) -> str:
    """The player's next move and its use, and how the game ends."""
    at, last = _mine(line)[0], line[-1]
    if line[at].move.verb != "play":
        return "After that, you win whichever card you turn."
    use = _use(line, at)
    then = f"You then have {_laid(line[at])} {use}" if use else f"You go on with {_laid(line[at])}"
    if line[at] is last:
        return f"{then}."
    if last.move.verb == "flip":
        return f"{then}, and in the end your face-down card is sure to fit."
    return f"{then}, and you finish with {_laid(last)}."
