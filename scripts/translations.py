"""Bring the catalogs up to date with the page: `python -m scripts.translations [NEW_LANGUAGE]`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from facedown.server.page import WEB

FOLDER = WEB / "languages"
# What the room or the transport may say to a group's dealer. The page looks these up as they come.
REFUSALS = (
    "Please give a name.",
    "A name can have 40 characters at the most.",
    "Somebody else in the group has that name.",
    "No group has that link. Check that all of it was copied.",
    "That group's names are not on this device.",
    "No table has that code. It may have expired.",
    "That saved group is damaged.",
    "That file is from a newer Facedown.",
    "This group's record is full. Start a new group.",
    "The room isn't answering. Is it still running?",
    "The room isn't answering. Still trying…",
    "Reconnecting…",
    "That move came too late: the table had moved on.",
)


def template() -> Catalog:
    found = Catalog(project="Facedown")
    keywords = {"t": (1,), "tn": (1, 2)}
    options = {"**.js": {"parse_template_string": "true", "jsx": False}}
    scripts = WEB / "js", [("**.js", "javascript")], options, keywords, ["Translators:"]
    for file, _, text, comments, _ in extract_from_dir(*scripts):
        found.add(text, locations=[(Path(file).as_posix(), 0)], auto_comments=comments)
    for text in REFUSALS:
        found.add(text)
    return found


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source)


def write(catalog: Catalog) -> None:
    with (FOLDER / f"{catalog.locale}.po").open("wb") as target:
        write_po(
            target, catalog, width=0, sort_by_file=True, include_lineno=False, ignore_obsolete=True
        )


def main(*new: str) -> None:
    catalogs = [*map(read, sorted(FOLDER.glob("*.po")))]
    for catalog in catalogs + [Catalog(tag, project="Facedown", fuzzy=False) for tag in new]:
        catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(catalog)
        forms = ((m.string or [""]) if m.pluralizable else [m.string] for m in catalog if m.id)
        missing = sum(not all(each) for each in forms)
        print(f"{catalog.locale}: {len(catalog)} sentences, {missing} to translate")


if __name__ == "__main__":
    main(*sys.argv[1:])
