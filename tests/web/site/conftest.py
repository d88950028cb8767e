import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import until
from tests.support.site import Host, has_snapshot, settles


@pytest.fixture(scope="session")
def built(tmp_path_factory, pytestconfig):
    """The site, built once for all the workers."""
    if not shutil.which("node") or os.name != "posix":
        pytest.skip("Building the static site needs Node, so THE SITE IS UNTESTED.")
    import fcntl

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if hasattr(pytestconfig, "workerinput") else base) / "built" / "cards"
    folder.parent.mkdir(exist_ok=True)
    with (folder.parent / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            flags = ["--bot-pace", "0", "--source", "https://source.example/facedown"]
            flags += ["--game", "examples/games/go_fish.py"]
            command = [sys.executable, "-m", "scripts.site", folder, *flags]
            subprocess.run(command, cwd=pytestconfig.rootpath, check=True)
    return folder


@pytest.fixture
def host(built, tmp_path):
    with Host(shutil.copytree(built, tmp_path / "cards")) as serving:
        yield serving


@pytest.fixture
def app(host, visit):
    """The site after its first visit. Any fault that Python reports fails the test."""
    page, faults = visit(host.url), []
    page.context.on("console", lambda line: "Traceback" in line.text and faults.append(line.text))
    settles(page)
    yield page
    assert faults == []


@pytest.fixture
def offline(app, host):
    """The same, opened again with its host gone."""
    host.stop()
    until(lambda: has_snapshot(app))
    app.context.set_offline(True)
    app.reload()
    settles(app)
    return app
