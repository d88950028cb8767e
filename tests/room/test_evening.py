"""An evening's points, and a table with more people than seats."""

from types import SimpleNamespace

import pytest

from facedown.room.table.evening import points
from tests.support.loops import in_a_loop
from tests.support.party import Party


@pytest.mark.parametrize(
    ("scores", "winners", "earned"),
    [
        ((5, 1), (0,), [10, 1]),
        ((4, 3, 2, 1), (0,), [10, 8, 4, 1]),
        ((4, 4, 2, 2), (1,), [8, 10, 1, 1]),
        ((0, 0, 0), (), [1, 1, 1]),
    ],
)
def test_places_earn_points(scores, winners, earned):
    found = points(SimpleNamespace(scores=scores, winners=winners))
    assert [found[seat] for seat in range(len(scores))] == earned


def totals(snapshot):
    return {each["name"]: each["points"] for each in snapshot["table"]["evening"]["standings"]}


@in_a_loop
async def test_an_evening_takes_in_a_latecomer_keeps_a_leaver_and_survives_a_restart():
    party = await Party().open("lucky-o", 3)
    await party.post(0, "evening", games=["water-sharks", "blackwidowstar", "pickle"])
    dealt = await party.post(0, "evening/next", number=1)
    assert (await party.post(0, "evening/next", number=1))["game_id"] == dealt["game_id"]
    assert (await party.join())["seat"] is None
    first = totals(await party.finish())
    assert (sorted(first), max(first.values())) == (["P0", "P1", "P2"], 10)
    assert (await party.post(0, "evening/next", number=1))["over"]
    await party.post(1, "leave")
    await party.post(2, "name", name="P0")
    party.restart()
    second = await party.post(0, "evening/next", number=2)
    assert (second["table"]["game"], second["table"]["mode"]) == ("blackwidowstar", "together")
    after = totals(await party.finish())
    assert after["P1"] == first["P1"]
    assert after["P0 2"] - first["P2"] in (1, 10)
    assert after["P3"] in (1, 10)
    ended = (await party.post(0, "evening", games=[]))["table"]["evening"]
    assert (ended["played"], len(ended["games"])) == (2, 2)
    assert (await party.post(0, "start"))["table"]["evening"] is None


@in_a_loop
async def test_people_take_turns_to_sit_out_and_watch_meanwhile():
    party, benches = await Party().open("lucky-o", 16), []
    await party.post(0, "evening", games=["water-sharks"] * 3 + ["color-game"])
    for number in (1, 2, 3):
        table = (await party.post(0, "evening/next", number=number))["table"]
        benches += [int(each["name"][1:]) for each in table["waiting"]]
        assert (await party.get(benches[-1]))["view"]["players"] == 12
        await party.finish()
    assert len(set(benches) - {0}) == len(benches) == 12
    assert len((await party.post(0, "evening/next", number=4))["table"]["seats"]) == 16


@in_a_loop
async def test_a_pause_stops_people_bots_and_the_timer():
    party = await Party().open("color-game", 1, "turns")
    await party.post(0, "start")
    await party.post(0, "timer", seconds=5)
    await party.choose(0)
    paused = await party.post(0, "pause", paused=True)
    await party.tab.clock.skip(20)
    refused = await party.post(0, "moves", move="red", decision=1)
    assert refused["error"]["message"] == "The host has paused the game."
    assert (await party.get(0))["version"] == paused["version"]
    await party.post(0, "pause", paused=False)
    await party.tab.clock.skip(1)
    assert (await party.get(0))["legal"]
