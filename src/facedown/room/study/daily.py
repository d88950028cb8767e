"""The expert's game on a day's cards, for a player to compare their own with."""

import json

from facedown.bots.levels import bot, seat_names
from facedown.core.contract.bot_random import BotRandom
from facedown.games import find
from facedown.room.table.daily import deal_of, seed_of
from facedown.room.table.refusal import Refusal, refusing_as
from facedown.room.table.snapshot import to_json

from .desk import Work


def experts_record(game_id: str, day: str) -> Work[str]:
    """It has the player's seat and rival, and like the player it sees only its own view."""
    with refusing_as("bad_settings"):
        definition = find(game_id)
    if not (duel := definition.daily):
        raise Refusal("bad_settings", f"{definition.info.name} has no daily duel.")
    game, seed = deal_of(definition, day), seed_of(definition.info.id, day)
    rival = bot(duel.rival, seed)
    while not game.over:
        view = game.view(seat := game.to_act[0])
        game.play(seat, rival.choose(view) if seat else duel.expert(view, BotRandom(seed, view)))
        yield None
    names = ["The expert", *seat_names(game.id, [duel.rival])]
    return to_json(json.loads(game.record().to_json()) | {"names": names})
