"""Everyone at once."""

import asyncio
import json

import pytest

import facedown
from facedown.core.shuffles import make_key
from tests.support.loops import in_a_loop
from tests.support.party import Party

GAMES = {"lucky-o": {}, "color-game": {}, "blackwidowstar": {}, "right-or-wrong": {"target": 2}}


async def dealt(game="color-game", people=3, mode="together"):
    party = await Party().open(game, people, mode, options=GAMES[game])
    await party.post(0, "start")
    return party


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_each_ends_with_an_ordinary_record_of_the_same_shuffles(game):
    party = await dealt(game)
    await party.finish()
    party.restart()
    keys = set()
    for who in range(3):
        now = await party.get(who)
        record = await party.tab.ask(f"games/{now['game_id']}/record")
        own = facedown.loads(json.dumps(record))
        assert json.loads(own.view(0).to_json()) == now["view"]
        assert record["names"] == [f"P{who}"]
        assert (await party.tab.ask("records/result?seat=0", body=record))["counts"]
        assert await party.get(who, "record") == record
        keys.add(record["key"])
    assert len(keys) == 1


async def everything_known(party, who):
    known = [await party.get(who, what) for what in ("", "events", "scene", "record")]
    known[0]["table"]["commitment"] = None
    return json.dumps(known).replace(party.code, "")


@pytest.mark.parametrize("game", ["lucky-o", "color-game", "blackwidowstar"])
@in_a_loop
async def test_until_the_last_has_chosen_nothing_depends_on_a_card_or_a_choice(game, monkeypatch):
    monkeypatch.setattr("facedown.room.table.host_commands.new_game_id", lambda: "same")
    seen = []
    for seed, pick in ((1, 0), (2, 0), (1, 1)):
        monkeypatch.setattr(
            "facedown.room.table.host_commands.make_key", lambda s=seed: make_key(s)
        )
        party = await dealt(game)
        await party.choose(0)
        assert (await party.choose(1, pick))["chosen"]
        seen.append([await everything_known(party, who) for who in (0, 2, None)])
    assert seen[0] == seen[1] == seen[2]


@in_a_loop
async def test_whoever_finishes_first_gets_no_record_with_the_shuffles_to_come(monkeypatch):
    monkeypatch.setattr("facedown.room.table.host_commands.make_key", lambda: make_key(3))
    party = await dealt("right-or-wrong", 8)
    while not any(e["finished"] for e in (await party.get(0))["table"]["round"]["entrants"]):
        for who in range(8):
            await party.choose(who, who)
    first = await party.get((await party.get(0))["table"]["round"]["entrants"][0]["seat"])
    assert first["view"]["over"]
    assert not first["over"]
    refused = await party.tab.ask(f"games/{first['game_id']}/record")
    assert refused["error"]["code"] == "no_such_record"


@in_a_loop
async def test_options_that_would_put_one_game_ahead_of_another_are_refused():
    party = await Party().open("lucky-o", 2)
    refused = await party.post(0, "setup", options={"bonus": "stock"})
    assert "others have yet to call" in refused["error"]["message"]
    refused = await party.post(0, "setup", game="pickle", mode="together")
    assert "played in turns" in refused["error"]["message"]
    assert (await party.post(0, "start", day="2026-12-25"))["error"]["code"] == "bad_settings"


@in_a_loop
async def test_a_choice_stands_and_forty_at_once_with_the_host_going_on_turn_one_card():
    party = await dealt(people=40)
    assert (await party.join())["error"]["code"] == "table_full"
    await party.choose(1)
    again = await party.post(1, "moves", move="black", decision=1)
    assert again["error"]["message"] == "You have chosen already."
    moves = [party.post(who, "moves", move="red", decision=0) for who in range(40)]
    going_on = [party.post(0, "go-on", number=1) for _ in range(2)]
    await asyncio.gather(*moves[:20], *going_on, *moves[20:])
    for who in range(40):
        now = await party.get(who)
        assert (now["decision"], now["view"]["stock"], now["chosen"]) == (1, 51, None)


@in_a_loop
async def test_the_clock_runs_for_the_round_and_somebody_who_is_gone_is_not_waited_for_for_ever():
    party = await dealt()
    await party.post(0, "timer", seconds=10)
    await party.tab.clock.skip(6)
    await party.choose(0)
    await party.tab.clock.skip(5)
    table = (await party.get(0))["table"]
    assert (table["round"]["number"], table["stand_ins"]) == (2, [1, 2])
    await party.choose(1)
    now = await party.post(0, "go-on", number=2)
    assert [person["bot"] for person in now["table"]["seats"]] == [None, None, "random"]
    await party.tab.clock.skip(1)
    assert (await party.get(0))["table"]["round"]["waiting"] == [0, 1]


@in_a_loop
async def test_a_teacher_only_watches_and_is_told_of_choices_without_a_snapshot():
    party = await dealt(mode="class")
    await party.tab.binding.watch(1, party.code, party.tokens[0])
    await party.choose(1)
    assert party.tab.shown[1][-1] == {"type": "choosing", "version": 6, "waiting": [2]}
    await party.choose(2, 1)
    turned = party.tab.shown[1][-1]
    assert (turned["legal"], turned["view"]["seat"]) == ([], None)
    assert sorted(each["gain"] for each in turned["table"]["round"]["choices"]) == [0, 1]


@in_a_loop
async def test_a_snapshot_grows_in_line_with_the_people():
    sizes = [len(json.dumps(await (await dealt(people=n)).get(0))) for n in (10, 20, 40)]
    assert sizes[2] - sizes[1] < 2.1 * (sizes[1] - sizes[0])


@in_a_loop
async def test_a_teacher_who_is_away_stays_the_host():
    party = await dealt(mode="class")
    await party.tab.binding.watch(1, party.code, party.tokens[1])
    await party.tab.clock.skip(130)
    assert (await party.get(1))["table"]["host"] == 0


@in_a_loop
async def test_the_latest_record_is_ones_own_after_the_next_deal():
    party = await dealt("blackwidowstar")
    await party.finish()
    await party.post(0, "start")
    for who in range(3):
        assert (await party.get(who, "record"))["names"] == [f"P{who}"]


@in_a_loop
async def test_once_somebody_has_finished_the_host_can_finish_for_the_others(monkeypatch):
    monkeypatch.setattr("facedown.room.table.host_commands.make_key", lambda: make_key(3))
    party = await dealt("right-or-wrong", 8)
    assert (await party.post(0, "go-on", number=1, finish=True))["error"]["code"] == "not_allowed"
    while not (first := (await party.get(0))["table"]["round"]["entrants"][0])["finished"]:
        for who in range(8):
            await party.choose(who, who)
    await party.post(0, "go-on", number=1, finish=True)
    while not (now := await party.get(0))["over"]:
        await party.tab.clock.skip(1)
    assert first["seat"] in now["table"]["round"]["winners"]
    assert not any(person["bot"] for person in now["table"]["seats"])
