from . import DAY


async def script(ask):
    opened = await ask("tables", body={"game": "right-or-wrong", "name": "Ada"})
    at, ada = f"tables/{opened['code']}", opened["token"]
    now = await ask(f"{at}/start", ada, {"day": DAY})
    await ask(f"{at}/start", ada, {}, refusal="already_started")
    await ask(f"{at}/moves", ada, {"move": "above 9", "decision": 0}, refusal="illegal_move")
    await ask(f"{at}/moves", ada, {"move": "above 1", "decision": 4}, refusal="wrong_decision")
    await ask(f"{at}/draft", ada, {"moves": ["sideways"], "decision": 0}, refusal="illegal_move")
    await ask(f"{at}/draft", ada, {"moves": ["above 1"], "decision": 0})
    await ask(f"{at}/record", refusal="no_such_record")
    await ask(f"{at}/scene", ada)
    await ask(f"{at}/bot-speed", ada, {"speed": "fast"})
    await ask(f"{at}/take-back", ada, {"decision": 0}, refusal="not_allowed")
    await ask(f"{at}/moves", ada, {"move": "above 1", "decision": 0})
    for _ in ("once", "again"):
        now = await ask(f"{at}/take-back", ada, {"decision": 1})
    while not now["over"]:
        best = (await ask(f"{at}/advice", ada))["advice"][0]["move"]
        for _ in ("once", "again"):
            answer = await ask(f"{at}/moves", ada, {"move": best, "decision": now["decision"]})
        now = answer
    await ask(f"{at}/events?after=3")
    await ask(f"{at}/events?after=-1", refusal="malformed")
    await ask(f"games/{now['game_id']}/record")
    record = await ask(f"{at}/record")
    for study in ("result?seat=0", "replay", "review"):
        await ask(f"records/{study}", body=record)
    await ask("records/result?seat=5", body=record, refusal="bad_record")
    shared = await ask("records/share", body=record)
    await ask(f"games/{shared['game_id']}/record")
    await ask(f"{at}/end", ada, {})
    await ask("daily/expert", body={"game": "pickle", "day": DAY})
    await ask("daily/expert", body={"game": "lucky-o", "day": DAY}, refusal="bad_settings")
