"""Pickle's deal of the day: the same cards and the same rival for everybody."""

import json

import pytest

import facedown
from facedown.games.pickle.expert import kernel
from facedown.room.study.daily import experts_record
from tests.support.loops import in_a_loop
from tests.support.solo import Solo

DAY = "2027-01-01"


def expert_on(day):
    work = experts_record("pickle", day)
    try:
        while True:
            next(work)
    except StopIteration as end:
        return json.loads(end.value)


@in_a_loop
async def test_whoever_makes_the_experts_moves_meets_its_replies_and_gets_its_result():
    experts = expert_on(DAY)
    ada = await Solo().open("pickle", 5)
    await ada.post("bots", level="easy")
    for _ in ("first game", "a rematch, which would go round a seat"):
        await ada.post("start", day=DAY, bots="random")
        for move in (move for seat, move in experts["moves"] if seat == 0):
            await ada.post("moves", move=move, decision=(await ada.turn())["decision"])
        assert (await ada.turn())["over"]
        record = await ada.get("record")
        assert sorted(record["moves"][:2]) + record["moves"][2:] == experts["moves"]
    mine, theirs = await ada.result(record), await ada.result(experts)
    assert (mine["day"], mine["bots"], theirs["day"]) == (DAY, [None, "medium"], None)
    loser = facedown.loads(json.dumps(record)).state.seats[mine["won"]]
    assert mine["margin"] == theirs["margin"] == loser.cards_left * (1 if mine["won"] else -1)


def test_the_expert_never_asks_for_the_search_that_some_machines_lack(monkeypatch):
    monkeypatch.setattr(kernel, "load", pytest.fail)
    assert facedown.loads(json.dumps(expert_on("2027-01-02"))).over


@pytest.mark.parametrize(
    ("players", "options", "day"), [(2, {}, DAY), (3, {}, None), (2, {"hand_size": 4}, None)]
)
@in_a_loop
async def test_a_record_is_known_by_its_deal_however_the_rival_played(players, options, day):
    game = facedown.new("pickle", players=players, seed=f"pickle {DAY}", options=options)
    while not game.over:
        game.play(seat := game.to_act[0], facedown.bot("easy", 1).choose(game.view(seat)))
    record = json.loads(game.record().to_json()) | {"day": DAY}
    assert (await (await Solo().open("pickle")).result(record))["day"] == day


@in_a_loop
async def test_two_people_are_never_dealt_cards_that_anybody_can_work_out():
    ada = await Solo().open("pickle", 2)
    await ada.post("seats", name="Ben")
    assert "played alone" in (await ada.post("start", day=DAY))["error"]["message"]
