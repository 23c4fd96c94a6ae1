"""Links, QR codes, files and backups, between real browser profiles."""

import json
import re
from io import BytesIO
from pathlib import Path

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from browser.steps import go, pick, tap
from browser.waiting import click, settle
from exchange.casters import caster
from exchange.made import gca, gca_character, gcs, trait
from overexert.exchange.links import read_links
from overexert.rules.fatigue.body import Wear
from overexert.table.parcel import Parcel
from overexert.table.party import Party
from player import write_link


def scanned(page):
    return [each.text for each in zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())), zxingcpp.QRCode)]


def opened(links):
    return [read_links(each).parcels for each in links]


def assert_usable(page):
    assert Axe().run(page).response["violations"] == []
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate("document.documentElement.style.fontSize = ''")


def test_a_character_is_shared_from_one_profile_and_added_in_another(open_page):
    mine = open_page(color_scheme="dark", permissions=["clipboard-read", "clipboard-write"])
    tap(mine, "Try a sample party")
    tap(mine, "More", "Share this party")
    everyone = mine.get_by_label("Link").input_value()
    assert opened(scanned(mine)) == opened([everyone])
    go(mine, "#/party")
    mine.get_by_role("link", name="Cinder").click()
    tap(mine, "More", "Share")
    link = mine.get_by_label("Link").input_value()
    assert opened(scanned(mine)) == opened([link])
    assert_usable(mine)
    tap(mine, "Copy")
    assert mine.evaluate("navigator.clipboard.readText()") == link

    theirs = open_page(link)
    expect(theirs.get_by_role("heading", name="Cinder")).to_be_visible()
    assert_usable(theirs)
    assert "Cinder" not in theirs.evaluate("JSON.stringify(localStorage)")
    tap(theirs, "Add to party")
    expect(theirs.get_by_role("meter", name="FP")).to_have_attribute("value", "10")

    tap(theirs, "Spend 1 FP")
    theirs.goto(link)  # in the open tab
    expect(theirs.get_by_role("radio", name="Mine")).to_be_checked()
    click(theirs.get_by_role("radio", name="The link’s"))
    expect(theirs.get_by_role("definition")).to_contain_text(["Mine: 9/12", "The link’s: 10/12"])
    tap(theirs, "Update")
    go(theirs, "#/paste")
    theirs.get_by_label("Link").fill(f"All of us ({everyone[:200]}\n{everyone[200:]}).")
    expect(theirs.get_by_text("3 to add")).to_be_visible()
    assert_usable(theirs)
    tap(theirs, "Add to party")
    expect(theirs.get_by_role("listitem")).to_have_count(4)


def test_five_are_handed_out_and_their_differences_are_on_the_first_screen(page):
    party = tuple(caster(each, spells=20).changed(id=each) for each in ("Ann", "Bob", "Cy", "Di", "Ed"))
    go(page, write_link(Parcel(party, (Party(id="p", name="Friday"),))))
    expect(page.get_by_role("button", name="Ed")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    tap(page, "Add to party")
    go(page, "#/share")
    expect(page.get_by_role("img", name="QR code for Ann")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Next").focus()
    for name in ("Bob", "Cy"):
        page.keyboard.press("Enter")
        expect(page.get_by_role("img", name=f"QR code for {name}")).to_be_visible()
        assert opened(scanned(page))[0][0].name == name
    assert_usable(page)

    later = tuple(each.played(wear=Wear(injury=3, exertion=2)) for each in party)
    go(page, write_link(Parcel(later, (Party(id="p", name="Friday"),))))
    expect(page.get_by_role("radio")).to_have_count(10)
    bar = page.locator(".decide").bounding_box()["y"]
    boxes = [each.bounding_box() for each in page.get_by_role("radio").all()]
    chip, figure = (page.get_by_text(text).first for text in (re.compile("^Mine$"), "Mine: 12/12"))
    words_end = "(e) => { const r = new Range(); r.selectNodeContents(e); return r.getBoundingClientRect().bottom }"
    assert chip.evaluate(words_end) <= figure.bounding_box()["y"] + 2
    assert all(44 <= box["height"] <= bar - box["y"] for box in boxes)
    assert_usable(page)


def test_the_page_can_read_a_links_name_as_the_docs_say(page):
    [reader] = re.findall(
        r"`(decodeURIComponent.*?)`", (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")
    )
    for name in ("Odile Marsh-Lee", "مريم 🔥", "<b>#/%41?"):
        go(page, write_link(Parcel((caster(name, spells=0),))))
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        assert page.evaluate(f"(hash) => {reader}", page.evaluate("location.hash")) == name


def test_files_are_imported_and_a_backup_brings_them_back(page):
    nested = json.dumps(trait("Flight"))
    for _ in range(490):  # just inside the limit, which the browser's stack must bear
        nested = f'{{"children": [{nested}]}}'
    sheet = gcs("HERE", trait("Sky Talent", 2), profile={"name": "W" * 200, "portrait": "A" * 2_500_000})
    pick(
        page,
        {
            "deep.gcs": b'{"a":' * 100_000,
            "deep.gca5": b"<gca5>" + b"<a>" * 100_000,
            "wren.gcs": sheet.replace(b'"HERE"', nested.encode()),
            "ash.gca5": gca(gca_character(name="Ash")),
        },
    )
    expect(page.get_by_text("nested more deeply")).to_have_count(2)
    page.get_by_role("listitem").filter(has_text="WWW").get_by_text("Details", exact=True).click()
    page.get_by_label("Flight").select_option(label="Sky +2")
    settle(page)
    expect(page.get_by_text("Top speed 13 · Sky")).to_be_visible()
    assert_usable(page)
    tap(page, "Add to party")

    with page.expect_download() as download:
        tap(page, "More", "Download a backup")
    go(page, "#/party")
    saved = download.value.path().read_text(encoding="ascii")
    tap(page, "Spend 1 FP: Ash")
    dropped = page.evaluate_handle(
        "(text) => { const drag = new DataTransfer(); drag.items.add(new File([text], 'backup')); return drag }", saved
    )
    page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    expect(page.get_by_text("13/14 → 14/14")).to_be_visible()
    expect(page.get_by_label("Keep mine")).to_be_checked()
    page.get_by_label("Update").check()
    tap(page, "Restore")
    expect(page.get_by_role("meter", name="FP: Ash")).to_have_attribute("value", "14")
