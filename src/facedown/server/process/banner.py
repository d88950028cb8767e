"""What the server says as it starts, and opening the browser."""

import getpass
import os
import socket
import sys
import threading
import webbrowser

from facedown.core.errors import listed
from facedown.games import LISTED
from facedown.server.addresses import EVERYWHERE, Addresses
from facedown.server.qr import qr_lines


def has_display() -> bool:
    if any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")):
        return True
    return sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ


def open_browser(url: str, patience: float) -> None:
    """Wait only so many seconds, as some browsers don't return until they are closed."""
    opener = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opener.start()
    opener.join(patience)


def show_qr(url: str) -> None:
    """Rich colors it as this console can, which on Windows may be without escape codes."""
    from rich.console import Console

    console = Console(no_color=False, soft_wrap=True)  # Here color is not a matter of taste.
    if "▀▄█".encode(console.encoding, "replace").count(b"?") == 0:
        console.print()
        for line in qr_lines(url):
            console.print(f"  [black on bright_white]{line}[/]")


def tell_of_guests(addresses: Addresses) -> None:
    if lan := addresses.lan():
        print(f"On this network:  {'  or  '.join(lan)}")
    elif addresses.host in EVERYWHERE:
        print("This machine is on no network just now, so friends can't reach it yet.")
    if addresses.public_url:
        print(f"From anywhere:    {addresses.public_url}")
    if best := next(iter(lan), addresses.public_url):
        show_qr(best)


def tell_of_link(link: str) -> None:
    print(f"\nFrom anywhere:    {link}\nIt may take a few seconds to begin working.")
    show_qr(link)
    sys.stdout.flush()


def without_display(addresses: Addresses) -> list[str]:
    launcher = os.environ.get("FACEDOWN_LAUNCHER")
    command = f"{launcher} play pickle   (that is, facedown play pickle)" if launcher else ""
    try:
        login = f"{getpass.getuser()}@{socket.gethostname()}"
    except (OSError, KeyError):
        login = socket.gethostname()
    target, port = addresses.local.removeprefix("http://").rstrip("/"), addresses.port
    return [
        "There is no display here. To play in a terminal:",
        f"    {command or 'facedown play pickle'}",
        "To reach the page, run this on your own computer:",
        f"    ssh -L {port}:{target} {login}",
        f"and open http://127.0.0.1:{port}/ there.",
    ]


def greet(addresses: Addresses, browser: bool, already_running: bool = False) -> None:
    print(f"Facedown is {'already running' if already_running else 'open'} at {addresses.local}")
    if not already_running:
        if invented := [each.info.name for each in LISTED.values() if each.origin]:
            print(f"Invented for this room: {listed(invented)}.")
        tell_of_guests(addresses)
    if browser and not has_display():
        print("", *without_display(addresses), sep="\n")
    sys.stdout.flush()
    if browser and has_display():
        # If we are about to exit, the browser must have been started by then.
        open_browser(addresses.local, patience=5 if already_running else 0.2)
