"""Every byte that a seat and a spectator receive, searched for cards that they have not seen."""

import json
import re

import pytest

import facedown
from tests.games.sight_lines import seen_after_each_move

CARD = re.compile(r"(?<![\w-])(10|[2-9JQKA])([CDHS♣♦♥♠])(?![\w-])")
SUITS = str.maketrans("♣♦♥♠", "CDHS")


def cards_in(text):
    readable = json.dumps(json.loads(text), ensure_ascii=False)
    return {rank + suit.translate(SUITS) for rank, suit in CARD.findall(readable)}


def eavesdrop(server, game, **options):
    """Play a game, and give its record and all that came to seat 0 and to a spectator."""
    host = server.open(game, 3, **options)
    people = [host, host.join("Ben"), host.join("Cy")]
    listeners = {0: host, None: host.spectator()}
    heard = {seat: [] for seat in listeners}
    snapshot, bot = host.post("start"), facedown.bot("medium")
    opening = snapshot["version"]
    with host.socket(extras=True) as seated, listeners[None].socket(extras=True) as watching:
        while True:
            moves = snapshot["version"] - opening
            for (seat, listener), socket in zip(listeners.items(), (seated, watching), strict=True):
                texts = [socket.recv(5)]
                while json.loads(texts[-1]).get("version") != snapshot["version"]:
                    texts.append(socket.recv(5))
                paths = ["", "events", "scene", *["record"] * (not snapshot["over"])]
                texts += [listener.request("GET", path).text for path in paths]
                for move in ("flip 9", "pickup?", "bet 999", "up"):
                    body = {"move": move, "decision": host.get()["decision"]}
                    texts.append(listener.request("POST", "moves", body).text)
                heard[seat] += [(moves, text) for text in texts]
            if snapshot["over"]:
                return host.get("record"), heard
            mover = people[snapshot["view"]["to_act"][-1]]
            snapshot = mover.move(bot.choose(facedown.View.from_json(mover.get()["view"])))


@pytest.mark.parametrize(
    ("game", "options"),
    [("pickle", {}), ("water-sharks", {}), ("guess-that-card", {"hands": 2}), ("color-game", {})],
)
def test_no_hidden_card_and_no_key_is_ever_sent(server, game, options):
    record, heard = eavesdrop(server, game, **options)
    for seat, messages in heard.items():
        sight = seen_after_each_move(facedown.loads(json.dumps(record)).record(), seat)
        for moves, text in messages:
            assert cards_in(text) <= {card for _, card in sight[moves]}, text
            assert record["key"] not in text
        assert any(cards_in(text) for _, text in messages)
    assert len(cards_in(json.dumps(record))) == 52
