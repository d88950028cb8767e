"""The rules in force at a table of Pickle, in a line each."""

from facedown.core.contract.lesson import Reminder
from facedown.core.options import Options
from facedown.core.text.words import a_rank


def in_force(options: Options) -> list[Reminder]:
    """House rules come first, as they are what a guest doesn't know."""
    return [*_powers(options), *_other_house_rules(options), *_usual(options)]


def _powers(options: Options) -> list[Reminder]:
    ten = "A 10 still goes." if options["ten_on_low"] else "Not even a 10 goes on it."
    powers = {
        "low_card": ("says go low", f"The next play must be the same or lower. {ten}"),
        "skip_card": ("skips", "Each one passes over a player."),
        "invisible_card": ("is invisible", "Goes on anything, and keeps the value beneath it."),
        "reverse_card": ("reverses", "Each one reverses the direction of play."),
    }
    return [
        Reminder(f"{a_rank(rank).capitalize()} {power}", text, (f"{rank}D",), house=True)
        for name, (power, text) in powers.items()
        if (rank := options[name])
    ]


def _other_house_rules(options: Options) -> list[Reminder]:
    size = options["hand_size"]
    rules = (
        (size != 5, f"A hand of {size}", f"You draw up to {size} cards."),
        (options["free_pickup"], "Free pickup", "You may take the pile although you could play."),
        (options["opener"] == "lowest-card", "Lowest leads", "Whoever has the lowest card begins."),
        (options["finish"] == "last-loses", "Last one loses", "Play goes on until one is left."),
    )
    return [Reminder(title, text, house=True) for used, title, text in rules if used]


def _usual(options: Options) -> list[Reminder]:
    where = "in a row on top of" if options["four_of_a_kind"] == "on-top" else "anywhere in"
    joker = "Goes on anything, keeps the value beneath it, and reverses play."
    return [
        Reminder(
            "Match it or beat it",
            "3 is lowest, and ace highest. If nothing goes, pick up the pile.",
            ("3C", "KH", "AS"),
        ),
        Reminder("A 2 starts again", "Goes on anything, and anything can follow.", ("2H",)),
        Reminder("A 10 clears the pile", "It needn't beat the pile, and you go again.", ("10S",)),
        Reminder(
            "Four of a kind",
            f"Four {where} the pile clear it, and you go again.",
            ("6C", "6D", "6S", "6H"),
        ),
        *([Reminder("A joker", joker, ("JK",))] if options["jokers"] else []),
    ]
