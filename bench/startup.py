"""How long the library, the command and the server take to start. Medians of seven, with peers."""

import subprocess
import sys
import tempfile
import time
from statistics import median

import httpx
import psutil

from tests.support.postgres import free_port

RUNS = 7
BARE_FASTAPI = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/api/health")(lambda: {})
uvicorn.run(app, port=int(sys.argv[-1]))
"""


def import_time(module: str) -> float:
    """With every name, as facedown loads its games when the first is wanted."""
    script = (
        f"from time import perf_counter as now; t = now()\nfrom {module} import *\nprint(now() - t)"
    )
    return float(subprocess.check_output([sys.executable, "-c", script]))


def command_time(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def server_start(*arguments: str) -> tuple[float, float]:
    """Seconds until /api/health answers, and megabytes in memory then."""
    port = free_port()
    command = [sys.executable, *arguments, "--port", str(port)]
    with httpx.Client(trust_env=False) as client:
        start = time.perf_counter()
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            while time.perf_counter() - start < 30:
                try:
                    client.get(f"http://127.0.0.1:{port}/api/health").raise_for_status()
                    return time.perf_counter() - start, process.memory_info().rss / 1e6
                except httpx.ConnectError:
                    time.sleep(0.01)
            raise RuntimeError("The server never answered.")
        finally:
            process.terminate()
            process.wait()


def main() -> None:
    for module in ("facedown", "rlcard"):
        print(
            f"import {module:24} {1000 * median(import_time(module) for _ in range(RUNS)):5.0f} ms"
        )
    for module in ("facedown", "pip"):
        seconds = median(command_time("-m", module, "--help") for _ in range(RUNS))
        print(f"{module + ' --help':31} {1000 * seconds:5.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        serve = ("-m", "facedown", "serve", "--db")
        starts = {
            "Facedown, new database": [server_start(*serve, f"{folder}/{n}") for n in range(RUNS)],
            "Facedown, existing database": [
                server_start(*serve, f"{folder}/0") for _ in range(RUNS)
            ],
            "FastAPI with one route": [server_start("-c", BARE_FASTAPI) for _ in range(RUNS)],
        }
    for name, runs in starts.items():
        seconds, megabytes = map(median, zip(*runs, strict=True))
        print(f"{name:31} {seconds:5.2f} s to be ready, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
