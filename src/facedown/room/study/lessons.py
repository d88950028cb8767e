"""Following a game's lesson. Nothing is kept: each request plays it again from the deal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from facedown.core.contract.definition import AnyGame
from facedown.core.contract.lesson import Lesson, Step
from facedown.core.errors import IllegalMove
from facedown.core.events import ToldEvent
from facedown.core.game import Game
from facedown.core.shuffles import make_key
from facedown.core.view import View

LEARNER = 0
DEALING_ON = 0.12  # The pause before a move that is made for the learner, as a part of the pace.


@dataclass
class Frame:
    """The table after one move."""

    view: View
    events: list[ToldEvent]
    seconds: float  # To wait before it is shown.


@dataclass
class Guidance:
    """What the learner is told before a move."""

    title: str
    say: str
    after: str
    wanted: list[str]  # The legal moves that it accepts, or none if it accepts all of several.
    cards: Sequence[str]
    quiz: bool


@dataclass
class Progress:
    names: list[str]
    frames: list[Frame]
    steps: int
    step: Guidance | None  # None at the end.
    closing: str


class GuidedDeal:
    def __init__(self, definition: AnyGame, lesson: Lesson, pace: float = 0) -> None:
        self._definition, self._lesson, self._pace = definition, lesson, pace
        self._names = ["You", *lesson.rivals]
        self._steps = lesson.steps  # Those that are left.
        players, options = definition.settle(len(self._names), lesson.options)
        pack = Counter(map(str, definition.revisions[-1].pack(players, options)))
        tops = [deck.split() for deck in lesson.decks]
        decks = [[*top, *(pack - Counter(top)).elements()] for top in tops]
        self.game = Game(definition, players, options, make_key("lesson"), decks)

    @property
    def step(self) -> Step | None:
        return self._steps[0] if self._steps else None

    def play(self, text: str) -> list[Frame]:
        """Make the learner's move and the replies, or say why not and change nothing."""
        if not (step := self.step):
            raise IllegalMove("The lesson is over.")
        move = self._definition.grammar.read(text)
        self.game.copy().play(LEARNER, move)  # The rules have the first word.
        if not step.accepts(move):
            raise IllegalMove(step.otherwise or step.say)
        self._steps = self._steps[1:]
        return list(self._frames(move, step.replies))

    def _frames(self, move: str, replies: Sequence[str]) -> Iterator[Frame]:
        yield (frame := self._make(LEARNER, move, 0))
        for reply in replies:
            seat = next((seat for seat in self.game.to_act if seat != LEARNER), LEARNER)
            pause = self._definition.pause_after(event["kind"] for event in frame.events)
            yield (frame := self._make(seat, reply, DEALING_ON if seat == LEARNER else pause))

    def _make(self, seat: int, move: str, pause: float) -> Frame:
        before = self.game.event_count
        self.game.play(seat, move)
        return self.frame(before, pause)

    def frame(self, after: int, pause: float = 0) -> Frame:
        """The table as it stands, with the events after so many."""
        events = self.game.events(LEARNER, after, self._names)
        return Frame(self.game.view(LEARNER), events, pause * self._pace)

    def progress(self, frames: list[Frame]) -> Progress:
        guidance = self._guidance(self.step) if self.step else None
        lesson = self._lesson
        return Progress(self._names, frames, len(lesson.steps), guidance, lesson.closing)

    def _guidance(self, step: Step) -> Guidance:
        legal = self.game.legal(LEARNER)
        wanted = filter(step.accepts, legal) if step.moves or len(legal) == 1 else ()
        return Guidance(step.title, step.say, step.after, list(wanted), step.cards, step.quiz)


def follow(deal: GuidedDeal, made: Sequence[str], moves: Sequence[str]) -> Progress:
    """The frames are those of the new `moves`. With none, there is one, of the table as it is."""
    for move in made:
        deal.play(move)
    frames = [frame for move in moves for frame in deal.play(move)]
    return deal.progress(frames or [deal.frame(deal.game.event_count if made else 0)])
