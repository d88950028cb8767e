import json

from tests.analysis.playing import played


async def script(ask):
    day = {"day": "2026-12-25"}
    first = await ask("puzzles", body=day)
    await ask("puzzles", body=day | {"moves": [first["best"]]})
    await ask("puzzles", body=day | {"moves": ["flip 1"]}, refusal="illegal_move")
    await ask("puzzles", body={"day": "20261225"}, refusal="malformed")
    record = json.loads(played("color-game", "random", 1, 1).record().to_json())
    await ask("records/try?frame=3&move=red", body=record)
    await ask("records/try?frame=3&move=green", body=record, refusal="illegal_move")
