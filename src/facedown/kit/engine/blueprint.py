"""An author's class, checked, with its declarations sorted by kind."""

import inspect
import re
from functools import cache

from facedown.core import options
from facedown.core.cards import Card, Cards
from facedown.core.contract.definition import GameInfo
from facedown.core.contract.invented import Origin
from facedown.core.errors import UserError

from ..declarations import Declaration, OfCards, OfValues, Option, Scores
from ..mistakes import Mistake
from ..piles import Place
from ..rules import Rules

MOST_PLAYERS = 12
MOST_CARDS = 216  # Four packs, with their jokers.
LONGEST_NAME = 40
_TAKEN = {*vars(Rules), *Rules.__annotations__, "preset"}


def label(name: str) -> str:
    return name.replace("_", " ").strip()


def is_backstage(name: str) -> bool:
    """Whether a zone or a counter is left off the table. That makes it no secret."""
    return name.startswith("_")


class Blueprint:
    def __init__(self, rules: type[Rules], origin: Origin) -> None:
        self.rules, self.origin = rules, origin
        members = {
            name: each for kind in reversed(rules.__mro__) for name, each in vars(kind).items()
        }
        for name, member in members.items():
            self._check_member(name, member)
        self.zones = {name: each for name, each in members.items() if isinstance(each, OfCards)}
        self.counters = {name: each for name, each in members.items() if isinstance(each, OfValues)}
        self.options = {name: each for name, each in members.items() if isinstance(each, Option)}
        scores = {name: each for name, each in members.items() if isinstance(each, Scores)}
        if len(scores) > 1:
            raise self._mistake([*scores][1], "A game has one Scores. Make the others Counters.")
        self.scores = next(iter(scores), None)  # Their name.
        self.sign = -1 if any(each.lowest_wins for each in scores.values()) else 1
        self.players, self.pack = self._players(), self._pack()
        self.places = cache(self._places)
        self._check_whole()

    def info(self, game: str) -> GameInfo:
        rules = self.rules
        spaced = re.sub("(?<=[a-z0-9])(?=[A-Z])|(?<=[a-z])(?=[0-9])", " ", label(rules.__name__))
        name = str(rules.name) or re.sub(
            r"(?<= )(A|And|In|Of|On|Or|The|To)(?= )", lambda word: word[0].lower(), spaced
        )
        if len(name) > LONGEST_NAME or not name.isprintable():
            raise self._mistake("name", f"A name is one line, of up to {LONGEST_NAME} characters.")
        text = inspect.cleandoc(rules.__doc__ or "Its rules have not been written down yet.")
        return GameInfo(
            id=game,
            name=name,
            summary=" ".join(text.partition("\n\n")[0].split()),
            credit=str(rules.credit),
            players=self.players,
            default_players=min(self.players, key=lambda size: size != rules.usual_players),
            options={name: _offered(name, each) for name, each in self.options.items()},
            _page=f"# {name}\n\n{text}\n" + f"\nBy {rules.credit}.\n" * bool(rules.credit),
        )

    def line_of(self, name: str) -> int | None:
        """Where the class defines this."""
        return self.origin.line_with(rf"^\s+(def )?{re.escape(name)}\s*[(:=]")

    def _places(self, players: int) -> tuple[Place, ...]:
        return tuple(
            Place(name, seat, zone.seen_by, zone.stacked)
            for name, zone in self.zones.items()
            for seat in (range(players) if zone.for_each_seat else [None])
        )

    def _mistake(self, name: str, words: str) -> Mistake:
        return Mistake(words, line=self.line_of(name) or self.origin.line_with(r"^class\b"))

    def _check_member(self, name: str, member: object) -> None:
        if isinstance(member, Declaration) and name in _TAKEN:
            raise self._mistake(name, f"The kit has its own use for {name!r}. Choose another name.")
        if isinstance(member, type) and issubclass(member, Declaration):
            raise self._mistake(name, f"{member.__name__} needs brackets after it.")
        constant = name.isupper() or name in _TAKEN or name.startswith("__")
        if isinstance(member, (list, dict, set)) and not constant:
            raise self._mistake(
                name,
                f"Every table would share {name}. Declare a Zone or a Counter, or if it never "
                f"changes, call it {name.upper()}.",
            )

    def _players(self) -> range:
        given = self.rules.players
        sizes = range(given, given + 1) if options.is_whole(given) else given
        if (
            isinstance(sizes, range)
            and sizes.step == 1
            and 1 <= sizes.start < sizes.stop <= MOST_PLAYERS + 1
        ):
            return sizes
        words = f"players is a number up to {MOST_PLAYERS}, or a range: range(2, 5) is 2 to 4."
        raise self._mistake("players", words)

    def _pack(self) -> Cards:
        try:
            pack = tuple(map(Card, self.rules.pack))
        except (UserError, TypeError) as error:
            raise self._mistake("pack", f"pack is a list of cards. {error}") from None
        if not 0 < len(pack) <= MOST_CARDS:
            raise self._mistake("pack", f"A pack has 1 to {MOST_CARDS} cards, not {len(pack)}.")
        return pack

    def _check_whole(self) -> None:
        first = next(iter(self.zones), "")
        if not first or self.zones[first].for_each_seat:
            words = "The cards begin in the first zone, so declare deck = Zone(NOBODY) first."
            raise self._mistake(first, words)
        if self.rules.moves is Rules.moves:
            raise self._mistake("moves", "The game needs a method moves(self, seat).")
        if self.rules.play is Rules.play and self.rules.reveal is Rules.reveal:
            raise self._mistake("play", "The game needs a method play(self, seat, move).")


def _offered(name: str, option: Option) -> options.Option:  # type: ignore[type-arg]
    words = name, option.default, label(name).capitalize(), option.about
    if isinstance(option.choices, range):
        return options.Option(*words, limits=(option.choices[0], option.choices[-1]))
    return options.Option(*words, choices=tuple(option.choices))
