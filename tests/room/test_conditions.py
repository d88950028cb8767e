"""A record and its result say who played each seat, and whether the game was practice."""

import pytest

from facedown.room.table.conditions import read_conditions
from tests.support.loops import in_a_loop
from tests.support.solo import Solo


def conditions(result):
    return result["practice"], result["bots"], result["stand_ins"], result["counts"]


@in_a_loop
async def test_a_record_names_each_bots_level_by_its_seat_in_that_game():
    ada = await Solo().open("color-game", 3)
    await ada.post("bots", level="easy")
    await ada.post("start", bots="random")
    record = await ada.finish()
    assert conditions(await ada.result(record)) == (False, [None, "easy", "random"], [], True)
    assert record.keys().isdisjoint({"practice", "stand_ins"})
    await ada.post("start")
    assert (await ada.finish())["bots"] == ["easy", "random", None]


@in_a_loop
async def test_a_game_that_a_stand_in_had_a_hand_in_does_not_count_for_that_seat():
    ada = await Solo().open("color-game", 2, pace=1)
    await ada.post("start", bots="easy")
    await ada.post("people/0/stand-in")
    while (await ada.get())["decision"] == 0:
        await ada.tab.clock.skip(0.01)
    await ada.post("return")
    record = await ada.finish()
    assert conditions(await ada.result(record)) == (False, [None, "easy"], [0], False)
    assert (await ada.result(record, 1))["counts"]


@in_a_loop
async def test_a_game_dealt_as_practice_says_so_when_shared_too_and_the_next_is_not():
    ada = await Solo().open("color-game", 1)
    assert (await ada.post("start", practice=True))["table"]["practice"]
    record = await ada.finish()
    assert conditions(await ada.result(record)) == (True, [None], [], False)
    shared = await ada.tab.ask("records/share", body=record)
    assert (await ada.tab.ask(f"games/{shared['game_id']}/record"))["practice"]
    assert not (await ada.post("start"))["table"]["practice"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, (False, None, [])),
        ({"terminal": {"bots": ["easy"]}}, (False, [None, "easy"], [])),
        ({"practice": "no", "bots": ["easy"], "stand_ins": 1}, (False, None, [])),
        ({"bots": [None, 7], "stand_ins": [[], 1, 2, False]}, (False, None, [1])),
    ],
)
def test_what_a_record_leaves_out_or_garbles_is_done_without(fields, expected):
    assert read_conditions(fields, 2) == expected
