"""Lists of names, as they really come. The fixture's answers are model-labelled."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .steps import bare_page, button

FIXTURE = Path(__file__).parents[1] / "fixtures/pasted-names.jsonl"
CASES = [json.loads(line) for line in FIXTURE.read_text("utf-8").split("\n") if line]

READ = """async (cases) => {
  const { NameList } = await import("/js/names/control.js");
  return cases.map(({ text, saved = [] }) => {
    const { names, problem, found } = new NameList(saved, () => {}, text);
    const others = [...found.leftOut, ...found.notes].map((item) => item.text);
    return { names, problem, others };
  });
}"""
SHEET = (
    "Rosewood House\nRoom\tResident\tNext of kin\n"
    "1\tMargaret Hill\tSue Hill\n2\tArthur Jones\tTom Jones\n3\t\tJoan Price\nTotal\t3\t"
)


def read(page, texts, saved=()):
    return page.evaluate(READ, [{"text": text, "saved": list(saved)} for text in texts])


def people(page):
    return expect(page.locator(".attendance li"))


def test_every_form_of_a_list_gives_the_right_people(server, visit):
    page = bare_page(server, visit)
    found = dict(zip((case["about"] for case in CASES), page.evaluate(READ, CASES), strict=True))
    assert {about: each["names"] for about, each in found.items()} == {
        case["about"]: case["names"] for case in CASES
    }
    windows = [case | {"text": case["text"].replace("\n", "\r\n") + "\r\n"} for case in CASES]
    assert [each["names"] for each in page.evaluate(READ, windows)] == [c["names"] for c in CASES]


@pytest.mark.slow
def test_a_name_put_on_any_line_of_any_list_is_shown(server, visit):
    texts = []
    for case in CASES:
        lines = case["text"].split("\n")
        if '"' not in case["text"]:  # Within quotes, it would be part of another cell.
            texts += ["\n".join([*lines[:n], "Xiomara", *lines[n:]]) for n in range(len(lines) + 1)]
    found = read(bare_page(server, visit), texts)
    shown = [" ".join(each["names"] + each["others"]) for each in found]
    assert [text for text, each in zip(texts, shown, strict=True) if "Xiomara" not in each] == []


def test_saved_names_come_back_as_saved_whatever_they_look_like(server, visit):
    page = bare_page(server, visit)
    saved = ['"Ann', 'Bob"', "Hill, Margaret", "Margaret 2", "Name", "Thanks", "1. Cy; Di", "42"]
    text = "\n".join(saved)
    same, longer = read(page, [text, f"{text}\nPriya Court"], saved)
    assert (same["names"], longer["names"]) == (saved, [*saved, "Priya Court"])
    old = ["Ann", "\u3164", "Ann\ufe0f"]
    assert page.evaluate(READ, [{"saved": old}])[0]["names"] == ["Ann", "Person 2", "Ann\ufe0f 2"]


def test_the_people_typed_so_far_stay_while_the_next_is_typed(server, visit):
    page = bare_page(server, visit)
    for sign, names in (
        ("\n", ["Nora", "Theo Page", "Andrew", "Isabel", "Hilda", "Tomasz Nowak"]),
        (", ", ["Priya", "Ann", "Kofi", "Allan", "Onur"]),
        ("\n", ["Hill, Margaret", "Nair, Priya", "Jones, Arthur"]),
    ):
        for done in range(1, len(names)):
            name = names[done]
            texts = [sign.join([*names[:done], name[:n]]) for n in range(1, len(name) + 1)]
            found = [each["names"] for each in read(page, texts)]
            assert [(each[:done], len(each)) for each in found] == [(names[:done], done + 1)] * len(
                texts
            ), name


def test_too_much_is_refused_with_the_reason(server, visit):
    reasons = {
        "a" * 41: "too long",
        "Ann " * 12_501: "50,000 characters",
        "a" + "\u0316\u0301" * 500: "900 characters in one word",
        "Ann\n" * 501: "500 lines",
        "Ann\t" * 201: "200 columns",
        ("Ann, " * 100 + "\n") * 11: "1,000 names",
    }
    found = read(bare_page(server, visit), list(reasons))
    for each, reason in zip(found, reasons.values(), strict=True):
        assert reason in each["problem"]


def test_the_column_the_people_and_what_was_left_out_each_change_with_a_tap(server, visit):
    page = visit(f"{server.url}/#/group")
    page.get_by_label("Who is playing?").fill(SHEET)
    people(page).to_have_text(["Margaret Hill", "Arthur Jones"])
    expect(page.get_by_role("radio", name="Resident")).to_be_checked()
    expect(page.get_by_role("status")).to_contain_text("Not counted: “Next of kin”")
    page.get_by_role("radio", name="Next of kin").check()
    people(page).to_have_text(["Sue Hill", "Tom Jones", "Joan Price"])
    page.keyboard.press("ArrowLeft")
    button(page, "Add 3, Joan Price").press("Enter")
    expect(page.get_by_role("checkbox", name="Joan Price")).to_be_focused()
    page.get_by_role("checkbox", name="Margaret Hill").uncheck()
    page.get_by_role("checkbox", name="Arthur Jones").uncheck()
    button(page, "Remove Arthur Jones").click()
    expect(button(page, "Add Arthur Jones")).to_be_focused()
    button(page, "Start the game").click()
    expect(page.locator(".words h1")).to_have_text("Joan Price")
    kept = server.http.get(f"{server.url}/api/groups/{page.url.rpartition('/')[2]}").json()
    assert kept["names"] == ["Margaret Hill", "Joan Price"]


def test_a_second_column_of_names_is_pointed_out_and_a_tap_takes_everybody(server, visit):
    page = visit(f"{server.url}/#/group")
    box, status = page.get_by_label("Who is playing?"), page.get_by_role("status")
    box.fill("Bingo\tCards\nMargaret\tBill\nIvy\tAlan\nDoris\t")
    expect(status).to_contain_text("Not counted: “Cards”")
    page.get_by_role("radio", name="Everybody in 2 columns").check()
    people(page).to_have_text(["Margaret", "Bill", "Ivy", "Alan", "Doris"])
    expect(status).not_to_contain_text("Not counted")
    box.fill("Name\tRoom\nJoan\t1\nArthur\t2")
    people(page).to_have_text(["Joan", "Arthur"])
    expect(page.locator(".name-list").get_by_role("radio")).to_have_count(0)


def test_an_email_shows_only_what_may_be_a_name_and_folds_the_rest(server, visit):
    page = visit(f"{server.url}/#/group")
    page.get_by_label("Who is playing?").fill(
        "From: Sue Brown\nSubject: Cards\n\nHi Jo,\n"
        "Today it's Bill and Ivy. Doris might come if her daughter has gone.\n\nMany thanks,"
    )
    people(page).to_have_text(["Bill", "Ivy"])
    offered = page.get_by_role("button", name="Add")
    expect(offered).to_have_count(1)
    offered.click()
    people(page).to_have_text(["Bill", "Ivy", "Doris"])
    page.get_by_text("The rest of the text").click()
    expect(button(page, "Add From: Sue Brown")).to_be_visible()


def test_passing_a_device_round_reads_lists_alike_and_remembers_the_people(server, visit):
    page = visit(server.url)
    page.evaluate("localStorage['facedown.household'] = JSON.stringify('Ada and Ben')")

    def open_dialog():
        button(page, "Pickle with friends").click()
        button(page, "Or pass this device round").click()
        expect(page.get_by_label("Who is playing?")).to_be_focused()

    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [address for address in loaded if "names/read.js" in address]
    open_dialog()
    people(page).to_have_text(["Ada", "Ben"])
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("Nair, Priya\nLi, Wen")
    people(page).to_have_text(["Nair, Priya", "Li, Wen"])
    page.get_by_label("Surnames come first").uncheck()
    people(page).to_have_text(["Nair", "Priya", "Li", "Wen"])
    page.get_by_label("Surnames come first").check()
    button(page, "Deal").click()
    expect(page).to_have_url(re.compile("#/t/"))
    page.goto(f"{server.url}/#/")
    open_dialog()
    people(page).to_have_text(["Nair, Priya", "Li, Wen"])
