"""The rules in force, in brief."""

import pytest

from facedown.games import find
from facedown.games.pickle.house import OPTIONS

PICKLE = find("pickle")


def crib(**options):
    return PICKLE.parts.crib(PICKLE.settle(None, options)[1])


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_every_option_shows(option):
    others = {"low_card": "7"} if option.name == "ten_on_low" else {}
    values = option.choices or option.limits or (True, False)
    changed = next(value for value in values if value != option.default)
    new = set(crib(**others, **{option.name: changed})) - set(crib(**others))
    assert [rule.house for rule in new] == [option.house]


def test_house_rules_come_first_with_their_cards():
    assert not any(rule.house for rule in crib())
    low, skip, *_ = crib(preset="palace")
    assert [(rule.title, rule.cards) for rule in (low, skip)] == [
        ("A 7 says go low", ("7D",)),
        ("An 8 skips", ("8D",)),
    ]
