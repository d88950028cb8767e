DAY = "sessions/2026-12-25"


async def script(ask):
    at = f"groups/{(await ask('groups', body={'names': ['Ann', 'Bill', 'Cy']}))['id']}"
    await ask(f"{at}/details", body={"title": " Rose  Wing ", "language": "cy"})
    opened = await ask(
        "tables", body={"game": "lucky-o-group", "name": "Dealer", "options": {"people": 2}}
    )
    table, token = f"tables/{opened['code']}", opened["token"]
    await ask(f"{table}/roster", token, {"names": ["#2", "#1"]})
    now = await ask(f"{table}/start", token, {})
    for move in ("pass", "leave 0", "finish"):
        now = await ask(f"{table}/moves", token, {"move": move, "decision": now["decision"]})
    finished = {"game_id": now["game_id"]}
    for _ in range(2):
        group = await ask(f"{at}/{DAY}/games", body=finished)
    ((played,),) = (session["games"] for session in group["sessions"])
    assert [(p["person"], p["passes"], p["left"]) for p in played["parts"]] == [
        (2, 1, True),
        (1, 0, False),
    ]
    await ask(f"{at}/{DAY}", body={"came": [3], "note": "BILL left early, and Billy stayed."})
    await ask(f"{at}/sessions/2026-13-01", body={"came": [3]}, refusal="malformed")
    await ask(f"{at}/people/1", body={"name": "cy"}, refusal="bad_name")
    await ask(f"{at}/people/9", body={"name": "Di"}, refusal="no_such_person")
    await ask(f"{at}/people/1", body={"name": "Anne", "language": "de"})
    group = await ask(f"{at}/people/2/delete", body={})
    (session,) = group["sessions"]
    assert (group["title"], group["names"]) == ("Rose Wing", ["Anne", "Cy"])
    assert (session["present"], session["note"]) == ([1, 3], "… left early, and Billy stayed.")

    copy = await ask("records/group", body=group | {"kind": "facedown-group"})
    assert copy["id"] != group["id"]
    assert copy | {"id": ""} == group | {"id": ""}
    damaged = group | {"kind": "facedown-group", "people": group["people"][:1]}
    for saved in (group, damaged, damaged | {"format": 2}):
        await ask("records/group", body=saved, refusal="bad_record")
    assert (await ask(f"{at}/{DAY}/delete", body={}))["sessions"] == []

    await ask(f"{table}/erase", token, {})
    await ask(f"games/{finished['game_id']}/erase", body={})
    await ask(table, token, refusal="no_such_table")
    await ask(f"{at}/{DAY}/games", body=finished, refusal="no_such_record")
    for answer in ask.answers:
        answer.pop("id", None)
        answer.pop("sessions", None)  # A game's id there is by chance.
