"""What an inventor wants to know, answered from the games that were played."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import hypot, inf, sqrt
from statistics import fmean, stdev

from facedown.core.contract.definition import WINNING, Measure
from facedown.core.contract.odds import Z95, Chart, Figure, Series, Unit, shares, wilson
from facedown.core.errors import listed
from facedown.core.text.words import count, percent
from facedown.core.view import View

from .games import Result, Sample, Usage

FEWEST_GAMES = 5
SURE = 3  # Standard errors. A report asks many questions, so two would often mislead.
MOST_BARS = 10
MOST_VARIANTS = 13
FEWEST_LOOKS = 4
FEWEST_BY_CHANCE = 8  # Chance alone would pass over a kind of move so often once in 3,000.

Samples = dict[str, Sample]  # By how they were played, as in "at random".


@dataclass(frozen=True)
class Answer:
    id: str
    question: str
    text: str
    figures: tuple[Figure, ...] = ()
    chart: Chart | None = None


def _error(values: Sequence[float]) -> float:
    return stdev(values) / sqrt(len(values)) if len(values) > 1 else inf


def _mean(name: str, label: str, values: Sequence[float], unit: Unit = "number") -> Figure:
    mean, half = fmean(values), Z95 * _error(values)
    if unit == "percent":
        return Figure(name, label, mean, unit, (max(mean - half, 0), min(mean + half, 1)))
    return Figure(name, label, mean, unit, (mean - half, mean + half))


def _share(name: str, label: str, hits: Sequence[float]) -> Figure:
    return Figure(name, label, fmean(hits), "percent", wilson(sum(hits), len(hits)))


def in_words(figure: Figure) -> str:
    write: Callable[[float], str] = percent if figure.unit == "percent" else "{:.1f}".format
    assert figure.interval
    value, low, high = map(write, (figure.value, *figure.interval))
    return value if low == high else f"{value} ({low} to {high})"


def _each(samples: Samples, figure: Callable[[str, list[Result]], Figure]) -> tuple[Figure, ...]:
    return tuple(figure(how, sample.results) for how, sample in samples.items())


def _told(figures: Sequence[Figure]) -> str:
    return ", and ".join(f"{in_words(each)} {each.label}" for each in figures)


def _histogram(name: str, title: str, across: str, counts: dict[str, Counter[int]]) -> Chart:
    """A count of one has its own bar, and the longest hundredth go in the last."""
    everything = sorted(sum(counts.values(), Counter()).elements())
    low, high = everything[0], everything[len(everything) * 99 // 100]
    width = (high - low) // MOST_BARS + 1
    starts = [1, *range(2, high + 1, width)] if low == 1 else [*range(low, high + 1, width)]
    names = [str(at) if 1 in (at, width) else f"{at} to {at + width - 1}" for at in starts]
    if everything[-1] >= starts[-1] + width:
        names[-1] = f"{starts[-1]} or more"
    series = []
    for how, counted in counts.items():
        bars = [0] * len(starts)
        for value, times in counted.items():
            bars[bisect(starts, value) - 1] += times
        series.append(shares(how.capitalize(), bars, counted.total()))
    return Chart(name, title, "", across, tuple(names), tuple(series))


def _bars(name: str, title: str, across: str, figures: dict[str, Figure]) -> Chart:
    values = tuple(each.value for each in figures.values())
    series = Series(title, values, tuple(each.interval or (0, 0) for each in figures.values()))
    unit = next(iter(figures.values())).unit
    return Chart(name, title, "", across, tuple(figures), (series,), unit=unit)


def length(samples: Samples) -> Answer:
    figures = _each(samples, lambda how, games: _mean("moves", how, [g.moves for g in games]))
    counts = {how: Counter(game.moves for game in each.results) for how, each in samples.items()}
    chart = _histogram("length", "Share of games", "Moves", counts)
    text = f"In moves, the average is {_told(figures)}."
    return Answer("length", "How long does a game last?", text, figures, chart)


def never_won(samples: Samples) -> Answer | None:
    games = [game for each in samples.values() for game in each.results]
    if any(any(game.shares) for game in games):
        return None
    text = (
        f"No: none of {count(len(games), 'game')} had a winner. If that is not meant, see that "
        "each move does what it should, and that the game has Scores or calls self.end([seat])."
    )
    return Answer("winning", "Does anybody win?", text)


def going_first(samples: Samples, players: int) -> Answer:
    question = "Does going first matter?"
    if any(game.first is None for each in samples.values() for game in each.results):
        return Answer("first", question, "Nobody goes first: the seats begin together.")

    decided = {how: [g for g in each.results if any(g.shares)] for how, each in samples.items()}
    some = any(len(decided[how]) < len(each.results) for how, each in samples.items())
    samples = {how: Sample(games) for how, games in decided.items() if len(games) >= FEWEST_GAMES}
    if not samples:
        return Answer("first", question, "Too few games had a winner to tell.")

    def wins(games: list[Result], place: int) -> list[float]:
        return [game.shares[((game.first or 0) + place) % players] for game in games]

    figures = _each(samples, lambda how, games: _share("first", how, wins(games, 0)))
    edges = {
        how: (fmean(won) - 1 / players) / (_error(won) or 1e-9)
        for how, sample in samples.items()
        if (won := wins(sample.results, 0))
    }
    clear = [
        f"{'helps' if z > 0 else 'hurts'} in games played {how}"
        for how, z in edges.items()
        if abs(z) > SURE
    ]
    verdict = f"Yes: it {listed(clear)}." if clear else "No edge was found."
    fair = f"An even share would be {percent(1 / players)}."
    series = tuple(
        shares(how.capitalize(), (sum(wins(s.results, n)) for n in range(players)), len(s.results))
        for how, s in samples.items()
    )
    places = tuple(str(place + 1) for place in range(players))
    chart = Chart("first", "Share of wins", "", "Place in the order", places, series)
    who = "Of the games that anybody wins, the first player" if some else "The first player"
    text = f"{verdict} {who} wins {_told(figures)}. {fair}"
    return Answer("first", question, text, figures, chart)


def ties(samples: Samples) -> Answer:
    figures = _each(samples, lambda how, games: _share("ties", how, [g.tied for g in games]))
    chart = _bars("ties", "Share of games", "Played", {f.label.capitalize(): f for f in figures})
    text = f"The share of games with no single winner is {_told(figures)}."
    return Answer("ties", "How often does it tie?", text, figures, chart)


def choices(samples: Samples) -> Answer:
    def figure(how: str, games: list[Result]) -> Figure:
        return _mean("choices", how, [g.choices / max(g.moves, 1) for g in games], "percent")

    figures = _each(samples, figure)
    counts = {how: sample.breadths for how, sample in samples.items()}
    chart = _histogram("choices", "Share of turns", "Legal moves", counts)
    text = f"The share of turns with more than one move is {_told(figures)}."
    return Answer("choices", "How many turns offer a real choice?", text, figures, chart)


def skill(chance: Sample, duel: Sample, measure: Measure[View], all_alike: bool) -> Answer:
    """In the duel, the bot had seat 0 of game 0, and moved on a seat with each game."""
    question = "How much does skill gain over chance?"
    if len(duel.results) < FEWEST_GAMES:
        return Answer("skill", question, "The bot had no time for enough games. Add --seconds.")
    bot, random = (
        [game.values[n % len(game.values)] for n, game in enumerate(sample.results)]
        for sample in (duel, chance)
    )
    wins = measure is WINNING
    figure = _share if wins else _mean
    both = figure("bot", "The bot", bot), figure("random", "A random player", random)
    gain, error = measure.sign * (fmean(bot) - fmean(random)), hypot(_error(bot), _error(random))
    ends = gain - Z95 * error, gain + Z95 * error
    gained = Figure("gain", "The gain", gain, "percent" if wins else "number", ends)
    if all_alike:
        verdict = "Nothing: it has no skill. Every move is worth exactly as much as any other."
    elif gain > SURE * error or _outscores(chance, duel):
        verdict = "Skill pays."
    elif ends[0] > 0:
        verdict = "A little, it seems. To be sure, add --seconds."
    elif Z95 * error > stdev(random) / 4:
        verdict = "These games are too few to tell. Add --seconds."
    else:
        verdict = "No skill was found. A hurried bot can miss some."
    did, unit = ("wins", "of games") if wins else ("averages", measure.unit)
    rivals = " against random players" * (len(duel.results[0].values) > 1)
    text = (
        f"{verdict} The bot {did} {in_words(both[0])} {unit}{rivals}. "
        f"Playing at random {did} {in_words(both[1])}."
    )
    title = "Share of wins" if wins else measure.unit.capitalize()
    chart = _bars("skill", title, "Player", {each.label: each for each in both})
    return Answer("skill", question, text, (*both, gained), chart)


def _outscores(chance: Sample, duel: Sample) -> bool:
    """Scores show an edge in fewer games than wins do. The winners show which way is up."""

    def lead(game: Result, seat: int) -> float:
        return game.scores[seat] - fmean(game.scores)

    up = sum(share * lead(g, n) for g in chance.results for n, share in enumerate(g.shares))
    leads = [lead(game, n % len(game.scores)) for n, game in enumerate(duel.results)]
    return up * fmean(leads) > 0 and abs(fmean(leads)) > SURE * _error(leads)


def worthless(duel: Sample) -> Answer:
    question = "Which moves are never worth making?"
    variants = Counter(verb for verb, rest in duel.kinds if rest)
    kinds = {
        f"{verb} {rest}".strip(): duel.kinds[verb, rest]
        for verb, rest in sorted(duel.kinds)
        if not rest or variants[verb] <= MOST_VARIANTS
    }
    if not kinds:
        text = "There is only ever one kind of move, so none stands out."
        return Answer("moves", question, text)
    figures = {
        name: Figure(
            name, name, use.chosen / use.offered, "percent", wilson(use.chosen, use.offered)
        )
        for name, use in kinds.items()
    }
    used = all(use.chosen for use in kinds.values())
    none = "The bot had a use for each kind." if used else "Some came up too seldom to tell."
    found = [_dismissal(name, use) for name, use in kinds.items() if _is_useless(use)]
    chart = _bars("moves", "Chosen, when it is offered", "Move", figures)
    text = " ".join(found) or f"None was found. {none}"
    return Answer("moves", question, text, tuple(figures.values()), chart)


def _is_useless(use: Usage) -> bool:
    looks = use.kept + use.dropped
    meant = use.chosen * (use.kept / looks if looks >= min(use.chosen, FEWEST_LOOKS) > 0 else 1)
    return use.by_chance >= FEWEST_BY_CHANCE and meant < use.by_chance / 15


def _dismissal(name: str, use: Usage) -> str:
    text = f"“{name}” is not worth making. The bot chose it in {use.chosen:,} of the "
    text += f"{count(use.offered, 'turn')} where it could do something else"
    if looks := use.kept + use.dropped:
        text += f". It thought harder about {looks} of those, and dropped it in {use.dropped}"
    return f"{text}."
