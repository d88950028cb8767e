"""The rivals that a player climbs past. The page has the same list, in `ladder/next-rival.js`."""

# For each game, the name of the rival that plays at each level, weakest first.
LADDERS = {
    "pickle": {
        "pip": "Pip",
        "button": "Button",
        "blaze": "Blaze",
        "rusty": "Rusty",
        "olive": "Olive",
        "beatrix": "Beatrix",
        "pearl": "Pearl",
        "expert": "Gherkin",
    }
}

_LEVELS = {name.lower(): level for ladder in LADDERS.values() for level, name in ladder.items()}


def level_named(name: str) -> str:
    """A rival's level. That is its own name, but Gherkin is the expert."""
    return _LEVELS.get(name, name)
