async def script(ask):
    host = await ask("tables", body={"game": "lucky-o", "name": "Ada"})
    table, token = f"tables/{host['code']}", host["token"]
    await ask(f"{table}/setup", token, {"mode": "all"}, refusal="malformed")
    await ask(f"{table}/setup", token, {"mode": "together"})
    guest = (await ask(f"{table}/seats", body={"name": "Ben"}))["token"]
    await ask(f"{table}/name", guest, {"name": "Ada"})
    await ask(f"{table}/evening", guest, {"games": []}, refusal="not_host")
    await ask(f"{table}/evening", token, {"games": ["color-group"]}, refusal="bad_settings")
    await ask(f"{table}/evening", token, {"games": ["color-game"]})
    await ask(f"{table}/evening/next", token, {"number": 2}, refusal="not_allowed")
    await ask(f"{table}/evening/next", token, {"number": 1})
    await ask(f"{table}/moves", guest, {"move": "red", "decision": 0})
    await ask(f"{table}/go-on", token, {"number": 2})
    await ask(f"{table}/pause", token, {"paused": True})
    await ask(f"{table}/go-on", token, {"number": 1}, refusal="not_allowed")
