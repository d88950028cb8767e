async def script(ask):
    trade = "up 8H 8S AS"
    await ask("lesson", body={"game": "pickle"})
    await ask("lesson", body={"game": "pickle", "made": [trade], "moves": ["play 3C"]})
    await ask("lesson", body={"game": "pickle", "moves": ["play 3C"]}, refusal="illegal_move")
    await ask("lesson", body={"game": "pickle", "made": [7]}, refusal="malformed")
    await ask("lesson", body={"game": "color-group"}, refusal="not_found")
    await ask("lesson", body={"game": "snap"}, refusal="no_such_game")
    await ask("crib", body={"game": "pickle", "options": {"preset": "palace"}})
    await ask("crib", body={"game": "lucky-o"})
    await ask("crib", body={"game": "pickle", "options": {"low_card": "2"}}, refusal="bad_settings")
