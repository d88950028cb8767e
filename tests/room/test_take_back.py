"""Taking a move back, alone against bots and in the games for one."""

import asyncio
import hashlib
import json

import pytest

import facedown
from facedown.core.shuffles import make_key
from facedown.room.table.fold import TAKE_BACKS
from tests.support.in_memory import Tab
from tests.support.loops import in_a_loop
from tests.support.solo import Solo


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    monkeypatch.setattr("facedown.room.table.host_commands.make_key", lambda: make_key(1))


async def dealt(game="pickle", players=None, **start):
    ada = await Solo().open(game, players, pace=1)
    await ada.post("start", bots="easy", **start)
    return ada


async def take_back(ada):
    return await ada.post("take-back", decision=(await ada.get())["decision"])


def refusal(answer):
    return answer["error"]["code"], answer["error"]["message"]


@pytest.mark.parametrize("game", facedown.GAMES)
@in_a_loop
async def test_a_move_goes_back_with_the_replies_to_it_and_the_game_becomes_practice(game):
    ada = await dealt(game)
    before = await ada.turn()
    told = (await ada.get("events"))["events"]
    assert (before["table"]["take_backs"], before["table"]["practice"]) == (0, False)
    assert refusal(await take_back(ada)) == ("not_allowed", "You have no move to take back.")
    await ada.move()
    await ada.turn()
    after = await take_back(ada)
    assert (after["view"], (await ada.get("events"))["events"]) == (before["view"], told)
    assert after["table"]["practice"]
    assert after["table"]["commitment"] == before["table"]["commitment"]
    assert after["game_id"] != before["game_id"]


@in_a_loop
async def test_the_log_only_grows_and_the_record_has_just_the_moves_that_stood():
    ada = await Solo().open("color-game", 2)
    seal = (await ada.post("start"))["table"]["commitment"]
    await ada.move(0)
    log = ada.tab.store.rows["entries"][ada.code][:]
    await take_back(ada)
    await ada.move(1)
    record = await ada.finish()
    assert ada.tab.store.rows["entries"][ada.code][: len(log)] == log
    end = await ada.get()
    assert record["moves"][0][1] != json.loads(log[-1])["move"]
    assert json.loads(facedown.loads(json.dumps(record)).view(0).to_json()) == end["view"]
    assert hashlib.sha256(bytes.fromhex(record["key"])).hexdigest() == seal
    assert (record["practice"], (await ada.result(record))["counts"]) == (True, False)
    assert [person["wins"] for person in end["table"]["seats"]] == [0, 0]
    assert refusal(await take_back(ada))[1] == "The game is over, and its result stands."
    assert not (await ada.post("start"))["table"]["practice"]


@in_a_loop
async def test_a_later_shuffle_comes_out_the_same_again():
    ada = await dealt("right-or-wrong", day="2026-12-25")
    views = [(await ada.turn())["view"]]
    while views[-1]["rounds"] == views[0]["rounds"]:
        views.append((await ada.move())["view"])
    assert (await take_back(ada))["view"] == views[-2]
    assert (await ada.move())["view"] == views[-1]


@in_a_loop
async def test_a_repeat_counts_once_and_no_stale_move_follows_it():
    ada = await dealt("lucky-o")
    await ada.move()
    move = (await ada.get())["legal"][0]
    await ada.post("moves", move=move, decision=1)
    other_tab = Tab(ada.tab.store)
    path = f"tables/{ada.code}/take-back"
    answers = await asyncio.gather(
        ada.post("take-back", decision=2), other_tab.ask(path, ada.token, {"decision": 2})
    )
    assert [(each["decision"], each["table"]["take_backs"]) for each in answers] == [(3, 1)] * 2
    for decision in (1, 2):
        assert refusal(await ada.post("moves", move=move, decision=decision))[0] == "wrong_decision"
    await ada.move()
    for decision in (2, 3):
        assert refusal(await ada.post("take-back", decision=decision))[0] == "wrong_decision"


@in_a_loop
async def test_a_bot_that_was_thinking_does_not_move_in_the_earlier_position(monkeypatch):
    ada = await dealt("color-game", 2)
    before = await ada.turn()
    workers = ada.tab.binding.room.workers
    choose = workers.choose

    async def overtaken(*question):
        await take_back(ada)
        return await choose(*question)

    monkeypatch.setattr(workers, "choose", overtaken)
    await ada.move()
    await ada.tab.clock.skip(60)
    now = await ada.get()
    assert (now["view"], now["table"]["practice"]) == (before["view"], True)


@in_a_loop
async def test_a_restarted_room_can_go_as_far_back_and_no_further():
    ada = await dealt("lucky-o")
    views = [(await ada.move())["view"] for _ in range(TAKE_BACKS + 1)]
    await take_back(ada)
    before, ada.tab = await ada.get(), Tab(ada.tab.store)
    assert await ada.get() == before
    for _ in range(TAKE_BACKS - 1):
        now = await take_back(ada)
    assert now["view"] == views[0]
    assert f"latest {TAKE_BACKS} moves" in refusal(await take_back(ada))[1]


@in_a_loop
async def test_nothing_goes_back_where_another_person_was_dealt_in_even_if_they_left():
    ada = await Solo().open("color-game", 2)
    ben = await ada.post("seats", name="Ben")
    await ada.post("start")
    await ada.tab.ask(f"tables/{ada.code}/leave", ben["token"], {})
    assert (await ada.move())["table"]["take_backs"] is None
    assert "plays alone" in refusal(await take_back(ada))[1]
