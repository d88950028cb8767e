"""Prepare .venv, then run the room or the tests in it. `./play`, `play.cmd` and `./test` come here.

An older Python must get as far as being told so, so keep to syntax that 3.9 can read.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
EARLIER = ROOT / ".venv.old"  # Where .venv waits while its successor is made.
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last of all, so an install that was cut short leaves none.
RECEIPT = VENV / "facedown-installed"
PINS = ("--constraint", "constraints.txt")
JOBS = {"play": set(), "site": set(), "test": {"test"}, "lint": {"test", "lint"}}


class Failed(Exception):
    """A step of the install failed. The message is the last of what it printed."""


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def fingerprint() -> str:
    """It changes with the dependencies, with Python, and when the folder is moved."""
    digest = hashlib.sha256(f"{ROOT!a} {sys.version}".encode())
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def installed() -> tuple[bool, set[str]]:
    """Whether .venv is whole and up to date, and the extras that it has."""
    try:
        stamp, *extras = RECEIPT.read_text().split()
    except (FileNotFoundError, ValueError):
        return False, set()
    return stamp == fingerprint() and PYTHON.exists(), set(extras)


def take(lock: IO[str]) -> bool:
    """The system lets go of the lock when this process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        with suppress(OSError):
            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            return True
    else:
        import fcntl

        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Keep two launches from installing over each other."""
    with (ROOT / ".venv.lock").open("a") as lock:
        if not take(lock):
            say("Waiting for another install to finish...")
            while not take(lock):
                time.sleep(0.2)
        yield


def show_progress(title: str, process: "subprocess.Popen[bytes]", log: Path) -> None:
    """Until the process ends, the time so far and the last thing that it printed."""
    began, shown, in_place = time.monotonic(), "", sys.stderr.isatty()
    width = shutil.get_terminal_size().columns - 1
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.2)
        running = process.returncode is None
        latest = log.read_text("ascii", "ignore").strip().rpartition("\n")[2].strip()
        line = f"  {title}: {time.monotonic() - began:.0f} s  {latest if running else ''}"
        if in_place:  # A carriage return works in every console, which escape codes don't.
            say("\r" + line[:width].ljust(width), end="" if running else "\n")
        elif latest != shown or not running:
            say(line[:width].rstrip())
        if not running:
            return
        shown = latest


def step(title: str, *command: object) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log = Path(folder, "log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                list(map(str, command)),
                cwd=ROOT,
                env=os.environ | {"NO_COLOR": "1", "PYTHONIOENCODING": "utf-8"},
                stdout=output,
                stderr=output,
            )
        try:
            show_progress(title, process, log)
        finally:  # It must not write to .venv once we have given up the lock.
            process.kill()
            process.wait()
        if process.returncode:
            raise Failed("\n".join(log.read_text("utf-8", "replace").splitlines()[-15:]))


def with_uv(uv: str, target: str) -> list[object]:
    installer: list[object] = [uv, "pip", "install", "--python", PYTHON, *PINS]
    # With pip in it, .venv serves as well when uv has gone.
    step("Installing with uv", *installer, "pip", "--editable", target)
    return installer


def with_pip(target: str) -> list[object]:
    if not any(PYTHON.parent.glob("pip3*")):
        if not find_spec("ensurepip"):
            raise Failed("This Python has no pip. Debian and Ubuntu have it in python3-venv.")
        step("Adding pip", PYTHON, "-m", "ensurepip", "--default-pip")
    installer: list[object] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *PINS]
    installer.append("--no-compile")  # Most of what it would compile is never imported.
    installer.append("--retries=2")  # Its usual five take eight seconds a package to give up.
    step("Installing with pip", *installer, "--editable", target)
    return installer


def add_packages(extras: set[str]) -> list[object]:
    """Install Facedown, and give the command that could install more."""
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    if uv := shutil.which("uv"):
        try:
            return with_uv(uv, target)
        except Failed as failure:  # uv doesn't read pip's settings, such as a company's mirror.
            say(f"{failure}\nuv could not install it. Trying pip...")
    return with_pip(target)


def add_numba(installer: list[object]) -> None:
    """Numba has no wheel for some machines, and building it needs LLVM. The room can do without."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8")).get("project", {})
    if wanted := project.get("optional-dependencies", {}).get("fast"):
        try:
            step("Adding Numba", *installer, "--only-binary", ":all:", *wanted)
        except Failed:
            say("Numba could not be installed here, so Pickle's expert will play without search.")


