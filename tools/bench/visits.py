"""Times first and returning visits to both sites in turn, and weighs a first visit and a release."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from browser.chromium import PHONE, launch_options
from browser.host import Host
from browser.waiting import settle, wait_offline_ready, wait_ready, wait_saved, wait_until
from tools.bench.figure import Figure
from tools.bench.meter import MeteredPages
from tools.bench.sheets import MAGE, bring_in, party_of_six

REST_MS = 3000  # a player stays longer still, and Chromium saves compiled WebAssembly only after two quiet seconds
FIRST_STAY_MS = 8000  # the app is not quiet until it has warmed up
FEW_ROUNDS = 3

WATCH = """
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask", buffered: true });

window.numbers = 0;
requestAnimationFrame(function look() {
  if (document.querySelector("meter")?.checkVisibility()) setTimeout(() => (numbers = performance.now()));
  else if (location.pathname.startsWith("/repo/") && !performance.getEntriesByName("ready").length)
    requestAnimationFrame(look);
});
"""

# In the first frame that has the button, the tap; then the end of the first frame in which the figure is lower.
TAP_AT_ONCE = """
const figure = () => Number(document.querySelector(".figure[data-pool=fp] b").textContent);
let before = null;
requestAnimationFrame(function look() {
  const spend = document.querySelector("[aria-label^='Spend 1 FP']");
  if (before === null && spend?.checkVisibility()) {
    before = figure();
    setTimeout(() => spend.click());
  }
  if (before !== null && figure() < before) setTimeout(() => (window.lowered = performance.now()));
  else requestAnimationFrame(look);
});
"""


@dataclass(frozen=True)
class Visit:
    ready: float
    numbers: float
    longest_task: float
    sent: int


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """On disk, as a player's is: a private one would keep neither large files nor compiled code."""
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(folder, **launch_options(playwright), **PHONE) as profile,
    ):
        profile.add_init_script(WATCH)
        profile.pages[0].wait_for_timeout(REST_MS)
        yield profile


def visit(profile: BrowserContext, host: Host, site: str, route: str = "", rest_ms: int = REST_MS) -> Visit:
    """In a new tab."""
    MeteredPages.sent.clear()
    with profile.new_page() as page:
        page.goto(host.url(site) + route)
        wait_ready(page)
        times = page.evaluate("[performance.getEntriesByName('ready')[0].startTime, numbers, longest]")
        if site == "repo":
            wait_offline_ready(page)
        page.wait_for_timeout(rest_ms)
    return Visit(times[0], times[1], times[2], sent=sum(MeteredPages.sent))


def move_in(profile: BrowserContext, host: Host) -> str:
    """Imports the party, and gives the route of its mage."""
    with profile.new_page() as page:
        page.goto(host.url())
        wait_ready(page)
        bring_in(page, party_of_six())
        route = page.get_by_role("link", name=MAGE).get_attribute("href") or ""
        wait_offline_ready(page)
        page.wait_for_timeout(FIRST_STAY_MS)
    return route


def early_tap(profile: BrowserContext, host: Host) -> float:
    """From opening the page to the frame with the lowered number. The tap is then undone."""
    with profile.new_page() as page:
        page.add_init_script(TAP_AT_ONCE)
        page.goto(f"{host.url()}#/party")
        wait_until(page, "window.lowered")
        wait_ready(page)
        page.get_by_role("button", name="Undo").click()
        settle(page)
        wait_saved(page)
        return float(page.evaluate("lowered"))


def release_bytes(profile: BrowserContext, host: Host, next_release: Path) -> int:
    # Chromium looks for an update a moment after each visit. If that one found the release while the page below was
    # starting, the new service worker would be left waiting until the tab closed.
    profile.pages[0].wait_for_timeout(REST_MS)
    current, host.sites["repo"] = host.sites["repo"], next_release
    MeteredPages.sent.clear()
    with profile.new_page() as page:
        page.add_init_script("navigator.serviceWorker.oncontrollerchange = () => (window.updated = true)")
        page.goto(host.url())
        wait_until(page, "window.updated")
    host.sites["repo"] = current
    return sum(MeteredPages.sent)


def against(name: str, ours: float, stock: float, limit: float | None, unit: str = "ms") -> Figure:
    return Figure(name, ours / stock, limit, "", f"{ours:,.0f} {unit} against {stock:,.0f} {unit}")


def ready(visits: Iterable[Visit]) -> float:
    return median(each.ready for each in visits)


def longest_task(kind: str, visits: Iterable[Visit]) -> Figure:
    longest = median(each.longest_task for each in visits)
    return Figure(f"{kind}: longest task on the page's thread", longest, None, "ms", "0 means none of 50 ms or more")


def first_figures(playwright: Playwright, host: Host, rounds: int) -> Iterator[Figure]:
    visits: dict[str, list[Visit]] = {"repo": [], "stock": []}
    for _ in range(rounds):
        for site, made in visits.items():
            with new_profile(playwright) as profile:
                made.append(visit(profile, host, site, rest_ms=0))
    ours, stock = visits.values()
    yield against("First visit: time to ready, against stock", ready(ours), ready(stock), 0.55)
    ours_kb, stock_kb = (median(each.sent for each in made) / 1000 for made in (ours, stock))
    yield against("First visit: bytes, against stock", ours_kb, stock_kb, 0.95, "kB")
    yield longest_task("First visit", ours)


def returning_figures(playwright: Playwright, host: Host, next_release: Path, rounds: int) -> Iterator[Figure]:
    with new_profile(playwright) as ours, new_profile(playwright) as theirs:
        MeteredPages.sent.clear()
        mage, whole = move_in(ours, host), sum(MeteredPages.sent)
        visit(theirs, host, "stock", rest_ms=FIRST_STAY_MS)
        party, stock = zip(
            *((visit(ours, host, "repo", "#/party"), visit(theirs, host, "stock")) for _ in range(rounds)), strict=True
        )
        yield against("Returning visit: time to ready, against stock", ready(party), ready(stock), 0.42)
        on_mage = [visit(ours, host, "repo", mage, rest_ms=1000) for _ in range(FEW_ROUNDS)]
        yield against("The same, opening on the mage", ready(on_mage), ready(stock), None)
        numbers = median(each.numbers or each.ready for each in party)
        yield against("Returning visit: numbers on screen, against stock's ready", numbers, ready(stock), 0.1)
        lowered = median(early_tap(ours, host) for _ in range(FEW_ROUNDS))
        yield against("Returning visit: a tap's number lowered, against stock's ready", lowered, ready(stock), 0.1)
        yield longest_task("Returning visit", party)

        release = release_bytes(ours, host, next_release)
        yield against(
            "A release of the app alone: bytes, against a first visit", release / 1e3, whole / 1e3, 0.037, "kB"
        )
