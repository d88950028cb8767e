"""`facedown simulate`, in processes of its own."""

import csv
import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from tests.support.server import FACEDOWN, until

from .test_commands import run


def simulated(line):
    done = run("simulate", *line.split(), "--json")
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    return json.loads(done.stdout) | {"seconds": None}


@contextmanager
def started(line, name="simulate"):
    command, pipe = [*FACEDOWN, name, *line.split(), "--json"], subprocess.PIPE
    with subprocess.Popen(
        command, stdout=pipe, stderr=pipe, text=True, start_new_session=True
    ) as child:
        try:
            yield child
        finally:
            child.kill()


@pytest.mark.parametrize(
    "line", ["pickle --bots greedy,random --games 21,000", "water-sharks --bots easy --games 90"]
)
def test_a_seed_gives_one_result_with_any_number_of_workers(line):
    """Each line has more games than one batch holds."""
    alone = simulated(f"{line} --seed 4 --workers 1")
    assert simulated(f"{line} --seed 4 --workers 3") == alone
    assert simulated(f"{line} --seed 5 --workers 1")["bots"] != alone["bots"]


@pytest.mark.slow
def test_a_comparison_as_text_as_csv_and_as_a_plot(tmp_path):
    line = "pickle --preset Palace --bots easy --games 40 --seed 1 --compare skip_card=none"
    text = run("simulate", *line.split(), "--plot", tmp_path / "a.svg").stdout
    assert "on the readable rules" in " ".join(text.split())
    assert "With skip_card=none" in text
    assert max(map(len, text.splitlines())) < 80
    assert "Wins by seat" in (tmp_path / "a.svg").read_text()
    rows = list(csv.DictReader(run("simulate", *line.split(), "--csv").stdout.splitlines()))
    assert [row["rules"] for row in rows] == ["as given"] * 6 + ["skip_card=none"] * 6
    assert f"{float(rows[-1]['win_rate']):.2%}" in text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pickle --bots easy,easy --players 3", "one for each of the 3 seats"),
        ("lucky-o --bots greedy", "no bot 'greedy'"),
        ("pickle --games 0", "--games takes"),
        ("pickle --preset palace --compare reverse_card=7", "can't be both"),
        ("pickle --plot a.txt", ".png, .svg or .pdf"),
    ],
)
def test_a_mistake_is_named(line, cause, here):
    done = here("simulate", *line.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="It sends Ctrl-C to a process group.")
@pytest.mark.slow
def test_ctrl_c_prints_the_games_that_were_finished():
    line = "blackwidowstar --seed 1 --bots easy"
    with started(f"{line} --games 1e8 --workers 2") as child:
        family = psutil.Process(child.pid).children
        until(lambda: any(each.cpu_times().user > 1.5 for each in family()), 60)
        workers = family()
        os.killpg(child.pid, signal.SIGINT)
        printed, said = child.communicate(timeout=30)
    found = json.loads(printed)
    assert (child.returncode, found["interrupted"]) == (130, True)
    assert said.strip() == f"Stopped after {found['games']:,} of 100,000,000 games."
    assert simulated(f"{line} --games {found['games']}")["bots"] == found["bots"]
    until(lambda: not any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers))


def test_a_scheduler_that_is_not_there_is_named():
    pytest.importorskip("distributed")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        done = run("simulate", "lucky-o", "--scheduler", address)
    assert (done.returncode, done.stderr) == (2, f"No Dask scheduler answers at '{address}'.\n")


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    line = "color-game --bots easy,medium --games 600 --seed 2"
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        started(f"{line} --scheduler {cluster.scheduler_address}") as child,
    ):
        nanny, scheduler = cluster.workers[0], cluster.scheduler
        doomed = scheduler.workers[nanny.worker_address]
        until(lambda: doomed.processing, 60)
        psutil.Process(nanny.pid).kill()
        printed, said = child.communicate(timeout=60)
        assert doomed.address not in scheduler.workers
    assert child.returncode == 0, said
    assert json.loads(printed) | {"seconds": None} == simulated(line)
