"""A public link, by one of cloudflared's quick tunnels."""

import logging
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable

from facedown.core.errors import UserError

from . import tether

log = logging.getLogger(__name__)

MISSING = """--share needs Cloudflare's program cloudflared, which is free and needs no account.
  macOS:    brew install cloudflared
  Windows:  winget install --id Cloudflare.cloudflared
  Linux:    a package from https://github.com/cloudflare/cloudflared/releases"""
SHARING = """Asking Cloudflare for a public link. Cloudflare carries its traffic, and can read it.
Anybody who has the link can open tables here."""
FIRST_RETRY, LONGEST_RETRY = 1, 60  # Seconds.
# It prints the link in a box. Its errors name api.trycloudflare.com, which is no link of ours.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
# After a laptop has slept, Cloudflare has forgotten the tunnel, and the program retries for ever.
_FORGOTTEN = "Tunnel not found"


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise UserError(MISSING)


class Tunnel:
    """`changed` is told each new link, and None when one is lost. It is called from a thread."""

    def __init__(self, program: str, target: str, changed: Callable[[str | None], None]) -> None:
        self._command = [program, "tunnel", "--no-autoupdate", "--url", target.rstrip("/")]
        self._changed = changed
        threading.Thread(target=self._keep_open, name="tunnel", daemon=True).start()

    def _keep_open(self) -> None:
        pause = FIRST_RETRY
        while True:
            began, last_words = time.monotonic(), self._run()
            if time.monotonic() - began > LONGEST_RETRY:
                pause = FIRST_RETRY
            self._changed(None)
            log.warning("The public link is down. Trying again in %d s. %s", pause, last_words)
            time.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)

    def _run(self) -> str:
        line, command = "", [sys.executable, "-I", tether.__file__, *self._command]
        pipe, merged = subprocess.PIPE, subprocess.STDOUT
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=merged) as running:
            for printed in running.stdout or ():
                line = printed.decode(errors="replace").strip()
                if link := _LINK.search(line):
                    self._changed(f"{link[0]}/")
                if _FORGOTTEN in line:
                    break
        return f"cloudflared last said: {line!r}"
