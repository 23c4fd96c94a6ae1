"""Before Python has arrived, a newcomer is told what is coming, and sees each tool's example."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browser.steps import tap
from browser.waiting import HOLD_PYTHON, click, release_python, wait_offline_ready
from overexert.table.parcel import Parcel
from player import someone, write_link

ONCE = "for the first time only"


def link_of(name):
    return write_link(Parcel(characters=(someone(id="a", name=name),)))


def test_a_link_says_whose_it_is_as_text_and_what_the_app_is(open_page):
    page = open_page(link_of("Odile Marsh"), held=True)
    heading = page.get_by_role("heading", level=2)
    expect(heading).to_have_text("Opening Odile Marsh")
    expect(page.get_by_text("tracks fatigue for GURPS")).to_be_visible()
    expect(page.get_by_text(ONCE)).to_be_visible()

    for name in ("<b>Ash</b> & Co", "Jean-Luc + 50%", "Zoë 勇者", "A/1-2"):
        plain = link_of(name)
        for link in (plain, plain.replace("%", "%25"), f"#{quote(plain[1:], safe='')}"):
            page.evaluate("(link) => (location.hash = link)", link)
            expect(heading).to_have_text(f"Opening {name}")
    for nameless in ("#/link/1-AbC-dEf/12-x", "#/link/2-Odi", "#/link/"):
        page.evaluate("(link) => (location.hash = link)", nameless)
        expect(heading).to_have_text("Opening a shared link")

    page.evaluate("(link) => (location.hash = link)", link_of("Odile Marsh"))
    release_python(page)
    expect(page.get_by_role("button", name="Add to party")).to_be_visible()
    expect(page.get_by_text("tracks fatigue for GURPS")).to_be_hidden()


@pytest.mark.parametrize("route", ["#/effort", "#/extra-action"])
def test_a_tool_shows_at_once_what_python_then_draws(open_page, route):
    page = open_page(route, held=True)
    expect(page.locator("[data-announce]").first).to_be_visible()
    early = page.locator("#app").inner_text()
    release_python(page)
    assert page.locator("#app").inner_text() == early


def test_the_tabs_work_meanwhile_and_what_is_typed_in_an_example_counts(open_page):
    page = open_page(held=True)
    tabs = page.get_by_role("navigation")
    for tab, shows in (("Extra Action", "[data-announce]"), ("Party", ".welcome"), ("Effort", "[data-announce]")):
        click(tabs.get_by_role("link", name=tab))
        expect(page.locator(shows).first).to_be_visible()
    answer = page.locator("[data-announce]").first.inner_text()
    page.get_by_role("textbox", name="Will", exact=True).fill("17")
    release_python(page)
    expect(page.get_by_role("textbox", name="Will", exact=True)).to_have_value("17")
    assert page.locator("[data-announce]").first.inner_text() != answer


def test_a_return_is_not_called_a_first_time_and_shows_no_example_in_place_of_a_party(open_page):
    page = open_page(service_workers="allow")
    tap(page, "Try a sample party")
    wait_offline_ready(page)
    again = open_page("#/effort", profile=page.context, init_script=HOLD_PYTHON, ready=False)
    expect(again.get_by_role("progressbar")).to_be_visible()
    expect(again.get_by_text(ONCE)).to_be_hidden()
    expect(again.locator("#screen")).to_be_empty()
