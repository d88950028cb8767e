"""Replaying games in a fresh process, as a room does after a restart.

Run as a program, this is that process. It has another order for sets, and none of this one's
globals or random numbers, so whatever a game takes from those comes to light.
"""

import hashlib
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout, suppress

from facedown.core.contract.invented import Origin
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.core.record import read_fields
from facedown.games import find
from facedown.games.installed import add_installed
from facedown.games.invented import add
from facedown.games.library import from_fields


def digest(game: Game, after: int) -> str:
    """Of a position, hidden cards and all, and of the events since that many."""
    views = find(game.id).views
    legal = [sorted(game.legal(seat)) for seat in game.to_act]
    table = views.scene(game.view(None)), views.reveal(game.state)
    told = [event["text"] for event in game.events(None, after)]
    return hashlib.sha256(repr((legal, table, told, game.winners)).encode()).hexdigest()[:16]


def digests_elsewhere(games: list[Game]) -> list[list[str]]:
    """For each game, one at the deal and one after each move, for as long as it can be played."""
    origin = find(games[0].id).origin
    file = [games[0].id, origin.path, origin.text] if origin and not origin.installed else None
    asked = json.dumps([file, [game.record().to_json() for game in games]])
    order = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=asked,
        capture_output=True,
        text=True,
        errors="replace",
        env=os.environ | {"PYTHONHASHSEED": order},
        check=False,
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise UserError(f"The games could not be replayed in a fresh process. {cause}")
    return list(json.loads(done.stdout))


def _digests(record: str) -> list[str]:
    fields = read_fields(record)
    game = from_fields(fields | {"moves": []})
    found = [digest(game, 0)]
    with suppress(UserError):
        for seat, move in fields["moves"]:
            events = game.event_count
            game.play(seat, move)
            found.append(digest(game, events))
    return found


def _serve() -> None:
    file, records = json.load(sys.stdin)
    with redirect_stdout(sys.stderr):
        add_installed()
        if file:
            add(file[0], Origin(*file[1:]))
        found = list(map(_digests, records))
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    _serve()
