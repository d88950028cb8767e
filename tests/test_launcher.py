"""`./play`, on a small project of its own that installs without a network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(os.name != "posix", reason="./play is a POSIX shell script.")

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile
def build_editable(folder, *args, **kwargs):
    assert not os.path.exists("broken")
    name, info = "facedown-1-py3-none-any.whl", "facedown-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("facedown.py", "import sys; print('ran with', sys.argv[1:])")
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: facedown\\nVersion: 1\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "a clone"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    shutil.copy(ROOT / "play", folder)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "constraints.txt").touch()
    return folder


def play(project, python=sys.executable):
    command, env = [project / "play", "two words"], os.environ | {"PYTHON": str(python)}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


@pytest.mark.slow
def test_it_recovers_from_a_failed_install_and_notices_changed_dependencies(project):
    (project / "broken").touch()
    assert "The install failed" in play(project)
    (project / "broken").unlink()
    assert "didn't finish" in play(project)
    assert play(project) == "ran with ['two words']\n"
    (project / "constraints.txt").write_text("# changed\n")
    said = play(project)
    assert "have changed" in said
    assert "ran with" in said


@pytest.mark.parametrize(
    ("pretence", "advice"),
    [
        ("sys.version_info = (3, 9, 0)", "found only Python 3.9. To get it:"),
        ("sys.modules['ensurepip'] = None", "without its venv module. To add it:"),
    ],
)
def test_an_unsuitable_python_gets_its_fix(project, pretence, advice):
    python = project / "python"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; {pretence}; $2"\n')
    python.chmod(0o755)
    assert advice in play(project, python)
    assert not (project / ".venv").exists()
