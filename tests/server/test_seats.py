"""A seat stays with its person: latecomers, lost tokens, other devices and unwanted guests."""

import json
import secrets

from tests.support.server import QUICK, Client, Server, play_out, until

from .test_tables import names, pair


def wait_at(client, name):
    seated = client.spectator().post("seats", name=name, wait=True)
    assert seated["seat"] is None
    return Client(client.server, client.code, seated["token"])


def waiting(client):
    return [person["name"] for person in client.get()["table"]["waiting"]]


def test_a_latecomer_watches_and_is_dealt_into_the_next_game(server):
    host, guest = pair(server)
    cy = wait_at(host, "Cy")
    cy.post("seats", name="Cy", token=cy.token, wait=True)
    assert (cy.get()["seat"], cy.refusal("moves", move="red", decision=0)[0]) == (None, 409)
    play_out(host, guest)
    di = wait_at(host, "cy")
    assert (waiting(host), host.get()["over"]) == (["Cy", "cy 2"], True)
    di.post("leave")
    with cy.socket() as socket:
        assert json.loads(socket.recv(5))["table"]["waiting"][0]["connected"]
        assert names(host.post("start", fill=False)) == ["Ben", "Cy", "Ada"]
        assert json.loads(socket.recv(5))["seat"] == 1
    assert waiting(host) == []


def test_at_a_full_table_latecomers_take_the_seats_of_bots_and_no_others(server):
    host = server.open("water-sharks", 5)
    host.post("start")
    late = [wait_at(host, name) for name in ("Ben", "Cy", "Di", "Ed")]
    host.post(f"people/{host.get()['table']['waiting'][3]['id']}/remove")
    assert late[3].request("GET").status_code == 401
    host.post("end")
    assert names(host.post("setup")) == ["Ada", "Dill", "Di", "Cy", "Ben"]


def test_a_latecomer_takes_over_a_table_that_everybody_has_left(server):
    host = server.open("color-game", 2)
    host.post("start")
    cy = wait_at(host, "Cy")
    play_out(host)
    host.post("leave")
    cy.post("seats", name="Cy", token=cy.token, wait=True)
    assert names(cy.post("start")) == ["Cy", "Dill"]


def ask_for(client, person):
    asked = client.spectator().post(f"people/{person['id']}/requests")
    return Client(client.server, client.code, asked["token"])


def test_the_host_hands_a_seat_to_its_player_in_another_browser(server):
    host, guest = pair(server, "pickle")
    ben = guest.person()
    host.post("lock", locked=True)
    stranger = ask_for(host, ben)
    assert (stranger.get()["seat"], stranger.get()["view"]["hand"]) == (None, [])
    assert host.spectator().refusal(f"people/{ben['id']}/requests") == (409, "not_allowed")
    host.post(f"people/{host.get()['table']['waiting'][0]['id']}/remove")
    assert stranger.request("GET").status_code == 401
    tablet, view = ask_for(host, ben), guest.get()["view"]
    host.post(f"people/{host.get()['table']['waiting'][0]['id']}/give-seat")
    assert (tablet.get()["view"], waiting(host)) == (view, [])
    assert (tablet.person()["devices"], guest.request("GET").status_code) == (1, 401)


def test_not_even_the_host_can_have_the_seat_of_a_bot_or_of_somebody_connected(server):
    host = server.open("pickle", 3)
    guest = host.join("Ben")
    _, ben, bot = host.post("start")["table"]["seats"]
    assert host.spectator().refusal(f"people/{bot['id']}/requests") == (409, "not_allowed")
    ask_for(host, ben)
    with guest.socket() as socket:
        asker = json.loads(socket.recv(5))["table"]["waiting"][0]
        assert host.refusal(f"people/{asker['id']}/give-seat") == (409, "not_allowed")
    host.post(f"people/{ben['id']}/remove")
    assert waiting(host) == []


def test_one_device_signs_out_and_the_seat_stays_on_the_other(server):
    host, phone = pair(server)
    assert phone.refusal("sign-out") == (409, "not_allowed")
    claimed = host.spectator().post("claims", ticket=phone.post("tickets")["ticket"])
    phone.post("sign-out")
    person = Client(server, host.code, claimed["token"]).person()
    assert (person["devices"], person["gone"], person["bot"]) == (1, False, None)
    assert phone.request("GET").status_code == 401


def test_the_host_keeps_somebody_out_and_locks_the_table(server):
    host = server.open("pickle", 5)
    door, token = host.spectator(), secrets.token_hex(24)
    door.post("seats", name="Ben", token=token)
    host.post(f"people/{host.get()['table']['seats'][1]['id']}/remove", keep_out=True)
    assert door.refusal("seats", name="Benny", token=token) == (403, "kept_out")
    assert door.refusal("people/0/requests", token=token) == (403, "kept_out")
    assert door.refusal("seats", name=" BEN", wait=True) == (403, "kept_out")
    host.post("lock", locked=True)
    assert door.refusal("seats", name="Cy") == (403, "table_locked")
    host.post("lock", locked=False)
    host.post("readmit")
    assert door.post("seats", name="Ben", token=token)["seat"] == 1


def host_of(client):
    table = client.spectator().get()["table"]
    return next(p["name"] for p in table["seats"] if p and p["id"] == table["host"])


def test_a_host_who_leaves_is_followed_by_somebody_connected(server):
    host = server.open("pickle", 4)
    _, cy = host.join("Ben"), host.join("Cy")
    with cy.socket() as socket:
        socket.recv(5)
        host.post("leave")
        assert host_of(cy) == "Cy"


def test_if_nobody_was_connected_the_first_to_come_takes_over(server):
    host = server.open("pickle", 4)
    _, cy = host.join("Ben"), host.join("Cy")
    host.post("leave")
    with cy.socket():
        until(lambda: host_of(cy) == "Cy", 5)


def test_an_absent_host_lends_the_role_and_has_it_back(tmp_path):
    with Server(tmp_path, *QUICK, "--host-absence", "0.2") as server:
        host, guest = pair(server)
        with guest.socket():
            until(lambda: host_of(guest) == "Ben")
            assert guest.get()["table"]["away_host"] == 0
            with host.socket():
                until(lambda: host_of(guest) == "Ada")
                assert guest.get()["table"]["away_host"] is None
