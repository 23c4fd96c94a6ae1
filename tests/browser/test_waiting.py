"""Before Python starts: the welcome, the last screen, and taps that wait."""

from playwright.sync_api import expect

from browser.steps import add_character, expect_fp, records, tap
from browser.waiting import release_python, wait_ready, wait_until

BOXES = (
    "[...document.querySelectorAll('#app :is(a, button)')].map((each) => JSON.stringify(each.getBoundingClientRect()))"
)


def wait_remembered(page, text):
    wait_until(page, f"localStorage['overexert:shell:screen']?.includes({text!r})")


def test_a_first_visit_paints_the_welcome_and_its_sample_party_can_be_asked_for(open_page):
    page = open_page(held=True)
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Party", "Effort", "Extra Action"])
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("button", name="Add character")).to_be_disabled()
    page.get_by_role("button", name="Try a sample party").dblclick()
    release_python(page)
    expect(page.locator(".member")).to_have_count(4)


def test_waiting_taps_survive_closing_and_are_applied_once_each_in_order(page, open_page):
    tap(page, "Try a sample party")
    wait_remembered(page, "Cinder")
    early = open_page(profile=page.context, held=True)
    page.close()
    expect_fp(early, 10, "Cinder")
    expect(early.get_by_role("button", name="Rest")).to_be_disabled()
    for name in ("Spend 1 FP: Odile", "Spend 1 FP: Odile", "Regain 1 FP: Odile", "Spend 1 FP: Cinder"):
        early.get_by_role("button", name=name).click()
    expect(early.get_by_text("4 taps waiting")).to_be_visible()
    expect_fp(early, 10, "Cinder")

    tabs = [open_page(profile=early.context, held=True) for _ in range(2)]
    early.close()
    expect(tabs[0].get_by_role("button", name="Spend 1 FP: Odile")).to_have_attribute("data-waiting", "2")
    tabs[0].evaluate("document.fonts.ready")
    boxes = tabs[0].evaluate(BOXES)
    for tab in tabs:
        tab.evaluate("releasePython()")
    for tab in tabs:
        wait_ready(tab)
        expect_fp(tab, 10, "Odile")
        expect_fp(tab, 9, "Cinder")
    assert tabs[0].evaluate(BOXES) == boxes
    log = records(tabs[0])["overexert:log:home"].split("\n")[1:]
    assert [line.partition("FP: FP ")[2][:7].rstrip('",') for line in log] == ["11 → 10", "10 → 9", "9 → 10", "10 → 9"]


def test_the_last_screen_comes_back_only_while_its_numbers_are_right(page, open_page):
    add_character(page, "Mara", 12)
    tap(page, "Mara", "Spend 1 FP")
    wait_remembered(page, "11 of 12")
    again = open_page(profile=page.context, held=True)
    page.close()
    expect(again.get_by_role("heading", name="Mara")).to_be_visible()
    expect_fp(again, 11)
    again.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.includes(':character:'));
      localStorage[key] = localStorage[key].replace('"exertion":1', '"exertion":5');
    }""")
    again.reload()
    expect(again.get_by_role("meter")).to_have_count(0)
    expect(again.get_by_text("Try a sample party")).to_have_count(0)
    release_python(again)
    expect_fp(again, 7)


def test_saves_can_be_downloaded_when_python_cannot_start(page, open_page):
    add_character(page, "Mara", 12)
    broken = open_page(profile=page.context, init_script="delete window.WebAssembly", ready=False)
    with broken.expect_download() as download:
        broken.get_by_role("button", name="Download my saves").click()
    assert "Mara" in download.value.path().read_text(encoding="utf-8")
