"""`facedown odds`, `replay` and `review`."""

import json

from tests.analysis.playing import played

from .test_commands import run


def test_odds_as_text_and_as_json():
    text = run("odds", "Right or Wrong", "--cards", "3c 9d 10h 7s", PYTHONIOENCODING="ascii").stdout
    assert "22.9573" in text
    assert "Above 3C is best" in text
    assert max(map(len, text.splitlines())) < 80
    found = json.loads(run("odds", "color-game", "--players", 1, "--json").stdout)
    assert round(found["figures"][0]["value"], 4) == 30.0407


def test_a_record_is_replayed_open_or_as_one_seat_saw_it_and_reviewed(tmp_path):
    game, path = played("guess-that-card", "random", 4, hands=1), tmp_path / "game.json"
    record = json.loads(game.record().to_json()) | {"names": ["A\x1b[2Jda", "B", "C", "D"]}
    path.write_text(json.dumps(record, indent=1), encoding="utf-16", newline="\r\n")
    opened, seen = run("replay", path).stdout, run("replay", path, "--seat", 1).stdout
    assert "hidden" not in opened
    assert "mystery: 1 hidden" in seen
    assert f"Move {len(record['moves'])} of" in seen
    reviewed = run("review", path).stdout
    assert reviewed.count("Par was 40.0 chips") == 4
    assert "\x1b" not in opened + reviewed


def test_an_edited_record_is_refused_with_the_move_at_fault(tmp_path):
    record = json.loads(played("color-game", "easy", 1).record().to_json())
    record["moves"][4][1] = "green"
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    for command in ("replay", "review"):
        result = run(command, path)
        assert (result.returncode, result.stderr[:20]) == (2, "Move 5 of the record")
