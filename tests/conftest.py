import os
import signal
import subprocess
import sys
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from platformdirs import user_cache_path

from facedown import cli, games
from facedown.bots.advice import compile_in_background
from facedown.core.view import View
from facedown.games.installed import FOR_WORKERS
from facedown.games.pickle.expert import search
from tests.support.postgres import Postgres, find_postgres
from tests.support.server import QUICK, Server, data_in

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor need flags of their own."""
    with Server(tmp_path_factory.mktemp("room"), *QUICK) as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """Games that tests leave unfinished must not turn up in anybody's --resume."""
    if sys.platform == "win32":  # There the compiled expert would move along with the data.
        os.environ.setdefault("FACEDOWN_CACHE", str(user_cache_path("facedown")))
    os.environ.update(data_in(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def forget_games():
    """Invented games last only for the test that loads them, or until it calls this."""
    registries = games.DEFINITIONS, games.LISTED, games.INFOS, View._kinds, View._scenes
    before = [dict(each) for each in registries]

    def forget():
        os.environ.pop(FOR_WORKERS, None)
        for registry, content in zip(registries, before, strict=True):
            if registry != content:
                registry.clear()
                registry.update(content)

    yield forget
    forget()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty folder to work in, with a data folder of its own."""
    monkeypatch.chdir(tmp_path)
    for name, value in data_in(tmp_path / "data").items():
        monkeypatch.setenv(name, value)
    return tmp_path


@pytest.fixture(scope="session", autouse=True)
def _brief_search():
    """Here Pickle's expert does a fortieth of its work. In servers and commands it does it all."""
    search.ROUND, search.ROUNDS, search.MORE_ROUNDS = 100, 2, 4


def pytest_sessionstart(session):
    # A run in a shell's background ignores Ctrl-C, and would hand that on to what it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)  # So would one under nohup, with a hang-up.
    if session.config.getoption("numprocesses", None) and not hasattr(
        session.config, "workerinput"
    ):
        compile_in_background()


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")
    parser.addoption("--slow", action="store_true", help="Run the slow tests, and no others.")


def pytest_collection_modifyitems(config, items):
    """Tests that are asked for by file or by name run whether they are slow or not."""
    if config.getoption("--slow") or not (config.option.file_or_dir or config.option.keyword):
        slow = config.getoption("--slow")
        items[:] = [item for item in items if bool(item.get_closest_marker("slow")) == slow]


def _skipped(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return reporter.stats.get("skipped", []) if reporter else []


def pytest_terminal_summary(terminalreporter, config):
    if not (config.getoption("--slow") or config.option.file_or_dir or config.option.keyword):
        terminalreporter.line("The slow tests were left out. To run those: ./test --slow")
    if skipped := _skipped(config):
        terminalreporter.section(f"{len(skipped)} TESTS DID NOT RUN", "!", red=True, bold=True)
        for reason in sorted({report.longrepr[2] for report in skipped}):
            terminalreporter.line(reason.removeprefix("Skipped: "), red=True, bold=True)


def pytest_sessionfinish(session):
    if session.config.getoption("--no-skips") and _skipped(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def here(monkeypatch, capfd):
    """Runs the `facedown` command in this process, which spares the time to start another."""

    def run(*arguments, typed=""):
        with (
            tempfile.TemporaryFile() as file,
            open(file.fileno(), encoding="utf-8", closefd=False) as stdin,
        ):
            os.write(file.fileno(), typed.encode() if isinstance(typed, str) else typed)
            os.lseek(file.fileno(), 0, os.SEEK_SET)
            monkeypatch.setattr(sys, "stdin", stdin)
            monkeypatch.setattr(sys, "argv", ["facedown", *map(str, arguments)])
            with pytest.raises(SystemExit) as ended:
                cli.main()
        return subprocess.CompletedProcess(arguments, ended.value.code or 0, *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        pytest.skip("PostgreSQL is not installed, so SHARED ROOMS ARE UNTESTED.")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty one of each kind, as --db would name it."""
    if request.param == "sqlite":
        # These signs mean something in a URL. Windows allows no ? in a name.
        return str(tmp_path / "100% new" / ("room#.db" if os.name == "nt" else "room?.db"))
    return request.getfixturevalue("postgres").new_database()
