"""The translations keep up with the page. `python -m scripts.translations` adds what they lack."""

import re

import pytest
from babel.messages import Message

from facedown.room.table.names import LONGEST_NAME
from facedown.server.page import WEB
from scripts.translations import FOLDER, REFUSALS, read, template

FILES = sorted(FOLDER.glob("*.po"))
each_catalog = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def fields(text: str) -> set[str]:
    return set(re.findall(r"{[^{}]*}|[{}]", text))


def fault(message: Message, plurals: int) -> str | None:
    if message.pluralizable:
        english, forms, count, optional = message.id[1], message.string, plurals, {"{n}"}
    else:
        english, forms, count, optional = message.id, [message.string], 1, set()
    if message.fuzzy:
        return "fuzzy"
    if not all(form.strip() for form in forms):
        return "empty"
    if len(forms) != count:
        return "forms"
    if any(fields(form) - optional != fields(english) - optional for form in forms):
        return "fields"
    return None


@each_catalog
def test_a_catalog_has_exactly_the_sentences_of_the_page(file):
    assert {each.id for each in read(file) if each.id} == {
        each.id for each in template() if each.id
    }


@each_catalog
def test_every_sentence_is_translated_with_its_fields(file):
    catalog = read(file)
    faults = {each.id: fault(each, catalog.num_plurals) for each in catalog if each.id}
    assert {english: why for english, why in faults.items() if why} == {}


@each_catalog
def test_plurals_have_as_many_forms_as_the_header_says(file):
    # Babel pads and trims the forms as it reads, and the page doesn't, so count them in the text.
    text = file.read_text(encoding="utf-8")
    count = int(re.search(r"nplurals=(\d+)", text)[1])
    for entry in text.split("\n\n"):
        if "\nmsgid_plural " in entry:
            assert re.findall(r"^msgstr\[(\d+)]", entry, re.M) == [*map(str, range(count))], entry


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (Message("Hello, {name}.", "Hola, {name}."), None),
        (Message("Hello, {name}.", "Hola, {nombre}."), "fields"),
        (Message("Hello, {name}.", "Hola."), "fields"),
        (Message("Hello.", "Hola, {name."), "fields"),
        (Message("Hello.", ""), "empty"),
        (Message("Hello.", "Hola.", flags=["fuzzy"]), "fuzzy"),
        (Message(("{n} card", "{n} cards"), ("Una carta", "{n} cartas")), None),
        (Message(("{n} card", "{n} cards"), ("{n} carta", "")), "empty"),
        (Message(("{n} card", "{n} cards"), ("{n} carta",)), "forms"),
    ],
)
def test_a_faulty_translation_is_noticed(message, why):
    assert fault(message, 2) == why


def test_the_page_offers_exactly_the_languages_that_have_a_catalog():
    source = (WEB / "js" / "languages.js").read_text(encoding="utf-8")
    listed = re.search(r"LANGUAGES = {(.*?)}", source, re.S)[1]
    offered = set(re.findall(r'^\s*"?([\w-]+)"?:', listed, re.M))
    assert offered - {"en"} == {file.stem for file in FILES}


def test_every_refusal_is_one_that_the_source_gives():
    files = [*WEB.parent.rglob("*.py"), *(WEB / "js").rglob("*.js")]
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    source = source.replace("{LONGEST_NAME}", str(LONGEST_NAME))
    assert [text for text in REFUSALS if text not in source] == []
