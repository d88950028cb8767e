"""Nothing that a room keeps can grow for ever, and a game that has begun can always end."""

from collections import Counter

import pytest

from facedown.room.host.log import Finished
from facedown.room.storage.database_log import DatabaseLog
from facedown.room.table import commands
from facedown.room.table.refusal import Refusal
from tests.support.loops import in_a_loop

from .test_presence import Table
from .test_store import store_at


@in_a_loop
async def test_a_server_counts_its_own_writes_toward_the_cap(tmp_path, caplog):
    log = DatabaseLog(store_at(str(tmp_path / "room.db")), Counter(), shared=False)
    log.store.remember("cap", "1")
    log.caps.refresh(always=False)
    for letter in "ab":
        await log.add_record(Finished(letter * 32, "pickle", " " * 600_000))
    with pytest.raises(Refusal, match="no space for more shared reviews"):
        await log.add_record(Finished("c" * 32, "pickle", "{}"))
    assert "shared reviews take 1 MB" in caplog.text
    assert await log.save_group("g", '["Ann"]', None)
    await log.close()


@in_a_loop
async def test_a_table_whose_log_is_at_its_end_lets_its_game_finish(monkeypatch):
    monkeypatch.setattr(commands, "LAST_DEAL", 3)
    monkeypatch.setattr(commands, "LAST_CHANGE", 4)
    table = await Table().open()
    now = await table.ask("start", "Ada")
    await table.ask("lock", "Ada", locked=True)
    assert "Open a new one" in (await table.ask("lock", "Ada", locked=False))["error"]["message"]
    await table.ask(f"people/{now['table']['seats'][1]['id']}/stand-in", "Ada")
    while now["legal"]:
        await table.ask("moves", "Ada", move="red", decision=now["decision"])
        await table.skip(1)
        now = await table.look("Ada")
    assert now["over"]
    assert "Open a new one" in (await table.ask("start", "Ada"))["error"]["message"]
