"""Choosing the port. A browser keeps its seats by port, so the room stays on one where it can."""

import errno
import http.client
import json
import os
import socket
import sys

from facedown.core.errors import UserError
from facedown.server.addresses import EVERYWHERE, is_loopback

USUAL_PORT = 8052
SPARE_PORTS = 20
SEND_BUFFER = 64 * 1024
UNREAD_MS = 60_000
# Windows and macOS let one process have a port on loopback while another has it on every address.
# The first then gets all of this machine's requests. Linux refuses whichever comes second.
BINDS_CAN_OVERLAP = sys.platform != "linux"
# Windows denies access to a port that is held exclusively, or that Hyper-V or WSL has reserved.
TAKEN = {errno.EADDRINUSE, errno.EACCES} if sys.platform == "win32" else {errno.EADDRINUSE}


class AlreadyRunning(Exception):
    def __init__(self, port: int) -> None:
        self.port = port


def listen(
    host: str, asked: int | None, remembered: int | None, identity: str | None
) -> socket.socket:
    """A listening socket, on the port asked for, or else the last one used or the next free one."""
    first = remembered or USUAL_PORT
    ports = [*range(first, min(first + SPARE_PORTS, 65536)), 0] if asked is None else [asked]
    for port in ports:
        try:
            if port and BINDS_CAN_OVERLAP:
                _check_overlaps(host, port)
            return _listen(host, port)
        except OSError as error:
            if error.errno not in TAKEN:
                raise UserError(f"Can't listen on {host}, port {port}: {error.strerror}.") from None
        # Only where this room may be: nothing is sent to the other programs that we pass over.
        if identity and port in (asked, remembered) and _room_at(host, port) == identity:
            raise AlreadyRunning(port)
    raise UserError(f"Port {asked} is in use. Choose another, or leave out --port.")


def listen_beside(host: str, port: int) -> socket.socket:
    """On another address, with the port that the room has on loopback."""
    try:
        return _listen(host, port)
    except OSError as error:
        raise UserError(f"Can't listen on {host}, port {port}: {error.strerror}.") from None


def _check_overlaps(host: str, port: int) -> None:
    """Every system refuses a second bind of the very same address, so try each that overlaps."""
    loopback = ("127.0.0.1",) if host in EVERYWHERE or is_loopback(host) else ()
    for address in (*loopback, *EVERYWHERE):
        try:
            _bind(address, port).close()
        except OSError as error:
            if error.errno in TAKEN:  # Otherwise this machine has no IPv6, say.
                raise


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns Nagle's algorithm off only for a socket that is expressly TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":  # Friends are offered IPv4 addresses, which Windows would leave out.
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        # Connections inherit these. Left alone, the kernel would buffer megabytes for a client
        # that has stopped reading, and keep them for as long as that client stays.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)
        listener.bind((host, port))
    except OSError:
        listener.close()
        raise
    return listener


def _listen(host: str, port: int) -> socket.socket:
    listener = _bind(host, port)
    try:
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


def _room_at(host: str, port: int) -> object:
    # Windows takes two seconds to give up on localhost's IPv6 address.
    local = {"0.0.0.0": "127.0.0.1", "::": "localhost"}.get(host, host)
    connection = http.client.HTTPConnection(local, port, timeout=2)
    try:
        connection.request("GET", "/api/health")
        return json.loads(connection.getresponse().read(1000))["room"]
    except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError):
        return None
    finally:
        connection.close()
