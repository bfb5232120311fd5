"""The pack editor and "My packs". The order of edits and replies is tested in tests/frontend."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.players import PASSWORD

LIST = "word\tmeaning\nvolcano\tIt erupts\nglacier\tRiver of ice\nCO2\tA gas\nR&B\tMusic"
MAKING_OFF = {"packs": [], "making": False}
MARKUP = "<img src=x>"


def is_accessible(visitor):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()
    width = visitor.page.evaluate("document.documentElement.scrollWidth")
    return width <= visitor.page.viewport_size["width"]


def cell(visitor, name):
    return visitor.page.get_by_label(name, exact=True)


def stored(player):
    """Each of a player's packs, as its name and its clues by answer."""
    packs = [player.get(f"/packs/{p['id']}").json for p in player.get("/me/packs").json["packs"]]
    return {p["name"]: {clue["answer"]: clue["clue"] for clue in p["clues"]} for p in packs}


def test_a_guest_pastes_mends_reloads_signs_up_and_gets_a_link(visit, players):
    ann = visit(phone=True)
    ann.click("Packs", "link")
    ann.click("Make a pack", "link")
    cell(ann, "Paste your list").fill(LIST)
    ann.sees("2 rows taken, 2 skipped")
    ann.sees("Line 4: the answer has characters other than A to Z")
    cell(ann, "Answer, skipped row 1").fill("methane")
    ann.sees("Now in the pack")
    cell(ann, "Name of the pack").fill(MARKUP)
    ann.page.reload()
    expect(ann.page.locator(".pack-stairs .is-word")).to_have_count(3)
    assert is_accessible(ann)

    ann.click("Swap columns")
    ann.sees("undoes what you did to 1 of its rows")
    ann.click("Cancel")
    ann.click("Save pack")
    ann.sees("1 row would be left out")
    ann.click("Save without it")
    ann.page.locator("dialog [name=password]").fill(PASSWORD)
    ann.page.locator("dialog [name=name]").fill("Ann")
    ann.click("Sign up and save")
    ann.sees("3 words; 1 row left out")
    expect(ann.page.locator("h1")).to_have_text(MARKUP)
    expect(ann.page.get_by_alt_text("QR code")).to_have_js_property("complete", True)
    assert is_accessible(ann)

    ann.page.reload()
    link = ann.page.locator(".share-url").inner_text()
    cover = players.guest().get(f"/packs/{link.rpartition('/p/')[2]}/cover").json
    assert (cover["name"], cover["clues"], cover["by"]) == (MARKUP, 3, "Ann")


def test_a_file_is_added_to_a_pack_that_changes_elsewhere_and_both_are_kept(visit, players):
    owner = players.account("ann")
    owl = {"answer": "OWL", "clue": "Hooter"}
    pack = owner.post("/packs", name="Birds", clues=[owl]).json
    ann = visit(f"/account?tab=login&then=/packs/{pack['id']}", color_scheme="dark")
    ann.fill_account("ann", PASSWORD)
    ann.sees("Edit the pack")
    document = {"name": "Week 3.docx", "mimeType": "application/zip", "buffer": b"PK"}
    ann.page.locator("[type=file]").set_input_files(document)
    ann.sees("Week 3.docx: A document cannot be read here. Open it, copy the list")
    legacy = "answer,clue\nswan,Лебедь на озере\n".encode("cp1251")
    file = {"name": "more.csv", "mimeType": "text/csv", "buffer": legacy}
    ann.page.locator("[type=file]").set_input_files(file)
    for encoding in ("cp1252", "cp1251"):
        ann.page.get_by_label("Read the file as").select_option(encoding)
        expect(cell(ann, "Clue, row 2")).to_have_value(legacy.decode(encoding).split(",")[-1][:-1])

    owner.send("PUT", f"/packs/{pack['id']}", json={"name": "Owls", "clues": [owl]})
    ann.click("Save pack")
    ann.click("Keep both")
    ann.click("My packs", "link")
    ann.sees("Owls")
    both = {"OWL": "Hooter", "SWAN": "Лебедь на озере"}
    assert stored(owner) == {"Owls": {"OWL": "Hooter"}, "Birds": both}
    assert is_accessible(ann)

    ann.click("Copy: Birds")
    ann.sees("Copied as Birds (copy)")
    ann.click("Delete: Owls")
    ann.click("Delete pack")
    ann.sees("Deleted Owls")
    assert stored(owner) == {"Birds": both, "Birds (copy)": both}

    ann.page.route("**/api/v1/packs", lambda route: route.fulfill(json=MAKING_OFF))
    ann.click("Edit: Birds", "link")
    ann.sees("Pack-making is off")
    ann.click("See the packs", "link")
    expect(ann.page.locator(".pack-minor").first).to_have_text("ExportDelete")
    expect(ann.page.get_by_role("link", name="Make a pack")).to_have_count(0)
    ann.page.get_by_role("link", name="Birds", exact=True).click()
    ann.sees("Against the clock")
    expect(ann.page.get_by_role("link", name="Edit")).to_have_count(0)


def test_deleting_an_account_takes_its_drafts_off_the_device(visit, players):
    pack = (
        players.account("ann")
        .post("/packs", name="Birds", clues=[{"answer": "OWL", "clue": "Hooter"}])
        .json
    )
    ann = visit(f"/account?tab=login&then=/packs/{pack['id']}")
    ann.fill_account("ann", PASSWORD)
    cell(ann, "Clue, row 1").fill("Night bird")
    ann.page.goto("/packs/new")
    cell(ann, "Answer, row 1").fill("cat")
    ann.click("Settings", "link")
    ann.click("Delete my account")
    ann.sees("with your pupils’ results")
    drafts = "Object.keys(localStorage).filter(key => key.includes('draft')).length"
    ann.page.wait_for_function(f"() => {drafts} === 2")
    ann.page.get_by_label("Password", exact=True).last.fill(PASSWORD)
    ann.click("Delete for good")
    ann.sees("Your account is deleted")
    assert ann.page.evaluate(drafts) == 0


def test_typed_rows_follow_between_tabs_and_full_storage_is_owned_up_to(visit):
    ann = visit("/packs/new")
    cell(ann, "Answer, row 1").focus()
    ann.keys.type("owl\nHooter\ncat\nPurrer")
    other = ann.page.context.new_page()
    other.goto("/packs/new")
    other.get_by_label("Clue, row 2").fill("Mouser")
    expect(cell(ann, "Clue, row 2")).to_have_value("Mouser")

    ann.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    cell(ann, "Clue, row 1").fill("Night bird")
    ann.sees("storage is full or blocked")
    ann.click("Packs", "link")
    ann.click("Unsaved draft", "link")
    expect(cell(ann, "Clue, row 1")).to_have_value("Night bird")
