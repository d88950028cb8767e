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


async def connect(party, people):
    for who in people:
        await party.tab.binding.watch(who, party.code, party.tokens[who])


def names(people):
    return [each["name"] for each in people]


@in_a_loop
async def test_the_absent_sit_out_first_but_never_a_host_who_has_lent_the_role():
    party = await Party().open("lucky-o", 14)
    await party.post(0, "evening", games=["water-sharks"])
    await connect(party, range(3, 14))
    await party.tab.clock.skip(130)
    table = (await party.post(3, "evening/next", number=1))["table"]
    assert names(table["waiting"]) == ["P1", "P2"]
    await connect(party, [0])
    await party.tab.clock.skip(1)
    assert (await party.post(0, "end"))["table"]["host"] == 0


@pytest.mark.parametrize("returns", [False, True])
@in_a_loop
async def test_a_stand_in_outlasts_sitting_out_unless_its_person_is_back(returns):
    party = await Party().open("lucky-o", 13)
    await party.post(0, "start")
    await connect(party, range(12))
    await party.post(0, f"people/{(await party.get(0))['table']['seats'][12]['id']}/stand-in")
    await party.post(0, "end")
    await party.post(0, "evening", games=["water-sharks"])
    assert names((await party.post(0, "evening/next", number=1))["table"]["waiting"]) == ["P12"]
    await party.post(0, "end")
    await party.post(0, "evening", games=["color-game"])
    await party.tab.clock.skip(30)
    await connect(party, [12] * returns)
    seats = (await party.post(0, "evening/next", number=1))["table"]["seats"]
    assert names(each for each in seats if each["bot"]) == ([] if returns else ["P12"])


@in_a_loop
async def test_a_leaver_earns_nothing_from_a_bot_and_has_one_row_after_rejoining():
    party = await Party().open("lucky-o", 3)
    await party.post(0, "evening", games=["water-sharks"] * 3)
    await party.post(0, "evening/next", number=1)
    first = totals(await party.finish())
    await party.post(0, "evening/next", number=2)
    await party.post(2, "leave")
    party.tokens.pop()
    assert totals(await party.finish())["P2"] == first["P2"]
    await party.join()
    await party.post(0, "evening/next", number=3)
    ended = await party.finish()
    assert sorted(names(ended["table"]["evening"]["standings"])) == ["P0", "P1", "P2"]
    assert totals(ended)["P2"] > first["P2"]


@in_a_loop
async def test_somebody_sitting_out_can_change_browsers():
    party = await Party().open("lucky-o", 13)
    await party.post(0, "evening", games=["water-sharks"])
    waiting = (await party.post(0, "evening/next", number=1))["table"]["waiting"]
    ticket = (await party.post(12, "tickets"))["ticket"]
    claimed = await party.tab.ask(f"tables/{party.code}/claims", body={"ticket": ticket})
    assert claimed["seat"] is None
    asked = await party.tab.ask(f"tables/{party.code}/people/{waiting[0]['id']}/requests", body={})
    asker = (await party.get(0))["table"]["waiting"][1]["id"]
    assert (await party.post(0, f"people/{asker}/give-seat"))["table"]["waiting"] == waiting
    assert (await party.get(12))["error"]["code"] == "bad_token"
    party.tokens[12] = asked["token"]
    assert names((await party.post(12, "name", name="Cy"))["table"]["waiting"]) == ["Cy"]


@in_a_loop
async def test_a_game_that_is_ended_early_is_no_turn_sat_out():
    party = await Party().open("lucky-o", 13)
    await party.post(0, "evening", games=["water-sharks"])
    waiting = (await party.post(0, "evening/next", number=1))["table"]["waiting"]
    await party.post(0, "end")
    assert (await party.post(0, "evening/next", number=1))["table"]["waiting"] == waiting
