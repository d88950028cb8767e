"""The Color Game for a room of people, with one dealer who enters everybody's answers."""

from facedown.core.circle.rules import PEOPLE, State
from facedown.core.contract.definition import Definition, GameInfo, by_score
from facedown.core.options import Option

from . import rules, story, view

_OPTIONS = (
    PEOPLE,
    Option("packs", 1, "Packs", "More packs give a big group more guesses.", limits=(1, 4)),
)

GAME = Definition[State[rules.Deck], view.ColorGroupView](
    GameInfo(
        id="color-group",
        name="Color Game with a group",
        summary="Ask each person in turn: red or black?",
        credit="Npomfrey53, who plays it with the residents of a care home",
        options={option.name: option for option in _OPTIONS},
        _package=__name__,
    ),
    revisions=(rules.FirstRevision(), rules.ColorCircle()),
    grammar=rules.GRAMMAR,
    views=view,
    story=story,
    bots={},
    measure=by_score("cards"),
    listed=False,
)
