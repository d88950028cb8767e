"""Worlds that fit a view, for any game that has a sampler."""

from collections import deque
from collections.abc import Callable
from dataclasses import fields

from .contract.definition import AnyGame
from .contract.sampling import ImpossibleView, Luck, require
from .errors import UserError, listed
from .shuffles import Dealer
from .view import View, well_typed
from .world import World

Worlds = Callable[[bytes], World]  # Gives one for each key.

# A search asks for many worlds of one view. To compare views is quicker than to hash one.
_recent: deque[tuple[View, Worlds]] = deque(maxlen=8)


def sample_world(definition: AnyGame, view: View, key: bytes) -> World:
    for known, worlds in _recent.copy():
        if known is view or (known == view and list(known.options) == list(view.options)):
            return worlds(key)
    worlds = _prepare(definition, well_typed(view))
    _recent.appendleft((view, worlds))
    return worlds(key)


def _prepare(definition: AnyGame, view: View) -> Worlds:
    if definition.parts.sampler is None:
        raise UserError(f"{definition.info.name} can't be sampled.")
    _check_common_fields(definition, view)
    revisions = definition.revisions
    revision = getattr(view, "rules", len(revisions))
    if not 1 <= revision <= len(revisions):
        raise UserError(
            f"This Facedown knows {definition.info.name}'s rules up to revision {len(revisions)}, "
            "and the view is of another."
        )
    rules, imagine = revisions[revision - 1], definition.parts.sampler.prepare(view)
    pack = rules.pack(view.players, view.options)

    def world(key: bytes) -> World:
        # With the bare key, it would foresee the shuffles of a game that was dealt with this seed.
        state, dealer = imagine(Luck(key + b"now")), Dealer(pack, key + b"later", ())
        return World(definition, rules, view.players, view.options, state, dealer)

    again = vars(world(b"").view(view.seat))
    # A field that isn't compared follows from the others, and a stored view may lack it.
    names = [each.name for each in fields(view) if each.compare]
    if odd := [repr(name) for name in names if getattr(view, name) != again[name]]:
        raise ImpossibleView(f"the rest of it doesn't agree with its {listed(odd)}")
    return world


def _check_common_fields(definition: AnyGame, view: View) -> None:
    _, options = definition.settle(view.players, view.options)
    lacking = set(definition.later_options) - view.options.keys()
    whole = {name: value for name, value in options.items() if name not in lacking}
    require(whole == view.options, "its options are not all there in their standard spelling")
    named = (*view.to_act, *view.winners, view.seat or 0)
    require(all(0 <= seat < view.players for seat in named), "it names a seat that isn't there")
    require(len(view.scores) == view.players, "it needs one score for each seat")
    require(view.over != bool(view.to_act), "it must either be over or have a seat to act")
