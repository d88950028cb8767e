"""Where Windows and macOS differ. On other systems, their behavior is acted out."""

import asyncio
import errno
import mimetypes
import os
import select
import selectors
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from facedown.core.errors import UserError
from facedown.server.page import WEB
from facedown.server.process import many_sockets, ports
from tests.support.server import Server
from tests.support.terminal import Terminal

posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX's signals and limits.")
OVERLAPS = [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "127.0.0.1")]

WINDOWS_FILES = """
import errno, mimetypes, os, sys
from facedown.cli import main

for suffix in sys.argv.pop(1).split():
    mimetypes.add_type("application/x-from-the-registry", suffix)

def stat(path, *more, real=os.stat, **named):
    if "*" in str(path):
        raise OSError(errno.EINVAL, "The filename syntax is incorrect")
    return real(path, *more, **named)

os.stat = stat
main()
"""


def test_the_page_is_served_whatever_windows_says_of_its_files(tmp_path):
    examples = {file.suffix: file.relative_to(WEB).as_posix() for file in WEB.rglob("*.*")}
    usual = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}
    usual |= dict.fromkeys((".ts", ".po"), "text/plain")
    server = Server(tmp_path)
    server.command = [sys.executable, "-c", WINDOWS_FILES, " ".join(examples)]
    with server:
        for suffix, path in examples.items():
            assert server.http.get(path).headers["content-type"].split(";")[0] == usual[suffix]
        assert server.http.get("/a*b").status_code == 404


@pytest.mark.parametrize(("theirs", "ours"), OVERLAPS)
def test_a_port_that_is_held_on_an_overlapping_address_is_taken(theirs, ours):
    with socket.create_server((theirs, 0)) as held, pytest.raises(UserError, match="is in use"):
        ports.listen(ours, held.getsockname()[1], None, None)


@pytest.mark.parametrize(("theirs", "ours"), [*OVERLAPS, ("::", "127.0.0.1")])
def test_that_holds_where_only_the_very_same_address_is_refused(theirs, ours, monkeypatch):
    class Lenient(socket.socket):
        def bind(self, address):
            if address == (theirs, 8052):
                raise OSError(errno.EADDRINUSE, "Address already in use")
            self.asked = address

        def listen(self, backlog):
            pass

    monkeypatch.setattr(ports, "BINDS_CAN_OVERLAP", True)
    monkeypatch.setattr(socket, "socket", Lenient)
    with closing(ports.listen(ours, None, None, None)) as listener:
        assert listener.asked == (ours, 8053)


def test_the_loop_for_windows_hears_more_sockets_than_select_can_take(monkeypatch):
    def limited(self, readers, writers, errors, timeout):
        assert max(len(readers), len(writers)) <= 4, "too many file descriptors in select()"
        return select.select(readers, writers, [], timeout)

    async def hear(pairs):
        loop = asyncio.get_running_loop()
        for number, (near, far) in enumerate(pairs):
            near.setblocking(False)
            loop.call_later(0.02, far.send, bytes([number]))
        return await asyncio.gather(*(loop.sock_recv(near, 1) for near, _ in pairs))

    monkeypatch.setattr(many_sockets, "SELECT_MOST", 4)
    monkeypatch.setattr(selectors.SelectSelector, "_select", limited)
    with ExitStack() as stack, ThreadPoolExecutor(1) as thread:  # Playwright may have this one.
        pairs = [[stack.enter_context(end) for end in socket.socketpair()] for _ in range(10)]
        loop = stack.enter_context(closing(many_sockets.selector_loop()))
        heard = thread.submit(loop.run_until_complete, asyncio.wait_for(hear(pairs), 20)).result()
    assert b"".join(heard) == bytes(range(10))


@posix
def test_the_limit_on_files_rises_where_the_hard_one_is_infinite(monkeypatch):
    import resource

    asked = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: asked.append(limits))
    many_sockets.allow_many_sockets()
    assert asked == [(10_240, resource.RLIM_INFINITY)]


@posix
@pytest.mark.slow
def test_ctrl_c_ends_a_room_with_success_on_either_database(tmp_path, database):
    """Any other status would make play.cmd report an error."""
    with Server(tmp_path, db=database) as server:
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0


@posix
@pytest.mark.slow
def test_closing_the_window_loses_no_move(tmp_path):
    with Server(tmp_path) as server:
        seat = server.open("lucky-o")
        seat.post("start")
        shown = seat.move()["view"]
        server.process.send_signal(signal.SIGHUP)
        server.process.communicate(timeout=20)
        server.start()
        assert seat.get()["view"] == shown


@posix
@pytest.mark.slow
def test_in_a_terminal_the_qr_code_is_black_on_white(tmp_path):
    flags = ("--port", 0, "--db", tmp_path / "room.db", "--public-url", "https://cards.example.org")
    with Terminal("serve", *flags, size=(80, 40)) as terminal:
        terminal.shows("Press Ctrl-C")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells if cell.data in "▀▄█"} == {
        ("black", "brightwhite")
    }
