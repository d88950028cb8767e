"""Lists of names, as they really come."""

THREE = ["Margaret", "Bill", "Mary Ann"]

PASTES = {
    "Margaret\nBill\nMary Ann": THREE,
    "\ufeff  Margaret \r\n\r\n\r\nBill\rMary\u00a0 Ann\r\n": THREE,
    "Margaret, Bill,Mary Ann,": THREE,
    "Margaret; Bill and Mary Ann.": THREE,
    "Margaret, Bill, and Mary Ann": THREE,
    "Margaret\tBill\t\tMary Ann": THREE,
    "Margaret, Bill\nMary Ann": THREE,
    "1. Margaret\n2) Bill\n(3) Mary Ann": THREE,
    "1 Margaret\n#2 Bill\n3 - Mary Ann": THREE,
    "1. Margaret 2. Bill 3. Mary Ann": THREE,
    "1\tMargaret\n2\tBill\n3\tMary Ann": THREE,
    "• Margaret\n- Bill\n*\tMary Ann": THREE,
    '"Margaret","Bill","Mary Ann"': THREE,
    "Tuesday's group:\nMargaret\nBill\nMary Ann": THREE,
    "Names: Margaret, Bill, Mary Ann": THREE,
    "Lounge list\n\nName\tRoom\nMargaret\t4a\nBill\t12\nMary Ann\tAnnexe": THREE,
    "Margaret\tRoom 4\nBill\tRoom 12\nMary Ann\t": THREE,
    "First name,Surname\nAnn,Lee\nBill,O'Dea": ["Ann Lee", "Bill O'Dea"],
    '"Lee, Ann"\n"Dea, Bill"': ["Lee Ann", "Dea Bill"],
    "Margaret\nmargaret\nMargaret": ["Margaret", "margaret 2", "Margaret 3"],
    "Margaret B.\nJ. R.\nAnne-Marie\nZoë\n李明": [
        "Margaret B.",
        "J. R.",
        "Anne-Marie",
        "Zoë",
        "李明",
    ],
    "\n \n,,\n": [],
}

READ = "async ([texts, each]) => { const { readNames } = await import('./js/names.js');"
READ += "return texts.map((text) => readNames(text, each)) }"


def test_every_form_of_a_list_gives_the_same_names(server, visit):
    page = visit(server.url)
    found = page.evaluate(READ, [list(PASTES), None])
    assert {text: read["names"] for text, read in zip(PASTES, found, strict=True)} == PASTES
    (joined,) = page.evaluate(READ, [["Lee, Ann\nDea, Bill"], True])
    assert (joined["names"], joined["ambiguous"]) == (["Lee Ann", "Dea Bill"], True)
    assert "too long" in page.evaluate(READ, [["a" * 41], None])[0]["problem"]
