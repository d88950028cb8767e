"""Run a program until our own input closes, as it does when the room ends, even by a kill."""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the room's to act on.
    program = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def watch() -> None:
        os.read(0, 1)
        program.kill()

    threading.Thread(target=watch, daemon=True).start()
    sys.exit(program.wait())


if __name__ == "__main__":
    main(sys.argv[1:])
