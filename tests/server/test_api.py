"""The HTTP surface, as a program would use it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

import facedown
from tests.support.server import Client, play_out


@pytest.mark.parametrize("game", facedown.GAMES)
def test_a_game_is_played_against_bots_and_its_record_agrees(server, game):
    host = server.open(game)
    host.post("start", bots="easy")
    end = play_out(host)
    record = host.get("record")
    replayed = facedown.loads(json.dumps(record))
    assert replayed.view(0) == facedown.View.from_json(end["view"])
    assert server.http.get(f"/api/games/{end['game_id']}/record").json() == record
    assert host.get("events")["events"] == json.loads(
        json.dumps(replayed.events(0, names=record["names"]))
    )
    assert end["verdict"]


def test_before_the_start_there_is_no_view_and_no_record(server):
    host = server.open("pickle")
    snapshot = host.get()
    assert (snapshot["seat"], snapshot["decision"], snapshot["view"]) == (0, 0, None)
    assert (snapshot["legal"], snapshot["over"], snapshot["event_count"]) == ([], False, 0)
    assert host.refusal("moves", move="pickup", decision=0) == (409, "not_started")
    game_id = host.post("start")["game_id"]
    assert host.request("GET", "record").status_code == 404
    assert server.http.get(f"/api/games/{game_id}/record").status_code == 404


def test_a_retry_changes_nothing_even_when_spelled_another_way(server):
    host = server.open("lucky-o")
    host.post("start")
    once = host.post("moves", move="suit H", decision=0)
    assert host.post("moves", move="Suit hearts", decision=0) == once
    assert host.refusal("moves", move="suit S", decision=0) == (409, "wrong_decision")
    assert host.refusal("moves", move="suit S", decision=2) == (409, "wrong_decision")
    assert host.post("moves", move="suit H", decision=1)["version"] == once["version"] + 1


def test_a_tap_sent_many_times_at_once_plays_once(server):
    host = server.open("lucky-o")
    host.post("start")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: host.post("moves", move="suit H", decision=0), range(8)))
    assert host.get()["view"]["stock"] == 53


def test_seats_that_move_at_once_never_get_in_each_others_way(server):
    host = server.open("water-sharks", 5)
    people = [host, *(host.join(name) for name in "BCDE")]
    host.post("start")
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda person: [person.move() for _ in range(5)], people))
    assert [len(result["calls"]) for result in host.get()["view"]["shown"]] == [5] * 5


def test_one_of_many_gets_the_last_seat_and_the_rest_are_told(server):
    guest = server.open("pickle", 2).spectator()
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: guest.request("POST", "seats", {"name": n}), "abcdefgh"))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


def test_joining_twice_with_ones_own_token_seats_once(server):
    guest = server.open("pickle", 4).spectator()
    assert len({guest.post("seats", name="Ben", token="t" * 32)["seat"] for _ in range(2)}) == 1
    assert sum(map(bool, guest.get()["table"]["seats"])) == 2


def test_an_illegal_move_is_explained_and_changes_nothing(server):
    host = server.open("color-game", 2)
    guest = host.join("Ben")
    before = host.post("start")
    error = host.request("POST", "moves", {"move": "green", "decision": 0}).json()["error"]
    assert "'red' or 'black'" in error["message"]
    assert guest.refusal("moves", move="red", decision=0) == (422, "illegal_move")
    assert host.get() == before


def test_tokens_are_needed_and_belong_to_one_table(server):
    host, other = server.open("color-game"), server.open("color-game")
    assert host.spectator().refusal("start") == (401, "no_token")
    assert Client(server, host.code, other.token).refusal("start") == (401, "bad_token")
    assert Client(server, host.code, "wrong").request("GET").status_code == 401
    assert host.join("Ben").refusal("start") == (403, "not_host")


def test_a_code_is_read_in_any_case_and_with_spaces(server):
    code = server.open("pickle").code
    assert Client(server, f"{code[:3].lower()} -{code[3:]}").get()["code"] == code


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"{", "not valid JSON"),
        (b"\xff\xfe\xfa", "can't be read"),
        (b"[" * 9000, "JSON"),
        (b"[]", "JSON object"),
        (b'{"name": "A"}', "no 'game'"),
        (b'{"game": "snap", "name": "A"}', "The games are"),
        (b'{"game": "\\ud800", "name": "A"}', "game"),
        (b'{"game": "pickle", "name": "A", "players": 1}', "2 to 12"),
        (b'{"game": "pickle", "name": "A", "players": true}', "'players' is wrong"),
        (b'{"game": "pickle", "name": "A", "options": {"jokers": NaN}}', "true or false"),
        (b'{"game": "pickle", "name": " \\u200b "}', "give a name"),
        (b'{"game": "pickle", "name": "%s"}' % (b"a" * 41), "40 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_request_names_its_fault(server, body, message):
    answer = server.http.post(
        "/api/tables", content=body, headers={"content-type": "application/json"}
    )
    assert answer.status_code == 422
    assert message in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("path", "status"),
    [("/api/nothing", 404), ("/api/tables/ZZZZZZ", 404), ("/api/tables", 405), ("/%00", 404)],
)
def test_every_error_has_the_same_shape(server, path, status):
    answer = server.http.get(path)
    assert (answer.status_code, set(answer.json()["error"])) == (status, {"code", "message"})


def test_names_are_tidied_and_told_apart(server):
    host = server.open("pickle", 4)
    assert host.join(" ada\n").person()["name"] == "ada 2"
    assert host.join("\x1b[31m\u202eBo\tb").person()["name"] == "[31mBo b"


def test_events_can_be_read_from_any_point(server):
    host = server.open("blackwidowstar")
    host.post("start")
    end = play_out(host)
    events = host.get("events")["events"]
    assert len(events) == end["event_count"] > len(end["events"])
    for after in (1, 48, len(events), 10**30):
        assert host.get(f"events?after={after}")["events"] == events[after:]


def test_a_socket_gets_a_snapshot_now_and_after_each_change(server):
    host = server.open("color-game", 1)
    with host.socket() as mine, host.spectator().socket() as watching:
        assert json.loads(mine.recv(5))["seat"] == 0
        assert json.loads(watching.recv(5))["seat"] is None
        for change in (lambda: host.post("start"), host.move, host.move):
            answer = change()
            assert json.loads(mine.recv(5)) == answer
            assert json.loads(watching.recv(5))["version"] == answer["version"]


def test_a_socket_with_a_wrong_token_is_told_so(server):
    with Client(server, server.open("pickle").code, "wrong").socket() as socket:
        assert json.loads(socket.recv(5))["error"]["code"] == "bad_token"


def test_a_move_can_be_sent_on_the_socket_with_the_same_guarantees(server):
    host = server.open("lucky-o")
    host.post("start")
    with host.socket() as socket:
        socket.recv(5)

        def send(message):
            socket.send(message)
            return json.loads(socket.recv(5))

        once = send('{"move": "suit H", "decision": 0}')
        assert once == host.get() == send(['{"move": "suit hearts",', '"decision": 0}'])
        assert send('{"move": "suit S", "decision": 0}')["error"]["code"] == "wrong_decision"
        assert send('{"move": "rank 1", "decision": 1}')["error"]["code"] == "illegal_move"
        assert send(b"\xff")["error"]["code"] == "malformed"
        assert send('{"move": "rank 2", "decision": 1}')["decision"] == 2


def test_the_socket_of_someone_who_is_removed_is_closed(server):
    host = server.open("pickle")
    guest = host.join("Ben")
    with guest.socket() as socket:
        socket.recv(5)
        host.post(f"people/{guest.person()['id']}/remove")
        assert json.loads(socket.recv(5))["error"]["code"] == "bad_token"
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(5)
