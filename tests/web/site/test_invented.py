"""A game that the site was built with, from somebody's own file."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.invented import write_game
from tests.web.steps import button

pytestmark = pytest.mark.slow


def test_it_plays_offline_with_bots_and_hints_and_outlasts_a_reload(offline):
    button(offline, "Play Go Fish").click()
    button(offline, "Hint").click()
    expect(offline.locator("main")).to_contain_text("playing on at random", timeout=30_000)
    offline.locator(".plain-hand .playable").last.click()
    offline.locator("button[data-move^=ask]").first.click()
    expect(offline.locator(".plain-hand .lifted")).to_have_count(0)
    expect(offline.locator(".plain-hand .playable").first).to_be_visible(timeout=30_000)
    held = offline.locator(".plain-hand").aria_snapshot()
    offline.reload()
    expect(offline.locator(".plain-hand .playable").first).to_be_visible(timeout=30_000)
    assert offline.locator(".plain-hand").aria_snapshot() == held


@pytest.mark.usefixtures("built")
def test_one_that_a_browser_can_not_load_stops_the_build(tmp_path, pytestconfig):
    file = write_game(tmp_path, declare="import numpy")
    command = [sys.executable, "-m", "scripts.site", tmp_path / "site", "--game", file]
    done = subprocess.run(
        command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False
    )
    assert done.stderr.startswith("Can't load shed.py, line 13: ModuleNotFoundError")
    assert not (tmp_path / "site").exists()
