"""Saving a game, and opening records whether sound or damaged."""

import json

import pytest

import facedown
from tests.games.stacking import play, stacked


def record(**changes):
    game = play(facedown.new("right-or-wrong", seed=1), "above 1; below 2")
    fields = json.loads(game.record().to_json()) | changes
    return json.dumps({name: value for name, value in fields.items() if value is not ...}, indent=1)


def test_a_record_has_its_promised_fields():
    fields = json.loads(record())
    assert list(fields) == [
        "format",
        "game",
        "players",
        "options",
        "decks",
        "moves",
        "key",
        "rules",
    ]
    assert (fields["format"], fields["rules"], len(fields["decks"])) == (1, 1, 3)
    assert fields["moves"] == [[0, "above 1"], [0, "below 2"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_opens_however_an_editor_saved_it(encoding, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(record(comment="♥"), encoding=encoding, newline="\r\n")
    assert facedown.load(path).record() == facedown.loads("\ufeff" + record()).record()


def test_without_a_key_the_shuffles_to_come_are_fresh():
    games = [play(facedown.loads(record(key=..., rules=...)), "above 1") for _ in range(2)]
    one, other = (game.record().decks for game in games)
    assert one[:3] == other[:3]
    assert one[3] != other[3]


def test_given_shuffles_that_are_still_to_come_survive_saving():
    game = stacked("right-or-wrong", "", "? ? ? ? AH AS AC AD")
    assert len(game.record().decks) == 1
    again = play(facedown.loads(game.record().to_json()), "above 1")
    assert again.view(0).face_up == ("AH", "AS", "AC", "AD")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        (record()[:200], "not valid JSON"),
        (b"\x89PNG\xff\xfe", "not text"),
        ("[" * 100_000, "too deep"),
        ("[]", "JSON object"),
        (" " * 5_000_001, "5 MB"),
        (record(format=2), "newer Facedown"),
        (record(format="1"), "'format' must be 1"),
        (record(moves=...), "no 'moves'"),
        (record(moves={}), "'moves' must be a list"),
        (record(moves=[[0, "above 1"], "above 1"]), "Move 2 of the record must be a pair"),
        (record(moves=[[0, "above 1"], [0, "above 9"]]), "Move 2 .* no stack 9"),
        (record(moves=[[1, "above 1"]]), "Move 1 .* no seat 1"),
        (record(moves=[[0, ["above"]]]), "Move 1 .* A move is text"),
        (record(game="snap"), "no game 'snap'"),
        (record(players=2), "for 1 player"),
        (record(options={"target": -1}), "option target"),
        (record(decks=[["2C"] * 52]), r"decks\[0\].* has an extra 2C"),
        (record(decks=[[["2C"]]]), r"decks\[0\]: a list is not a card"),
        (record(decks=[], key=...), "Move 1 needs a shuffle"),
        (record(key="abc"), "64 hexadecimal"),
        (record(rules=2), "up to revision 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_record_is_refused_with_its_fault(text, message):
    with pytest.raises(ValueError, match=message):
        facedown.loads(text)
