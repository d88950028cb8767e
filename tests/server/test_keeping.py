"""Groups, reactions, and the results of records."""

import json

import pytest

from tests.support.server import play_out


def test_a_group_is_kept_behind_its_id_until_it_is_emptied(server):
    made = server.http.post("/api/groups", json={"names": ["Margaret", " margaret "]}).json()
    path = f"/api/groups/{made['id']}"
    assert len(made["id"]) >= 32
    assert server.http.get(path).json()["names"] == ["Margaret", "margaret 2"]
    assert server.http.post(path, json={"names": ["a"] * 101}).status_code == 422
    server.http.post(path, json={"names": ["Bill"]})
    assert server.http.get(path).json()["names"] == ["Bill"]
    server.http.post(path, json={"names": []})
    assert server.http.get(path).status_code == 404


def test_a_groups_names_are_in_its_sentences_but_not_its_moves_nor_for_strangers(server):
    host = server.open("color-group", people=2)
    host.post("roster", names=["Margaret", "Bill"])
    host.post("start")
    assert host.move("pass")["events"][0]["text"] == "Margaret passed."
    host.move("finish")
    record = host.get("record")
    assert (record["moves"], record["roster"]) == (
        [[0, "pass"], [0, "finish"]],
        ["Margaret", "Bill"],
    )
    for path in ("", "events", "record"):
        assert host.spectator().request("GET", path).status_code == 401


def test_a_reaction_is_one_of_a_few_and_reaches_the_table_without_changing_it(server):
    host = server.open("pickle")
    guest = host.join("Ben")
    with host.socket(extras=True) as socket:
        socket.recv(5)
        version = json.loads(socket.recv(5))["version"]
        assert guest.refusal("reactions", reaction="Anything") == (422, "malformed")
        assert guest.spectator().refusal("reactions", reaction="Ouch!") == (401, "no_token")
        guest.post("reactions", reaction="Ouch!")
        assert guest.refusal("reactions", reaction="Ouch!") == (429, "too_many")
        assert json.loads(socket.recv(5)) == {"type": "reaction", "seat": 1, "reaction": "Ouch!"}
    assert host.get()["version"] == version


@pytest.mark.parametrize(("game", "unit"), [("right-or-wrong", "rounds"), ("lucky-o", "cards")])
def test_a_records_result_is_in_its_games_measure(server, game, unit):
    host = server.open(game)
    host.post("start")
    end, record = play_out(host), host.get("record")
    result = server.http.post("/api/records/result?seat=0", json=record | {"names": 7}).json()
    assert (result["unit"], result["verdict"]) == (unit, end["verdict"])
    assert result["value"] == end["view"].get("rounds", end["view"]["scores"][0])
    unfinished = server.http.post("/api/records/result", json=record | {"moves": []})
    assert "not finished" in unfinished.json()["error"]["message"]


def test_a_record_over_5_mb_is_refused(server):
    assert server.http.post("/api/records/result", content=b" " * 5_000_001).status_code == 413
