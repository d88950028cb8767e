"""A cache that is damaged or can't be written costs time, and nothing else.

The real loader runs in processes of its own, on one small function in place of the whole kernel.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import facedown

pytest.importorskip("numba")
pytestmark = pytest.mark.slow

ENTRIES = """
from .compiler import njit

@njit("i8(i8)", cache=True)
def double(number):
    return 2 * number
"""
PROGRAM = """
from facedown.games.pickle.expert import kernel
ready, double = kernel.is_compiled(), kernel.load().double
print(double(21), "ready" if ready else "not ready", "read" if double.stats.cache_hits else "made")
"""


@pytest.fixture
def load(tmp_path):
    shutil.copytree(Path(facedown.__file__).parent, tmp_path / "facedown")
    (tmp_path / "facedown/games/pickle/expert/kernel/entries.py").write_text(ENTRIES)

    def run(at_once=1, first=""):
        # With no -B, a limit on the size of files would leave a library's bytecode cut short.
        command, pipe = [sys.executable, "-B", "-c", first + PROGRAM], subprocess.PIPE
        env = os.environ | {"FACEDOWN_CACHE": str(tmp_path / "cache")}
        children = [
            subprocess.Popen(command, cwd=tmp_path, env=env, stdout=pipe, text=True)
            for _ in range(at_once)
        ]
        return sorted(child.communicate(timeout=120)[0].strip() for child in children)

    yield run
    assert not list((tmp_path / "facedown").rglob("*.nb[ic]"))


def test_a_damaged_cache_is_made_again_once(load, tmp_path):
    assert load() == ["42 not ready made"]
    (index,) = (tmp_path / "cache").rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:50])
    assert sorted(said.split()[-1] for said in load(at_once=2)) == ["made", "read"]
    (code,) = (tmp_path / "cache").rglob("*.nbc")
    code.write_bytes(code.read_bytes().replace(b"double", b"dOuble"))
    assert load() == ["42 not ready made"]
    assert load() == ["42 ready read"]


def test_a_cache_that_cannot_be_made_is_done_without(load, tmp_path):
    (tmp_path / "cache").touch()
    assert load() == ["42 not ready made"]


@pytest.mark.skipif(os.name != "posix", reason="It limits the size of files.")
@pytest.mark.parametrize(
    "before",
    ["", "from facedown.games.pickle.expert import kernel; kernel.cache_folder()\n"],
    ids=["from the start", "while compiling"],
)
def test_a_disk_that_is_full_is_done_without(before, load, tmp_path):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))\n"
    assert load(first=before + full) == ["42 not ready made"]
    assert not list((tmp_path / "cache").rglob("done"))
