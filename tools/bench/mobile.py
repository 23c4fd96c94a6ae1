"""Times a first visit on mobile data, by a friend's link, to both sites in turn."""

import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright

from browser.host import Host, hosting
from browser.waiting import wait_ready
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from player import write_link
from tools.bench.figure import Figure
from tools.bench.meter import MeteredPages
from tools.bench.visits import against, new_profile

BYTES_A_SECOND = 9_000_000 / 8
DELAY_SECONDS = 0.17
PIECE = 16_384
BURST_SECONDS = 0.01  # a thread that wakes this late has not cost the line any time
PATIENCE_MS = 90_000
FRIEND = "Odile Marsh"

# The end of the first frame that names the friend.
WATCH = f"""
window.words = 0;
requestAnimationFrame(function look() {{
  if (document.getElementById("screen")?.innerText.includes("{FRIEND}")) setTimeout(() => (words = performance.now()));
  else if (location.hash) requestAnimationFrame(look);
}});
"""


class MobilePages(MeteredPages):
    """Every reply waits, and then takes turns with the others on one line."""

    line = threading.Lock()
    free_at = 0.0

    def do_GET(self) -> None:  # noqa: N802
        time.sleep(DELAY_SECONDS)
        super().do_GET()

    def send_body(self, body: bytes) -> None:
        for at in range(0, len(body), PIECE):
            piece = body[at : at + PIECE]
            with self.line:
                begins = max(MobilePages.free_at, time.monotonic() - BURST_SECONDS)
                MobilePages.free_at = ends = begins + len(piece) / BYTES_A_SECOND
            time.sleep(max(0, ends - time.monotonic()))
            self.wfile.write(piece)


class Arrival(NamedTuple):
    ready: float
    words: float
    kilobytes: float


def arrive(playwright: Playwright, host: Host, site: str, route: str = "") -> Arrival:
    """The service worker is kept out, so that its copy, which begins at ready, is not counted."""
    with new_profile(playwright) as profile, profile.new_page() as page:
        page.add_init_script(f"{WATCH} delete Navigator.prototype.serviceWorker")
        MeteredPages.sent.clear()
        page.goto(host.url(site) + route)
        wait_ready(page, PATIENCE_MS)
        ready, words = page.evaluate("[performance.getEntriesByName('ready')[0].startTime, words]")
        return Arrival(ready, words or ready, sum(MeteredPages.sent) / 1000)


def mobile_figures(playwright: Playwright, sites: dict[str, Path], rounds: int) -> Iterator[Figure]:
    link = write_link(Parcel(characters=(Character(id="friend", name=FRIEND),)))
    visits = (("repo", ""), ("stock", ""), ("repo", link))
    with hosting(sites, MobilePages) as host:
        made = [[arrive(playwright, host, *visit) for visit in visits] for _ in range(rounds)]
    ours, stock, linked = (Arrival(*map(median, zip(*each, strict=True))) for each in zip(*made, strict=True))
    yield against("First visit on mobile data: time to ready, against stock", ours.ready, stock.ready, 0.63)
    yield Figure("The same: bytes by then", ours.kilobytes, 6900, "kB", f"stock {stock.kilobytes:,.0f} kB")
    yield against("The same, by a link: whose it is, against stock's ready", linked.words, stock.ready, 0.1)
    yield against("The same, by a link: time to ready, against stock", linked.ready, stock.ready, None)
