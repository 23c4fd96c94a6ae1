"""What only a browser shows of a casting: that it fits a phone, and its names."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.steps import go, roll, sideways_overflow, tap
from browser.test_access import BROKEN_WORDS, CLIPPED, OPEN_FOLDS, SMALL_TARGETS
from browser.waiting import settle
from overexert.rules.fatigue.body import Wear
from overexert.table.entries import Ability
from overexert.table.parcel import Parcel
from overexert.table.spells import Spell, Stone
from player import someone, write_link

NAMES = ("Hale", "Odile Marsh", "Brannoch", "Sister Wen", "Louis d’Antares the Younger", "Cinder")
SPELLS = (
    Spell(id="1", name="Major Healing", level=15, cost="1-4"),
    Spell(id="2", name="Hailfall", level=14, cost="1-12", upkeep="Half", duration="1 min", kind="Area"),
)
PADS = ("spell&feat=1", "spell&feat=2", "give&feat=1")
COVERED = """[...document.querySelectorAll('#main-choices input, .asking, #rolling button')].filter((each) => {
  const { top, bottom } = each.getBoundingClientRect();
  return top < 0 || bottom > document.querySelector('.bottom').getBoundingClientRect().top;
}).map((each) => each.outerHTML.slice(0, 80))"""


def with_party(page):
    lists = {
        "spells": SPELLS,
        "stones": (Stone(id="1", name="Opal", size=5),),
        "abilities": (Ability(id="1", name="Healing"),),
    }
    hurt = (someone(id=f"h{n}", name=name, wear=Wear(injury=9 - n)) for n, name in enumerate(NAMES))
    go(page, write_link(Parcel((someone(id="a", name="Ann", **lists), *hurt))))
    tap(page, "Add")
    return page


def test_the_choices_the_target_and_the_whole_pad_fit_a_phone(page):
    with_party(page)
    for pad in PADS:
        go(page, f"#/cast?who=a&request={pad}")
        expect(page.get_by_role("radiogroup", name="Energy")).to_be_visible()
        expect(page.get_by_role("radiogroup", name="Yards away")).to_have_count(int("spell" in pad))
        expect(page.get_by_role("button", name="18", exact=True)).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("radiogroup", name="Stone")).to_be_hidden()
        assert (page.evaluate("scrollY"), page.evaluate(COVERED)) == (0, []), pad
    go(page, "#/cast?who=a&request=spell&feat=2&stone=1")
    expect(page.get_by_role("radiogroup", name="Stone")).to_be_visible()


def test_a_subject_is_chosen_by_name_and_keyboard_and_back_heals_nobody_twice(page):
    go(with_party(page), "#/character?who=a")
    tap(page, "Cast: Major Healing")
    page.get_by_role("radio", name="Hale").focus()
    page.keyboard.press("ArrowRight")
    settle(page)
    expect(page.get_by_role("radio", name="Odile Marsh")).to_be_focused()
    expect(page.get_by_role("radio", name=NAMES[4])).not_to_be_checked()
    page.get_by_role("radiogroup", name="Energy").get_by_role("radio", name="3 6 HP").check()
    expect(page.get_by_text("Odile Marsh 2 → 8 HP")).to_be_visible()
    roll(page, 10)
    page.go_back()
    go(page, "#/cast?who=a&request=spell&feat=1")
    expect(page.get_by_role("radio", name="Odile Marsh 8/10")).to_be_checked()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_pad_with_subjects_is_accessible(open_page, scheme):
    page = with_party(open_page(color_scheme=scheme, viewport={"width": 360, "height": 2600}))
    page.evaluate(Axe().axe_script)
    for pad in (*PADS, "spell&feat=1&on=-", "spell&feat=1&on=a"):
        go(page, f"#/cast?who=a&request={pad}")
        page.evaluate(OPEN_FOLDS)
        found = page.evaluate("axe.run(document, { preload: false }).then((r) => r.violations.map((v) => v.id))")
        assert (found, page.evaluate(SMALL_TARGETS)) == ([], []), pad
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert (sideways_overflow(page), page.evaluate(BROKEN_WORDS), page.evaluate(CLIPPED)) == (0, [], []), pad
        page.evaluate("document.documentElement.style.fontSize = ''")
