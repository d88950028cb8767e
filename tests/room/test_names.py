"""What a name may hold, and when two names are the same."""

import json
from pathlib import Path

import pytest

from facedown.room.table.names import distinct, name_key, names_in, read_name, read_names
from facedown.room.table.refusal import Refusal

OLD_RECORD = Path(__file__).parents[1] / "fixtures/stored-1/record.json"
BLACK_FLAG = "\U0001f3f4"
WALES = BLACK_FLAG + "\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
CODER = "👩\u200d💻"
ALIREZA = "علی\u200cرضا"


@pytest.mark.parametrize(
    "blank",
    ["\u3164", "\u2800", "\u200d", "\ufe0f", "\u115f\u1160", "\u0301", "\U000e0041 \u034f\uffa0"],
    ids=ascii,
)
def test_a_name_that_shows_nothing_is_refused(blank):
    with pytest.raises(Refusal, match="give a name"):
        read_name(blank)


@pytest.mark.parametrize(
    "name",
    [CODER, ALIREZA, f"Dai {WALES}", "❤\ufe0f\u200d🔥", "葛\U000e0100城", "😀" * 40],
    ids=ascii,
)
def test_what_emoji_and_scripts_need_is_kept(name):
    assert read_name(name) == name


def test_other_invisible_characters_go():
    assert read_name("\u200dZo\u00ade\u200b\u0308\u3164\u2800Lee\U000e0041") == "Zoë Lee"
    assert read_name(f"{BLACK_FLAG}\U000e0068\U000e0069\U000e007f") == BLACK_FLAG


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Strauß", "STRAUSS"),
        ("Zoë", "Zoe\u0308"),
        ("Ann", "A\u200dnn\ufe0f"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann Lee", "Ann\u2800 Lee\u3164"),
        ("O'Dea", "O’Dea"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        (ALIREZA, "علیرضا"),
    ],
    ids=ascii,
)
def test_two_spellings_of_a_name_are_told_apart_by_a_number(one, other):
    assert name_key(one) == name_key(other)
    assert distinct(read_name(other), [one]) == f"{read_name(other)} 2"


def test_names_that_look_different_are_different():
    names = ["Zoe", "Zoë", "Sila", "Sıla", "Mary Ann", "Maryann", BLACK_FLAG, WALES]
    assert read_names(names) == names


def test_a_number_takes_nobody_elses_name():
    assert read_names(["Ann", "ann", "Ann 2"]) == ["Ann", "ann 3", "Ann 2"]


def test_a_long_name_makes_room_for_its_number():
    assert read_names(["😀" * 40] * 2)[1] == "😀" * 38 + " 2"
    assert read_names(["a" * 37 + " bc"] * 2)[1] == "a" * 37 + " 2"
    assert read_names(["a" * 33 + WALES] * 2)[1] == "a" * 33 + BLACK_FLAG + " 2"


def test_a_blank_name_in_an_old_record_costs_nobody_else_theirs():
    names = {"names": ["Ann", "\u3164"], "roster": ["\u2800", "Joan"]}
    record = json.loads(OLD_RECORD.read_bytes()) | names
    assert names_in(record, 3) == ["Ann", "Seat 1", "Seat 2"]
    assert names_in(record, 0, "roster") == ["Person 0", "Joan"]
