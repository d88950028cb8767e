"""Bots play as fast as the people at their table like."""

import pytest

from facedown.games import find
from tests.support.in_memory import Tab
from tests.support.loops import in_a_loop
from tests.support.solo import Solo


async def pause_of_next_bot(ada):
    """As a multiple of the game's own pause after the latest events."""
    now, steps = await ada.get(), 0
    usual = find("color-game").pause_after(event["kind"] for event in now["events"])
    while (await ada.get())["version"] == now["version"]:
        await ada.tab.clock.skip(0.05 * usual)
        steps += 1
    return pytest.approx(steps * 0.05, abs=0.06)


@pytest.mark.parametrize(("speed", "pause"), [("slow", 1.75), ("normal", 1), ("fast", 0.35)])
@in_a_loop
async def test_a_choice_of_speed_outlives_a_restart(speed, pause):
    ada = await Solo().open("color-game", 2)
    await ada.post("bot-speed", speed=speed)
    await ada.post("start")
    ada.tab = Tab(ada.tab.store, pace=1)
    await ada.tab.binding.watch(1, ada.code, ada.token)
    await ada.move()
    assert await pause_of_next_bot(ada) == pause


@in_a_loop
async def test_bots_suit_whoever_likes_them_slowest():
    ada = await Solo().open("color-game", 3, pace=1)
    await ada.tab.binding.watch(1, ada.code, ada.token)
    await ada.post("bots")
    await ada.post("seats", name="Ben")
    chosen = await ada.post("bot-speed", speed="fast")
    assert (await ada.post("bot-speed", speed="fast"))["version"] == chosen["version"]
    assert "slow|normal|fast" in (await ada.post("bot-speed", speed="warp"))["error"]["message"]
    await ada.post("start")
    await ada.move()
    assert await pause_of_next_bot(ada) == 1