def make_venv(extras: set[str]) -> None:
    """If it can't be made, the one that was there is put back."""
    if RECEIPT.exists():
        shutil.rmtree(EARLIER, ignore_errors=True)
        VENV.rename(EARLIER)
    shutil.rmtree(VENV, ignore_errors=True)
    try:
        venv.create(VENV, symlinks=os.name != "nt")
        add_numba(add_packages(extras))
    except (Failed, KeyboardInterrupt):
        if EARLIER.exists():
            shutil.rmtree(VENV, ignore_errors=True)
            EARLIER.rename(VENV)
        raise
    shutil.rmtree(EARLIER, ignore_errors=True)


def add_extras(extras: set[str]) -> None:
    """If they can't be fetched, the room still starts without a network."""
    receipt = RECEIPT.read_text()
    RECEIPT.unlink()
    try:
        add_packages(extras)
    except Failed:
        RECEIPT.write_text(receipt)
        raise


def install(extras: set[str]) -> None:
    sound, present = installed()
    if sound and extras <= present:
        return
    if sound:
        say(f"Adding the {' and '.join(sorted(extras - present))} tools to .venv...")
    elif RECEIPT.exists():
        say("The dependencies, Python or this folder have changed. Making .venv again...")
    elif VENV.exists():
        say("The last install didn't finish. Making .venv again...")
    else:
        say("First run: making .venv and installing Facedown there...")
    extras = extras | present
    (add_extras if sound else make_venv)(extras)
    RECEIPT.write_text(" ".join([fingerprint(), *sorted(extras)]))
    say("Installed.\n")


def prepare(extras: set[str]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So the installer is stopped too.
    try:
        sound, present = installed()
        if not (sound and extras <= present):
            with one_at_a_time():
                install(extras)
    except Failed as failure:
        # With no network, pip may well blame the pins.
        sys.exit(f"{failure}\n\nThe install failed. Check the network first, then the lines above.")
    except ValueError as refusal:  # venv's, for a path that it can't use.
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"Can't prepare {VENV}: {error}\nIf the room is open, close it and try again.")
    except KeyboardInterrupt:
        say("\nThe install was stopped. The next run will start it again.")
        sys.exit(130)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def lint() -> None:
    for tool in ("ruff check", "ruff format --check", "mypy", "lint-imports"):
        name, *flags = tool.split()
        if subprocess.call([str(PYTHON.with_name(name)), *flags], cwd=ROOT):
            sys.exit(f"{tool} found faults.")


def hand_over(command: list[str]) -> None:
    if sys.platform == "win32":
        # There, exec would give the console back while the room still ran. Ctrl-C and Ctrl-Break
        # reach every process in the console, so the room gets its own, and we wait for it to close.
        for key in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(key, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(job: str = "play", *arguments: str) -> None:
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Facedown needs Python 3.11 or later: https://www.python.org/downloads/")
    if job not in JOBS:
        sys.exit(f"Say one of {', '.join(JOBS)}, not {job!r}.")
    prepare(JOBS[job])
    if job == "lint":
        return lint()
    if job == "test":
        os.chdir(ROOT)
        # Tests start hundreds of Pythons. With no bytecode kept, each takes three times as long.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        workers = min(4, (os.cpu_count() or 1) + 1)  # One more than the cores, as many tests wait.
        command = ["-m", "pytest", f"--numprocesses={workers}"]
        command.append("--maxschedchunk=4")  # Or one process is left with most of the slow end.
    elif job == "site":
        os.environ["PYTHONPATH"] = str(ROOT)
        command = ["-P", "-m", "scripts.site"]
    else:
        os.environ["FACEDOWN_LAUNCHER"] = ".\\play.cmd" if os.name == "nt" else "./play"
        command = ["-P", "-m", "facedown"]
    return hand_over([str(PYTHON), *command, *arguments])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Can't run what is in {VENV}: {error}\nDelete that folder, and try again.")
