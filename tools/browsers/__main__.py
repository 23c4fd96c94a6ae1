"""Builds the site, does the jobs in each browser, and says how each went."""

import sys
import tempfile
from pathlib import Path

from selenium.common.exceptions import WebDriverException

from browser.host import hosting
from overexert.site.build import build
from overexert.site.sources import own_sources
from tools.browsers.drivers import BROWSERS
from tools.browsers.jobs import JOBS
from tools.browsers.phone import Phone


def passes(name: str, url: str) -> bool:
    """Each job carries on from the one before, so the first failure ends the run."""
    with BROWSERS[name]() as driver:
        print(name, driver.capabilities["browserVersion"], flush=True)
        driver.set_window_size(360, 860)  # a desktop browser may insist on more width
        phone = Phone(driver)
        try:
            phone.open(url)
            for job in JOBS:
                print(" ", job.__name__.replace("_", " "), flush=True)
                job(phone)
        except WebDriverException as failure:
            picture = Path("build", f"{name}.png")
            picture.parent.mkdir(exist_ok=True)
            driver.save_screenshot(picture)
            print(f"  FAILED: {failure.msg or type(failure).__name__} (see {picture})")
            return False
    return True


def main() -> None:
    with tempfile.TemporaryDirectory() as site, hosting({"repo": Path(site)}) as host:
        build(Path(site), own_sources())
        results = [passes(name, host.url()) for name in BROWSERS]
    print(f"{sum(results)} passed, {results.count(False)} failed")
    sys.exit(not all(results))


main()
