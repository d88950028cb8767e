"""Find the daily puzzles, and write them to the package: `python -m scripts.find_puzzles`.

Endgames are made up at random, and the promising ones varied a card at a time. One is kept if a
single first move wins by force, every other loses by force, and the obvious move is not the one.
The same seed gives the same supply. A new supply changes every day's puzzle, past days' too.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from facedown.games.pickle import puzzles
from facedown.games.pickle.pile import WILD
from facedown.games.pickle.puzzles.lines import (
    Step,
    Unsolved,
    best,
    choices,
    line,
    outcome,
    step,
    winning,
)
from facedown.games.pickle.puzzles.positions import PLAYER, RIVAL, legal, read
from facedown.games.pickle.puzzles.reasons import idea
from facedown.games.pickle.puzzles.solver import Solver, TooLarge
from facedown.games.pickle.state import State

SUPPLY = Path(puzzles.__file__).with_name("supply.txt")
WEEKS = 53
ORDINARY = "3456789JQKA"
# How many cards a seat has in hand, face up and face down.
PLAYERS = (*["400", "500", "600", "700", "301", "401", "501"] * 2, "302", "402", "033", "213")
RIVALS = (*["200", "300", "400", "500", "101", "201", "301"] * 2, "001", "102", "013", "023")
FIRST_LOOK, WHOLE_SEARCH = 700, 2500  # Positions. The second bounds a phone's work on a move.
MOST_TURNS = 80  # That the player can reach without going wrong.
SLOWEST_LOSS = 5  # A wrong first move must be punished in so many moves, to be understood.
VARIATIONS = 12


class Puzzle(NamedTuple):
    position: str
    family: int  # Variations of one endgame are too much alike for two to be used.
    idea: str
    habit: str  # The rule of thumb that happens to find its first move, if any does.
    tests: int  # Turns in the solution at which the player can go wrong.
    difficulty: float

    @property
    def on_the_table(self) -> int:
        return sum(len(seat.partition("/")[2]) - 1 for seat in self.position.split()[:2])


def compose(random: Random) -> str:
    """Few ranks, so that there are sets. Nobody is sure to get past three weak blind cards."""
    ranks = random.sample(ORDINARY, random.randint(5, 7))
    deck = [*ranks * 4, *"2" * random.randint(0, 3), *"T" * random.randint(0, 3)]
    random.shuffle(deck)

    def take(number: int) -> str:
        return "".join(deck.pop() for _ in range(min(number, len(deck))))

    seats = [list(map(int, random.choice(shapes))) for shapes in (PLAYERS, RIVALS)]
    many = sum(down for _, _, down in seats) > 2
    blind = (lambda number: "".join(random.choices("TT22AK", k=number))) if many else take
    words = [f"{take(hand)}/{take(up)}/{blind(down)}" for hand, up, down in seats]
    return " ".join([*words, take(random.randint(0, 4)) or "-"])


def vary(position: str, random: Random) -> str:
    """Change a card, or add one to a hand or the pile."""
    letter = random.choice(ORDINARY + "2T" + "".join(filter(str.isalnum, position)))
    if random.random() < 0.4:
        words = position.split()
        at = random.randrange(3)
        words[at] = letter + words[at].strip("-")
        return " ".join(words)
    at = random.choice([n for n, each in enumerate(position) if each.isalnum()])
    return position[:at] + letter + position[at + 1 :]


def tidied(position: str) -> str | None:
    """With its cards in order, or None if no game could come to it, or it is too much to read."""
    *seats, pile = position.split()
    hands = [len(seat.partition("/")[0]) for seat in seats]
    counts = Counter(filter(str.isalnum, position))
    if max(counts.values()) > 4 or counts["T"] == 4 or hands[0] > 7 or hands[1] > 5:
        return None
    if "T" in pile or len(pile) > 4 or max(Counter(pile).values()) == 4:
        return None
    order = ("-2" + ORDINARY + "T").index
    words = ["/".join("".join(sorted(z, key=order)) for z in s.split("/")) for s in (*seats, pile)]
    return " ".join(words)


def only_win(state: State) -> Step | None:
    wins = winning(Solver(FIRST_LOOK), state)
    first = next(wins, None)
    return None if next(wins, None) else first


def check_every_turn(solver: Solver, start: State) -> None:
    """Whatever the player tries, at any turn, must be known to win or to lose."""
    waiting, seen = [start], set()
    while waiting:
        state = waiting.pop()._replace(idle=0)
        key = state.seats, state.pile, state.turn
        if state.turn is None or key in seen:
            continue
        seen.add(key)
        if len(seen) > MOST_TURNS:
            raise TooLarge
        if state.turn == RIVAL:
            waiting.append(best(solver, state).after)
            continue
        for move in legal(state):
            after = step(state, move).after
            if outcome(solver, after).winner == PLAYER:
                waiting.append(after)
            else:
                list(line(solver, after))


def habit(state: State, answer: Step) -> str:
    options = choices(state)
    whole = {each.rank: each.move for each in options}
    plain = [move for rank, move in whole.items() if rank not in WILD] or list(whole.values())
    habits = {plain[-1]: "highest", plain[0]: "lowest"}
    return habits.get(answer.move, "wild" if answer.rank in WILD else "none")


def appraise(position: str, family: int) -> Puzzle | None:
    state = read(position)
    options = choices(state)
    if len(options) < 3:
        return None
    try:
        if not (answer := only_win(state)):
            return None
        solver = Solver(WHOLE_SEARCH)
        loss = max(outcome(solver, each.after).moves for each in options if each != answer)
        moves = outcome(solver, state).moves
        if moves < 3 or loss > SLOWEST_LOSS:
            return None
        check_every_turn(solver, state)
        solution = list(line(solver, state))
        turns = [each.before for each in solution if each.seat == PLAYER]
        tests = sum(len(list(winning(solver, turn))) < len(choices(turn)) for turn in turns)
    except (TooLarge, Unsolved):
        return None
    difficulty = moves + tests + (len(options) + loss) / 2
    return Puzzle(position, family, idea(solution).title, habit(state, answer), tests, difficulty)


def search(random: Random, tries: int) -> Iterator[Puzzle]:
    """Each find, and then the variations that climb from it toward harder ones."""
    for family in range(tries):
        position = tidied(compose(random))
        if not (position and (found := appraise(position, family))):
            continue
        yield found
        for _ in range(VARIATIONS):
            position = tidied(vary(found.position, random))
            if position and (other := appraise(position, family)):
                yield other
                found = max(found, other, key=lambda each: each.difficulty)


def select(found: list[Puzzle], wanted: int) -> list[Puzzle]:
    """The ideas take turns. Each gives its richest puzzle, or one that evens out the habits."""
    by_idea = defaultdict(list)
    for each in found:
        if each.habit != "lowest":
            by_idea[each.idea].append(each)
    chosen: list[Puzzle] = []
    habits: Counter[str] = Counter()

    def worth(each: Puzzle) -> float:
        return (
            min(each.tests, 3) + each.on_the_table / 3 - 6 * habits[each.habit] / (len(chosen) + 1)
        )

    while len(chosen) < wanted:
        if not any(by_idea.values()):
            raise SystemExit(f"Only {len(chosen)} puzzles were found. Give it more --tries.")
        for title in sorted(by_idea):
            if by_idea[title] and len(chosen) < wanted:
                chosen.append(pick := max(by_idea[title], key=worth))
                habits[pick.habit] += 1
                for rest in by_idea.values():
                    rest[:] = [
                        e for e in rest if e.family != pick.family and e.position != pick.position
                    ]
    return chosen


def in_weeks(chosen: list[Puzzle], random: Random) -> list[Puzzle]:
    """Mondays get the easiest seventh. A week has as many ideas as it can."""
    ranked = sorted(chosen, key=lambda each: each.difficulty)
    days = [random.sample(ranked[n : n + WEEKS], WEEKS) for n in range(0, len(ranked), WEEKS)]
    supply: list[Puzzle] = []
    for _ in range(WEEKS):
        for day in days:
            lately = [each.idea for each in supply[-6:]]
            supply.append(min(day, key=lambda each: lately.count(each.idea)))
            day.remove(supply[-1])
    return supply


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=120_000, help="How many endgames to make up.")
    parser.add_argument("--out", type=Path, default=SUPPLY)
    given = parser.parse_args()
    random = Random(given.seed)
    found = list(search(random, given.tries))
    supply = in_weeks(select(found, 7 * WEEKS), random)
    given.out.write_text("".join(f"{each.position}\n" for each in supply), "ascii", newline="\n")
    print(f"Kept {len(supply)} of {len(found)}.")
    for field in ("idea", "habit", "tests"):
        print(field, dict(Counter(getattr(each, field) for each in supply).most_common()))


if __name__ == "__main__":
    main()
