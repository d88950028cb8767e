from . import BEN, CY, TABLET


async def script(ask):
    await ask("tables", body={"game": "snap", "name": "Ada"}, refusal="bad_settings")
    await ask("tables", body={"game": "pickle", "name": 7}, refusal="malformed")
    await ask("tables/BBBBBB", refusal="no_such_table")
    await ask("nothing", refusal="not_found")
    opened = await ask("tables", body={"game": "pickle", "name": "Ada", "players": 4})
    at, ada = f"tables/{opened['code']}", opened["token"]
    for name, token in (("Ben", BEN), ("ben", CY)):
        await ask(f"{at}/seats", body={"name": name, "token": token})
    await ask(f"{at}/seats", body={"name": "Di", "token": "short"}, refusal="malformed")
    await ask(f"{at}/bots", body={}, refusal="no_token")
    await ask(f"{at}/bots", BEN, {}, refusal="not_host")
    await ask(at, TABLET, refusal="bad_token")
    await ask(f"{at}/bots", ada, {"level": "easy"})
    await ask(f"{at}/setup", ada, {"order": [100, 0, "200"]}, refusal="malformed")
    await ask(f"{at}/setup", ada, {"options": {"preset": "palace"}, "players": 5})
    await ask(f"{at}/timer", ada, {"seconds": 1}, refusal="bad_settings")
    await ask(f"{at}/timer", ada, {"seconds": 600})
    await ask(f"{at}/coach", ada, {"allowed": True})
    await ask(f"{at}/moves", ada, {"move": "pickup", "decision": 0}, refusal="not_started")
    await ask(f"{at}/reactions", BEN, {"reaction": "Ouch!"})
    await ask(f"{at}/reactions", BEN, {"reaction": "Ouch!"}, refusal="too_many")
    await ask(f"{at}/invitation")
    ticket = (await ask(f"{at}/tickets", BEN, {}))["ticket"]
    await ask(f"{at}/claims", body={"ticket": ticket, "token": TABLET})
    await ask(f"{at}/claims", body={"ticket": ticket}, refusal="bad_ticket")
    await ask(f"{at}/sign-out", TABLET, {})
    await ask(f"{at}/people/100/requests", body={"token": TABLET})
    asker = (await ask(at, TABLET))["table"]["waiting"][0]["id"]
    await ask(f"{at}/people/{asker}/give-seat", ada, {})
    await ask(f"{at}/people/ben/remove", ada, {}, refusal="malformed")
    await ask(f"{at}/people/200/remove", ada, {"keep_out": True})
    await ask(f"{at}/seats", body={"name": "Cy", "token": CY}, refusal="kept_out")
    await ask(f"{at}/readmit", ada, {})
    await ask(f"{at}/lock", ada, {"locked": True})
    await ask(f"{at}/seats", body={"name": "Cy"}, refusal="table_locked")
    await ask(f"{at}/people/100/stand-in", TABLET, {})
    await ask(f"{at}/return", TABLET, {})
    await ask(f"{at}/people/100/host", ada, {})
    await ask(f"{at}/leave", ada, {})
    await ask(at, ada, refusal="bad_token")
