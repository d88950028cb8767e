"""What can be done to a group. Each gives a new one, or raises Refusal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from facedown.core.circle.showing import round_of
from facedown.core.game import Game
from facedown.room.table.model import digest
from facedown.room.table.names import name_key, read_name, read_names
from facedown.room.table.refusal import Refusal

from .model import Group, Member, Part, Played, Session, read_day


def with_names(group: Group, typed: list[str]) -> Group:
    """Whoever is left off the list is forgotten, unless they have been to a session."""
    known, listed, next_id = {name_key(each.name): each for each in group.people}, [], group.next_id
    for name in read_names(typed):
        member = known.pop(name_key(name), None) or Member(next_id, name)
        listed.append(replace(member, name=name, listed=True))
        next_id += member.id == next_id
    came = {person for session in group.sessions for person in session.present}
    came -= {each.id for each in listed}
    former = (replace(each, listed=False) for each in group.people if each.id in came)
    return replace(group, people=(*listed, *former), next_id=next_id)


def with_member(group: Group, person: int, typed: str, language: str | None) -> Group:
    """To take the name of somebody who never came on the same day makes one person of the two."""
    member = replace(group.member(person), name=read_name(typed), language=language)
    for other in group.people:
        if other.id != person and name_key(other.name) == name_key(member.name):
            if any({person, other.id} <= set(each.present) for each in group.sessions):
                raise Refusal("bad_name", "Somebody else in the group has that name.")
            member = replace(member, listed=member.listed or other.listed)
            group = _renumbered(group, {other.id: person})
    return replace(group, people=tuple(member if p.id == person else p for p in group.people))


def without_member(group: Group, person: int) -> Group:
    """Their name goes from the notes too, but not where it is part of somebody else's."""
    name = group.member(person).name
    longer = (p.name for p in group.people if p.id != person and name.lower() in p.name.lower())
    either = "|".join([*map(re.escape, longer), f"({re.escape(name)})"])
    written = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)
    sessions = tuple(
        replace(each, note=written.sub(lambda found: "…" if found[1] else found[0], each.note))
        for each in group.sessions
    )
    return _renumbered(replace(group, sessions=sessions), {person: None})


def _renumbered(group: Group, new: Mapping[int, int | None]) -> Group:
    """These people go, and their parts go to others or to nobody."""

    def game(played: Played) -> Played:
        parts = ((part, new.get(part.person, part.person)) for part in played.parts)
        return replace(played, parts=tuple(replace(p, person=n) for p, n in parts if n is not None))

    def session(old: Session) -> Session:
        present = tuple(n for each in old.present if (n := new.get(each, each)) is not None)
        return replace(old, present=present, games=tuple(map(game, old.games)))

    people = tuple(each for each in group.people if each.id not in new)
    return replace(group, people=people, sessions=tuple(map(session, group.sessions)))


def _session(group: Group, day: str) -> Session:
    return next((each for each in group.sessions if each.date == day), Session(read_day(day)))


def without_session(group: Group, day: str) -> Group:
    return replace(group, sessions=tuple(each for each in group.sessions if each.date != day))


def _with(group: Group, session: Session) -> Group:
    sessions = (*without_session(group, session.date).sessions, session)
    return replace(group, sessions=tuple(sorted(sessions, key=lambda each: each.date)))


def with_session(
    group: Group, day: str, came: Iterable[int], absent: Iterable[int], note: str | None
) -> Group:
    """It names only what changes, so that two devices don't undo each other."""
    session = _session(group, day)
    ids = {*session.present, *came} - {*absent}
    present = tuple(each.id for each in group.people if each.id in ids)
    games = [replace(g, parts=tuple(p for p in g.parts if p.person in ids)) for g in session.games]
    return _with(group, Session(day, present, tuple(games), session.note if note is None else note))


def with_game(group: Group, day: str, game_id: str, game: Game, roster: Sequence[str]) -> Group:
    """Add a finished game, once. A roster from an earlier release has names, and not numbers."""
    key = digest(game_id)[:16]
    if any(played.id == key for each in group.sessions for played in each.games):
        return group
    ids = {name_key(label): p.id for p in group.people for label in (p.name, f"#{p.id}")}
    circle, dealt = round_of(game.state), game.view(None).options["people"]
    if not any(did.guesses or did.passes for did in circle.people):
        return group  # It was started by mistake.
    parts = tuple(
        Part(ids[label], did.guesses, did.kept, did.passes, number >= dealt, not did.present)
        for number, (label, did) in enumerate(
            zip(map(name_key, roster), circle.people, strict=False)
        )
        if label in ids
    )
    group = with_session(group, day, (part.person for part in parts), (), None)
    session, played = (
        _session(group, day),
        Played(key, game.id, game.scores[0], circle.corrections, parts),
    )
    return _with(group, replace(session, games=(*session.games, played)))
