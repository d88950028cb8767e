"""A group's record: who keeps theirs, and that a deleted name is gone from the disk."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from facedown.room.table.model import digest
from tests.support.server import QUICK, Server


def post(server, path, **body):
    return server.http.post(f"/api/groups{path}", json=body).raise_for_status().json()


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.db.parent.glob(f"{server.db.name}*"))


@pytest.mark.parametrize("whole", [False, True])
def test_a_deleted_name_is_nowhere_in_the_database_files(tmp_path, whole):
    with Server(tmp_path, *QUICK) as server:
        at = "/" + post(server, "", names=["Ann", "Xerxes"])["id"]
        for day in range(10, 29):
            post(server, f"{at}/sessions/2026-12-{day}", came=[1, 2], note="Xerxes sang. " * 99)
        assert b"Xerxes" in on_disk(server)
        post(server, at, names=[]) if whole else post(server, f"{at}/people/2/delete")
        assert b"Xerxes" not in on_disk(server)


def test_a_record_follows_a_person_off_the_list_and_through_a_new_spelling(server):
    at = "/" + post(server, "", names=["Ann", "Bil"])["id"]
    post(server, f"{at}/sessions/2026-12-01", came=[1, 2])
    group = post(server, at, names=["Ann", "Bill"])
    assert [(p["id"], p["listed"]) for p in group["people"]] == [(1, True), (3, True), (2, False)]
    post(server, f"{at}/sessions/2026-12-08", came=[3])
    group = post(server, f"{at}/people/2", name="Bill")
    assert [each["present"] for each in group["sessions"]] == [[1, 2], [2]]
    assert (group["names"], len(group["people"])) == (["Ann", "Bill"], 2)


def test_two_devices_do_not_undo_each_other(server):
    at = "/" + post(server, "", names=[f"P{n}" for n in range(12)])["id"] + "/sessions/2026-12-01"
    with ThreadPoolExecutor(6) as devices:
        list(devices.map(lambda person: post(server, at, came=[person]), range(1, 13)))
    assert post(server, at)["sessions"][0]["present"] == list(range(1, 13))


def test_a_list_that_an_earlier_release_stored_is_a_group(server):
    made = post(server, "", names=["Ann"])["id"]
    row = json.dumps(["Zoë"]), digest(made)
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE groups SET names = ? WHERE id = ?", row)
    group = post(server, f"/{made}/sessions/2026-12-01", came=[1])
    assert (group["names"], group["sessions"][0]["present"]) == (["Zoë"], [1])


def test_deleting_a_name_from_the_notes_spares_a_longer_one_that_holds_it(server):
    at = "/" + post(server, "", names=["Ann", "Ann 2", "Mary Ann"])["id"]
    post(server, f"{at}/sessions/2026-12-01", note="Ann sat with Ann 2 and Mary Ann.")
    (session,) = post(server, f"{at}/people/1/delete")["sessions"]
    assert session["note"] == "… sat with Ann 2 and Mary Ann."


def test_a_saved_group_with_only_former_members_opens(server):
    at = "/" + post(server, "", names=["Ann"])["id"]
    post(server, f"{at}/sessions/2026-12-01", came=[1])
    post(server, at, names=["Bill"])
    saved = post(server, f"{at}/people/2/delete") | {"kind": "facedown-group"}
    copy = server.http.post("/api/records/group", json=saved).raise_for_status().json()
    assert (copy["people"], copy["sessions"]) == (saved["people"], saved["sessions"])
