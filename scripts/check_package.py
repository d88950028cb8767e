"""Install Facedown in a clean environment outside the checkout, and use it there.

By default it builds a wheel and installs that. With --git, it installs what is committed.
"""

import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src/facedown"
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The installed package is at fault: {fault}")


def install(folder: Path, from_git: bool) -> Path:
    """The folder that has the new environment's commands."""
    target = f"git+{ROOT.as_uri()}"
    if not from_git:
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        target = str(next(folder.glob("*.whl")))
    venv.create(folder / "env")
    commands = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pins = ["--constraint", str(ROOT / "constraints.txt")]
    into = [*PIP, "--python", str(folder / "env"), "install", "--no-compile"]
    subprocess.run([*into, *pins, target], check=True)
    return commands


def check_files(folder: Path) -> None:
    package = next(folder.glob("env/**/site-packages/facedown"))
    wanted = (p for p in SOURCE.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    lacking = [
        str(name) for p in wanted if not (package / (name := p.relative_to(SOURCE))).exists()
    ]
    require(not lacking, f"it lacks {', '.join(lacking)}")


def check_commands(commands: Path) -> None:
    def run(program: str, *arguments: str, typed: str = "") -> str:
        command = [str(commands / program), *arguments]
        done = subprocess.run(command, input=typed, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr

    for said, wanted in (
        (run("facedown", "play", "color-game", typed="r\n" * 13), "Game over."),
        (run("facedown", "rules", "pickle"), "Typing moves"),
        (run("facedown", "join", "--help"), "--bot"),
        (run("facedown", "play", "pickle", "--bots", "expert"), "facedown[fast]"),
        (run("python", "-c", "import facedown.envs"), "facedown[rl]"),
    ):
        require(wanted in said, f"no {wanted!r} in\n{said}")


def check_room(commands: Path) -> None:
    command = [str(commands / "facedown"), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as room:
        try:
            assert room.stdout
            address = re.search(r"http://\S+", room.stdout.readline())
            require(address, "the room did not start")
            with httpx.Client(
                base_url=address[0] if address else "", trust_env=False, timeout=30
            ) as http:
                play_in(http)
        finally:
            room.terminate()


def play_in(http: httpx.Client) -> None:
    page = http.get("/").raise_for_status().text
    for part in re.findall(r'(?:href|src)="([^"#]+)"', page):
        http.get(part).raise_for_status()
    for game in http.get("api/catalog").json()["games"]:
        require(game["name"] in http.get(f"api/rules/{game['id']}").text, "a rule page is missing")
    seat = http.post("api/tables", json={"game": "lucky-o", "name": "Sam"}).json()
    table, http.headers["Authorization"] = f"api/tables/{seat['code']}", f"Bearer {seat['token']}"
    now = http.post(f"{table}/start").json()
    while not now["over"]:
        move = {"move": now["legal"][0], "decision": now["decision"]}
        now = http.post(f"{table}/moves", json=move).raise_for_status().json()
    require(len(http.get(f"{table}/record").json()["moves"]) == 54, "no game was stored")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = name
        for variable in ("PYTHONPATH", "FACEDOWN_DB"):
            os.environ.pop(variable, None)
        commands = install(folder, "--git" in sys.argv[1:])
        check_files(folder)
        check_commands(commands)
        check_room(commands)
        os.chdir(ROOT)
    print("The installed package serves the page and plays.")


if __name__ == "__main__":
    main()
