"""A short run of the fault drill, and proof that its checker can fail."""

import re
import subprocess
import sys

import pytest

from tests.support.nginx import NGINX

pytestmark = [
    pytest.mark.slow,
    pytest.mark.usefixtures("postgres"),
    pytest.mark.skipif(not NGINX, reason="nginx is not installed, so there is no fault drill."),
]


def drill(root, *flags):
    command = [sys.executable, "-m", "bench.drill", "--faults=7", "--tables=8", *flags]
    return subprocess.run(
        command, cwd=root, capture_output=True, text=True, timeout=400, check=False
    )


def test_nothing_is_lost_to_one_fault_of_every_kind(pytestconfig):
    done = drill(pytestconfig.rootpath)
    assert done.returncode == 0, done.stdout + done.stderr
    for figure in ("acknowledged", "moves by bot", "moves by timer", "reconnections"):
        assert int(re.search(rf"'{figure}': (\d+)", done.stdout)[1]) > 0


def test_a_store_that_answers_before_it_commits_is_caught(pytestconfig):
    done = drill(pytestconfig.rootpath, "--hasty", "--finish=5")
    assert done.returncode == 1
    assert re.search("found: .*'lost move'", done.stdout), done.stdout + done.stderr
