"""Prepare .venv, then run the room or the tests in it. `./play` and `./test` come here.

On Windows: py scripts\\launch.py play
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last of all, so an install that was cut short leaves none.
RECEIPT = VENV / "facedown-installed"


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fingerprint() -> str:
    """It changes with the dependencies, with Python, and when the folder is moved."""
    digest = hashlib.sha256(f"{ROOT!a} {sys.version}".encode())
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Keep `./play` and `./test` from installing over each other."""
    with (ROOT / ".venv.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another install to finish...")
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def installed() -> tuple[bool, set[str]]:
    """Whether .venv is whole and up to date, and the extras that it has."""
    stamp, *extras = (RECEIPT.read_text().split() if RECEIPT.exists() else []) or [""]
    return stamp == fingerprint() and PYTHON.exists(), set(extras)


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
        say("First run: making .venv and installing Facedown there. It takes under a minute...")
    RECEIPT.unlink(missing_ok=True)
    if not sound:
        shutil.rmtree(VENV, ignore_errors=True)
        run([sys.executable, "-m", "venv", str(VENV)], "Python could not make .venv.")
    extras |= present
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(
        [*pip, "--constraint", "constraints.txt", "--editable", target],
        "The install failed, for the reason above. It needs a network: check that, and try again.",
    )
    if not sound:
        add_fast([*pip, "--constraint", "constraints.txt"])
    run([str(PYTHON), "-m", "compileall", "-q", "src"], "The source doesn't compile.")
    RECEIPT.write_text(" ".join([fingerprint(), *sorted(extras)]))
    say("Installed.\n")


def add_fast(pip: list[str]) -> None:
    """Numba has no wheel for some machines, and building it needs LLVM. The room can do without."""
    import tomllib  # An older Python must get as far as being told so.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8")).get("project", {})
    wanted = project.get("optional-dependencies", {}).get("fast", [])
    command = [*pip, "--only-binary", ":all:", *wanted]
    if wanted and subprocess.run(command, cwd=ROOT, check=False, capture_output=True).returncode:
        say("Numba could not be installed here, so Pickle's expert will play as medium.")


def run(command: list[str], failure: str) -> None:
    if subprocess.run(command, cwd=ROOT, check=False, stdout=sys.stderr).returncode:
        sys.exit(failure)


def main(job: str = "play", *arguments: str) -> None:
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Facedown needs Python 3.11 or later: https://www.python.org/downloads/")
    jobs = {"play": set(), "site": set(), "test": {"test"}, "lint": {"test", "lint"}}
    if job not in jobs:
        sys.exit(f"Say one of {', '.join(jobs)}, not {job!r}.")
    sound, present = installed()
    if not (sound and jobs[job] <= present):
        with one_at_a_time():
            install(jobs[job])
    if job == "lint":
        for tool in ("ruff check", "ruff format --check", "mypy", "lint-imports"):
            name, *flags = tool.split()
            run([str(PYTHON.with_name(name)), *flags], f"{tool} found faults.")
        return
    if job == "test":
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
    elif job == "site":
        os.environ["PYTHONPATH"] = str(ROOT)
        command = [str(PYTHON), "-P", "-m", "scripts.site"]
    else:
        os.environ["FACEDOWN_LAUNCHER"] = (
            "py scripts\\launch.py play" if os.name == "nt" else "./play"
        )
        command = [str(PYTHON), "-P", "-m", "facedown"]
    if os.name == "nt":  # There, exec would hand the console back while the room still ran.
        sys.exit(subprocess.run([*command, *arguments], check=False).returncode)
    os.execv(PYTHON, [*command, *arguments])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Can't prepare {VENV}: {error}")
