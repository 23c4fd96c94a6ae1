"""Times first and returning visits to both sites in turn, and weighs a first visit and a release."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from browser.chromium import PHONE, launch_options
from browser.host import Host
from browser.waiting import settle, wait_offline_ready, wait_ready, wait_until
from tools.bench.figure import Figure
from tools.bench.meter import MeteredPages

REST_MS = 3000  # a player stays longer still, and Chromium saves compiled WebAssembly only after two quiet seconds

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


def visit(profile: BrowserContext, host: Host, site: str) -> Visit:
    """In a new tab. A first visit to the app leaves the sample party saved."""
    MeteredPages.sent.clear()
    with profile.new_page() as page:
        page.goto(host.url(site))
        wait_ready(page)
        times = page.evaluate("[performance.getEntriesByName('ready')[0].startTime, numbers, longest]")
        if site == "repo":
            wait_offline_ready(page)
            if (sample := page.get_by_role("button", name="Try a sample party")).is_visible():
                sample.click()
                settle(page)
        page.wait_for_timeout(REST_MS)
    return Visit(times[0], times[1], times[2], sent=sum(MeteredPages.sent))


def release_bytes(profile: BrowserContext, host: Host, next_release: Path) -> int:
    current, host.sites["repo"] = host.sites["repo"], next_release
    MeteredPages.sent.clear()
    with profile.new_page() as page:
        page.add_init_script("navigator.serviceWorker.oncontrollerchange = () => (window.updated = true)")
        page.goto(host.url())
        wait_until(page, "window.updated")
    host.sites["repo"] = current
    return sum(MeteredPages.sent)


def against(name: str, ours: float, stock: float, limit: float, unit: str) -> Figure:
    return Figure(name, ours / stock, limit, "", f"{ours:,.0f} {unit} against {stock:,.0f} {unit}")


def visit_figures(playwright: Playwright, host: Host, next_release: Path, rounds: int) -> list[Figure]:
    first: dict[str, list[Visit]] = {"repo": [], "stock": []}
    again: dict[str, list[Visit]] = {"repo": [], "stock": []}
    for _ in range(rounds):
        for site, visits in first.items():
            with new_profile(playwright) as profile:
                visits.append(visit(profile, host, site))
    with new_profile(playwright) as ours, new_profile(playwright) as stock:
        profiles = {"repo": ours, "stock": stock}
        for site, profile in profiles.items():
            visit(profile, host, site)
        for _ in range(rounds):
            for site, profile in profiles.items():
                again[site].append(visit(profile, host, site))
        release = release_bytes(ours, host, next_release)

    first_ready, again_ready = ([median(v.ready for v in kind[site]) for site in kind] for kind in (first, again))
    kilobytes = [median(v.sent for v in visits) / 1000 for visits in first.values()]
    numbers = median(v.numbers or v.ready for v in again["repo"])
    longest = max(median(v.longest_task for v in kind["repo"]) for kind in (first, again))
    return [
        against("Returning visit: time to ready, against stock", again_ready[0], again_ready[1], 0.45, "ms"),
        against("Returning visit: numbers on screen, against stock's ready", numbers, again_ready[1], 0.1, "ms"),
        against("First visit: time to ready, against stock", first_ready[0], first_ready[1], 0.6, "ms"),
        against("First visit: bytes, against stock", kilobytes[0], kilobytes[1], 1, "kB"),
        Figure("Download for a release of the app alone", release / 1000, 300, "kB"),
        Figure("Longest task on the page's thread at start-up", longest, 100, "ms", "0 means none of 50 ms or more"),
    ]
