"""A group's record and its languages, on the page."""

import csv
import io
import re
from pathlib import Path

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from scripts.translations import template

from .steps import button, kept_by, start_a_group
from .test_group import TABLET

# Words that are not between the pseudo-language's brackets, and boxes that their words overflow.
UNTRANSLATED = """() => {
  const root = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const labels = [...root.querySelectorAll("[aria-label], [placeholder]")].map((each) => each.ariaLabel ?? each.placeholder);
  let words = [root.innerText, ...labels].join(" ");
  for (let before; before !== words; ) [before, words] = [words, words.replace(/⟦[^⟦⟧]*⟧/g, " ")];
  const clipped = [...root.querySelectorAll("button, .button, h1, h2, p, th")].filter((each) => {
    const { right, width } = each.getBoundingClientRect();
    const spills = each.scrollWidth > each.clientWidth + 2 || (each.matches("button") && each.scrollHeight > each.clientHeight + 4);
    return width && !each.closest(".scrolls") && (spills || right > innerWidth);
  });
  return [words.match(/[A-Za-z][\\p{L}]+/gu) ?? [], clipped.map((each) => each.textContent)];
}"""
OWN_NAMES = {
    "English",
    "Cymraeg",
    "Deutsch",
    "Español",
    "Français",
    "Nederlands",
    "Dezember",
    "und",
}


def make_group(server, names, **details):
    group = server.http.post("/api/groups", json={"names": names}).json()["id"]
    server.http.post(f"/api/groups/{group}/details", json=details).raise_for_status()
    return group


def finish(page):
    for name in ("More", "Finish the game now", "Finish"):
        button(page, name).click()
    page.wait_for_selector(".results")


def download(page, name):
    with page.expect_download() as saving:
        button(page, name).click()
    return Path(saving.value.path())


@pytest.mark.slow
def test_a_session_is_written_up_carried_to_another_tablet_and_deleted(server, visit):
    page = start_a_group(visit(server.url, size=TABLET), "Xerxes\nZoë")
    button(page, "Red").click()
    finish(page)
    group = page.url
    page.get_by_role("link", name="This session's record").click()
    page.get_by_label("Note").fill("=Xerxes sang, twice.")
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    page.goto(f"{group}/people")
    button(page, "Change: Zoë").click()
    page.get_by_label("Name", exact=True).fill("June 2")
    button(page, "Save").click()
    button(page, "Change: June 2").wait_for()
    saved = download(page, "Save the group as a file")

    other = visit(f"{server.url}/#/group")
    other.locator("input[type=file]").set_input_files(saved)
    other.get_by_role("link", name="Past sessions").click()
    sheet = download(other, "Download attendance (CSV)").read_text(encoding="utf-8-sig")
    assert [row[1:] for row in csv.reader(io.StringIO(sheet))][1:] == [
        ["Xerxes", "Color Game", "1", "", "'=Xerxes sang, twice."],
        ["June 2\u00a0", "Color Game", "0", "", "'=Xerxes sang, twice."],
    ]

    assert "Xerxes" in kept_by(page)
    button(page, "Change: Xerxes").click()
    button(page, "Delete").click()
    button(page, "Delete").last.click()
    expect(page.locator(".people li")).to_have_count(1)
    assert "Xerxes" not in kept_by(page)


def test_a_switch_answers_after_a_dialog_and_one_person_is_asked_in_german(server, visit):
    page = start_a_group(visit(server.url, size=TABLET), "Ann\nUte")
    at = f"/api/groups/{page.url.rpartition('/')[2]}/people/2"
    server.http.post(at, json={"name": "Ute", "language": "de"})
    loaded = []
    page.on("request", lambda asked: loaded.extend(re.findall(r"\w+\.po$", asked.url)))
    page.reload()
    button(page, "People").click()
    page.keyboard.press("Escape")
    expect(page.locator("main")).to_be_focused()
    page.keyboard.press("Space")
    button(page, "Next: Ute").wait_for()
    page.keyboard.press("Enter")
    expect(page.locator(".words[lang=de] p")).to_have_text(re.compile("rot oder schwarz", re.I))
    assert (loaded, button(page, "Pass").count()) == (["de.po"], 1)


def pseudo_language():
    """Each sentence is bracketed, and a third longer."""

    def long(text):
        return text if text == "JQKA" else f"⟦{text}{' ēē' * (len(text) // 10)}⟧"

    catalog, file = template(), io.BytesIO()
    for each in filter(lambda message: message.id, catalog):
        each.string = tuple(map(long, each.id)) if each.pluralizable else long(each.id)
    write_po(file, catalog)
    return file.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize("size", [TABLET, {"width": 360, "height": 740}], ids=["tablet", "phone"])
def test_nothing_is_untranslated_or_clipped_in_a_long_language(server, visit, size):
    page, catalog = visit("about:blank", size=size), pseudo_language()
    page.clock.set_fixed_time("2026-12-25T12:00")
    page.route("**/de.po", lambda route: route.fulfill(body=catalog))
    page.goto(f"{server.url}/#/group")
    page.get_by_label("Who is playing?").fill("Zoë\nÉa")
    assert "dealer" in page.evaluate(UNTRANSLATED)[0]
    page.get_by_label("Language").select_option("de")
    found = []

    def look(ready):
        page.wait_for_selector(ready)
        words, clipped = page.evaluate(UNTRANSLATED)
        found.extend((ready, each) for each in {*words, *clipped} - OWN_NAMES - {"Zoë"})

    def press(name):
        page.get_by_role("button", name=re.compile(f"^⟦{name}( ēē)*⟧$")).last.click()

    for game in range(4):
        page.get_by_role("radio").nth(game).check()
        look("[lang=de] .game-choice")
        press("Start the game")
        look(".answer")
        page.locator(".answer").first.click()
        if game == 3:
            expect(page.locator("h1")).to_have_text("Éa")
            page.locator(".answer").first.click()
        look(".onward")
        press("People")
        look("dialog[open] .people")
        page.keyboard.press("Escape")
        press("More")
        look("dialog[open] .bookmark")
        press("Finish the game now")
        press("Finish")
        look(".results")
        press("Play again")
    group = page.url
    for part, ready in (
        ("records", ".record .people"),
        ("records/2026-12-25", ".record textarea"),
        ("records/2026-12", ".scrolls"),
        ("people", ".record .people"),
        ("people/1", ".of-person"),
        ("certificate/1", ".certificate"),
    ):
        page.goto(f"{group}/{part}")
        look(ready)
    assert found == []
