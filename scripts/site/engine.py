"""Pyodide from npm, with a library of only the compiled modules that Facedown uses."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .data import write_json, write_prepared

ROOT = Path(__file__).resolve().parents[2]
PYODIDE = ROOT / "node_modules/pyodide"
NOTICE = """This folder holds Pyodide {version}, under the Mozilla Public License 2.0, and with it
Python, under the PSF License. Python's library is compiled and cut down, and nothing else changed.
Their source and licences: https://github.com/pyodide/pyodide and https://www.python.org/
"""


def _version_in(package: Path) -> str | None:
    return json.loads(package.read_bytes())["version"] if package.is_file() else None


def fetch_pyodide() -> str:
    wanted: str = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit("Building the site needs Node 20 or later, with npm: https://nodejs.org/")
    if _version_in(PYODIDE / "package.json") != wanted:
        command = [npm, "ci", "--no-audit", "--no-fund"]
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            sys.exit("npm could not fetch Pyodide, for the reason above.")
    return wanted


def make_library(scratch: Path) -> bytes:
    """Only Pyodide's own Python can compile for itself, so Node runs that."""
    package = scratch / "facedown"
    left_out = "__pycache__ cli envs server terminal web migrations tournament *.npy".split()
    left_out += ["playtest", "installed.py", "_library.py", "starter.py"]
    shutil.copytree(ROOT / "src/facedown", package, ignore=shutil.ignore_patterns(*left_out))
    write_prepared(package)
    here = Path(__file__).parent
    done = subprocess.run(
        ["node", here / "in_pyodide.js", here / "library.py", scratch],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        if refusal := re.search(r"UserError: (Can't load .*)", done.stderr):
            sys.exit(
                f"{refusal[1]}\nOffline, a game can import only Facedown and Python's library."
            )
        sys.exit(f"Pyodide could not compile the library.\n{done.stderr[-3000:]}")
    return (scratch / "library.zip").read_bytes()


def write_engine(site: Path, pace: float) -> None:
    version, folder = fetch_pyodide(), site / "engine"
    with tempfile.TemporaryDirectory() as scratch:
        contents = {
            "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "script": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
            "library": make_library(Path(scratch)),
        }
    folder.mkdir()
    parts = {}
    for name, content in contents.items():
        packed = gzip.compress(content, 6, mtime=0)
        digest = hashlib.sha256(packed).hexdigest()
        path = f"engine/{name}-{digest[:8]}.bin"  # Some hosts would unpack a .gz on the way.
        (site / path).write_bytes(packed)
        parts[name] = {"path": path, "digest": digest, "size": len(packed)}
    shutil.copy(PYODIDE / "pyodide.mjs", folder / "pyodide.js")  # Not every host knows .mjs.
    (folder / "NOTICE.txt").write_text(NOTICE.format(version=version), encoding="utf-8")
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    write_json(site / "data/engine.json", {"parts": parts, "info": info, "pace": pace})
