"""The `facedown` command in a real pseudo-terminal, read through a terminal emulator."""

import os
import select
import struct
import subprocess
import time
from typing import Self

import pyte

from .server import FACEDOWN


class Terminal:
    def __init__(self, *arguments: object, size: tuple[int, int] = (80, 24), **env: str) -> None:
        import pty

        self.screen, self.raw = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        self._outer, inner = pty.openpty()
        self.resize(*size)
        usual = {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", "NO_COLOR": ""}
        self.process = subprocess.Popen(
            [*FACEDOWN, *map(str, arguments)],
            env=os.environ | usual | env,
            preexec_fn=lambda: os.login_tty(inner),  # noqa: PLW1509
            pass_fds=[inner],
        )
        os.close(inner)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._outer)
        assert b"Traceback" not in self.raw, self.raw.decode(errors="replace")[-3000:]

    def resize(self, columns: int, rows: int) -> None:
        import fcntl
        import termios

        self.screen.resize(rows, columns)
        fcntl.ioctl(self._outer, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    def press(self, keys: str) -> None:
        os.write(self._outer, keys.encode())

    def enter(self, line: str, then: str) -> None:
        self.press(line + "\r")
        self.shows(then)

    def read(self, seconds: float) -> bool:
        """Whether anything came."""
        if not select.select([self._outer], [], [], seconds)[0]:
            return False
        try:
            data = os.read(self._outer, 65536)
        except OSError:  # The program has ended.
            return False
        self.raw += data
        self._stream.feed(data)
        return bool(data)

    def shows(self, words: str, seconds: float = 30) -> None:
        deadline = time.monotonic() + seconds
        while words not in " ".join(self.text.split()):
            assert time.monotonic() < deadline, f"No {words!r} in\n{self.text}"
            self.read(0.05)

    def status(self) -> int:
        """Wait for the end."""
        deadline = time.monotonic() + 30
        while self.read(0.05) or self.process.poll() is None:
            assert time.monotonic() < deadline, self.text
        return self.process.returncode
