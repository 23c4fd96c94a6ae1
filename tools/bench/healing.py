"""Times opening a healing spell's pad, in a small party and a large one."""

from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Browser, Page

from browser.waiting import click, settle
from overexert.rules.fatigue.body import Wear
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from overexert.table.spells import Spell, Spellbook
from overexert.table.state import State
from player import write_link
from tools.bench.figure import Figure
from tools.bench.taps import WARM_MS, compared, opened, tap, timed
from tools.screenshot import take_step

FEW, MANY = 6, 60


def open_healer(page: Page, party: int) -> None:
    """Everyone else is hurt, and so has a claim to be shown."""
    spells = Spellbook([Spell(id="1", name="Major Healing", level=15, cost="1-4")])
    hurt = (Character(id=f"a{n}", name=f"Ally {n}", state=State(wear=Wear(injury=1 + n % 9))) for n in range(1, party))
    take_step(page, write_link(Parcel((Character(id="healer", name="Healer", spells=spells), *hurt))))
    tap(page, "Add")
    take_step(page, "#/character?who=healer")
    page.wait_for_timeout(WARM_MS)


def taps(page: Page) -> list[float]:
    opening = timed(page, partial(click, page.get_by_role("button", name="Cast: Major Healing")))
    page.go_back()
    settle(page)
    return [opening.laid_out]


def healing_figures(browser: Browser, url: str) -> Iterator[Figure]:
    with opened(browser, url) as small, opened(browser, url) as large:
        open_healer(small, FEW)
        open_healer(large, MANY)
        yield from compared(small, large, taps, {"A healing spell’s pad": 1.5}, f"{MANY} in the party, against {FEW}")
