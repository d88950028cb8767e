import pytest
from hypothesis import HealthCheck, settings

from facedown.games.advising import compile_in_background
from facedown.games.pickle import search
from tests.support.server import QUICK, Server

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
def _brief_search():
    """Here Pickle's expert does a fiftieth of its work. In servers and commands it does it all."""
    search.ROUND, search.ROUNDS, search.SET_UP_ROUNDS = 3000, 4, 30


def pytest_sessionstart(session):
    if session.config.getoption("numprocesses", None) and not hasattr(
        session.config, "workerinput"
    ):
        compile_in_background()


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def _skipped(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return reporter.stats.get("skipped", []) if reporter else []


def pytest_terminal_summary(terminalreporter, config):
    if skipped := _skipped(config):
        terminalreporter.section(f"{len(skipped)} TESTS DID NOT RUN", "!", red=True, bold=True)
        for reason in sorted({report.longrepr[2] for report in skipped}):
            terminalreporter.line(reason.removeprefix("Skipped: "), red=True, bold=True)


def pytest_sessionfinish(session):
    if session.config.getoption("--no-skips") and _skipped(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
