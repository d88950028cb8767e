"""The image can't be built here, so its command and its health check are run as they stand."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import Server

DOCKERFILE = (Path(__file__).parents[2] / "Dockerfile").read_text()


def test_the_health_check_tells_a_running_room_from_a_stopped_one(tmp_path):
    (_, *check), command = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))

    def healthy():
        environment = os.environ | {"FACEDOWN_PORT": str(server.port)}
        return not subprocess.run([sys.executable, *check], env=environment, check=False).returncode

    with Server(tmp_path) as server:
        assert command == ["facedown", "serve"]
        assert healthy()
    assert not healthy()
