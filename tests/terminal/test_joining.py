"""`facedown join`, at a real room's table."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager

import pytest

import facedown
from facedown.terminal.seats.client import Client, Link, read_link
from facedown.terminal.seats.remote import LONG_LIST, RemoteSeat
from tests.support.server import FACEDOWN, QUICK, Server, play_out, until
from tests.support.terminal import Terminal

pytestmark = pytest.mark.usefixtures("home")
at_a_terminal = pytest.mark.skipif(os.name != "posix", reason="It needs a pseudo-terminal.")


def link(host):
    return f"{host.server.url}/#/t/{host.code}"


def guests(host):
    return [person for person in host.get()["table"]["seats"][1:] if person and person["human"]]


@contextmanager
def joined(host, *flags):
    command, pipe = [*FACEDOWN, "join", link(host), "--pace", "0", *flags], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as child:
        try:
            until(lambda: any(person["connected"] for person in guests(host)))
            yield child
        finally:
            child.kill()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("http://10.0.0.2:8052/#/t/BCFHJK", ("http://10.0.0.2:8052/", "BCFHJK", None, False)),
        (" <10.0.0.2:8052#/t/bcf-hjk>.\r\n", ("http://10.0.0.2:8052/", "BCFHJK", None, False)),
        ("HTTPS://a.example/x/?y=1%23/t/BC/tv", ("https://a.example/x/", "BC", None, True)),
        ("http://[::1]:81/#/t/BC/seat/WXYZ", ("http://[::1]:81/", "BC", "WXYZ", False)),
    ],
)
def test_a_link_is_read_as_it_is_pasted(typed, meant):
    assert read_link(typed) == Link(*meant)


@pytest.mark.parametrize("typed", ["", "http://a/", "a:99999/#/t/BC", "ftp://a/#/t/BC", "a" * 9999])
def test_what_is_no_link_is_refused(typed):
    with pytest.raises(ValueError, match="not a table's link"):
        read_link(typed)


@at_a_terminal
@pytest.mark.slow
def test_a_terminal_plays_beside_a_browser_through_a_restart(tmp_path):
    with Server(tmp_path, *QUICK) as room:
        host = room.open("color-game", 3)
        other = host.join("[red]Bo[/] \x1b[2J")
        with Terminal("join", link(host), "--name", "Sam") as terminal:
            terminal.shows("[red]Bo[/] [2J")
            terminal.enter("start", "Only the host, Ada")
            host.post("start")
            terminal.shows("Waiting for Ada")
            terminal.enter("r", "It isn't your turn")
            terminal.press("bla")  # Half typed, while the others move.
            host.move("red")
            other.move("red")
            terminal.shows("red or black?")
            terminal.enter("ck", "You said black")
            host.move("red")
            other.post("reactions", reaction="Ouch!")
            terminal.shows("Ouch!")
            other.move("black")
            terminal.shows("[2J said black")
            terminal.enter("hint", "Hints are off")
            room.stop(kill=True)
            terminal.shows("connection is lost")
            terminal.press("r\r")
            room.start()
            terminal.shows("You said red")
            terminal.press("quit\r")
            assert terminal.status() == 0
        with Terminal("join", link(host), "--name", "sam") as again:
            again.shows("Waiting for Ada")
            assert [(each["name"], each["gone"]) for each in guests(host)][1:] == [("Sam", False)]
            again.press("leave\r")
            assert again.status() == 0
        assert guests(host)[1]["gone"]
        said = [event["text"] for event in host.get("events")["events"]]
        assert [text.split()[2].strip(",") for text in said if "Sam" in text] == ["black", "red"]


@at_a_terminal
def test_a_latecomer_watches_sits_when_there_is_room_and_can_be_removed(server):
    host = server.open("pickle", 2)
    first = host.join("Bo")
    with Terminal("join", link(host), "--name", "Sam") as terminal:
        terminal.shows("Type 'sit' when there is room")
        first.post("leave")
        terminal.enter("sit", "Sam (you)")
        (sam,) = until(lambda: [each for each in guests(host) if each["connected"]])
        host.post(f"people/{sam['id']}/remove")
        assert terminal.status() == 2
        assert b"no longer have a seat" in terminal.raw


def test_a_script_is_played_a_line_at_each_turn(server):
    host = server.open("color-game", 2)
    with joined(host) as child:
        child.stdin.write("b\n" * 26)
        child.stdin.close()
        host.post("start")
        play_out(host)
        assert child.wait(20) == 0
        said = child.stdout.read()
    assert (said.count("You said black"), said.count("Ada said")) == (26, 26)
    assert "Game over." in said


def test_a_ticket_moves_a_seat_to_the_terminal(server, here):
    host = server.open("lucky-o")
    host.post("start")
    ticket = host.post("tickets")["ticket"]
    done = here("join", f"{link(host)}/seat/{ticket}", typed="hint\nhearts\n")
    assert "Hint: Call" in done.stdout
    assert host.get()["decision"] == 1


def test_a_bot_plays_a_series_and_hands_the_table_back(server, home):
    (home / "mybot.py").write_text("class First:\n  def choose(self, view): return view.legal[0]")
    host = server.open("water-sharks", 2)
    with host.socket(), joined(host, "--bot", "mybot.py:First", "--games", "2") as child:
        (bot,) = guests(host)
        me = host.person()["id"]
        host.post(f"people/{bot['id']}/host")
        until(lambda: host.get()["table"]["host"] == me)
        for _ in range(2):
            host.post("start")
            play_out(host)
        said, _ = child.communicate(timeout=20)
    assert (bot["name"], child.returncode, said.count("Game over.")) == ("First", 0, 2)


def test_a_bot_that_fails_at_a_table_can_be_made_to_fail_again(server, home):
    source = (
        "import random\nclass Wild:\n  def choose(self, v): return f'flip {random.randrange(999)}'"
    )
    (home / "wild.py").write_text(source)
    host = server.open("pickle", 2)
    with joined(host, "--bot", "wild.py:Wild") as child:
        host.post("start")
        _, said = child.communicate(timeout=20)
    assert child.returncode == 2
    *_, view, choice = map(str.strip, said.splitlines())
    script = f"import facedown; {view}; print({choice}, end='')"
    move = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert f"made an illegal move, '{move}'. First choose" in said


def test_a_table_or_room_that_is_not_there_is_named(server, here):
    assert "no table" in here("join", f"{server.url}/#/t/BBBBBB").stderr.lower()
    assert "not a working Facedown room" in here("join", f"{server.url}/x/#/t/BBBBBB").stderr
    full = server.open("lucky-o")
    assert "taken" in here("join", link(full), "--bot", "easy").stderr


def test_a_view_that_is_read_in_parts_is_the_view_that_was_sent(server):
    host = server.open("guess-that-card", 2, betting="no-limit", bet=1, hands=2)
    seats = [host, host.join("Bo")]
    host.post("start")

    async def watch():
        async with aclosing(Client(read_link(f"{link(host)}/tv"))) as client:
            seat, longest = RemoteSeat(client, "", "", None), 0
            for move in [*(f"bet {n}" for n in range(1, LONG_LIST + 4)), "fold", "bet 1"]:
                seats[host.get()["view"]["to_act"][0]].move(move)
                await seat.arrive(must_sit=False)
                assert seat.view == facedown.View.from_json(host.spectator().get()["view"])
                longest = max(longest, len(seat.view.actions))
        return longest

    with ThreadPoolExecutor() as pool:  # A browser's test may have left a loop on this thread.
        assert pool.submit(asyncio.run, watch()).result() == LONG_LIST + 3


def test_somebody_alone_at_a_rooms_table_can_undo(server, here):
    host = server.open("color-game", 1)
    host.post("start")
    host.move("red")
    host.move("red")
    seat_link = f"{link(host)}/seat/{host.post('tickets')['ticket']}"
    said = here("join", seat_link, typed="undo\nblack\n").stdout
    assert said.count("You took your move back.") == 1
    assert said.split("move back.")[1].count("You said") == 1
    calls = [event["text"] for event in host.get("events")["events"] if "said" in event["text"]]
    assert [text.split()[2].strip(",") for text in calls] == ["red", "black"]
