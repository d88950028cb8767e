"""Right or Wrong's odds, all exact."""

from facedown.core.cards import PACK, Cards
from facedown.core.contract.odds import Chart, Figure, Report, ask, labels, read_cards, series
from facedown.core.options import Options

from .advice import name, picks
from .chances import one_guess, one_round, pace, rounds_to

EXAMPLE = read_cards("4C 8D 9H QS")


def report(players: int, options: Options, cards: Cards | None) -> Report:
    face_up, target = cards or EXAMPLE, options["target"]
    question = ask("Four face-up cards", face_up, PACK, range(4, 5))
    found = sorted(picks(face_up).items(), key=lambda pick: pick[1].merit, reverse=True)
    choice = Chart(
        "picks",
        "The best pick for these cards",
        f"{name(found[0][0], face_up)} is best. An ace can't lose. "
        "Without one, go above the lowest card or below the highest, whichever is nearer its end.",
        "Pick",
        labels(name(pick, face_up) for pick, _ in found),
        (
            series("Wins a point", (each.right / sum(each) for _, each in found)),
            series("Loses a point", (each.wrong / sum(each) for _, each in found)),
        ),
    )
    reached = {rounds: chance for rounds, chance in rounds_to(target).items() if chance > 1e-5}
    length = Chart(
        "results",
        f"Rounds to reach {target}",
        "The chance that best play takes just so many rounds. "
        "Those under one in 100,000 are left out.",
        "Rounds",
        labels(reached),
        (series("Best play", reached.values()),),
    )
    guess, guessing = one_guess(), rounds_to(target, negligible=0.02, guessing=True)
    at_random = Chart(
        "guessing",
        "Best play beside guessing",
        f"Picking at random takes about {target / float(guess[0] - guess[2]):.0f} rounds "
        "on average. The longest 2% of its games are left out.",
        "Rounds",
        labels(guessing),
        (
            series("Best play", (reached.get(rounds, 0) for rounds in guessing)),
            series("Guessing", guessing.values()),
        ),
        kind="lines",
    )
    right = float(one_round()[0])
    figures = (
        Figure("rounds", f"Rounds to reach {target}, with best play", target / pace()),
        Figure("points", "Points a round", pace()),
        Figure("right", "Chance that the best pick is right", right, "percent"),
        Figure("perfect", "Chance of no round wasted", right**target, "percent"),
    )
    return Report(figures, (choice, length, at_random), question)
