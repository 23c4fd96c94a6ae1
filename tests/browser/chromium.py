"""Finds Chromium and says how to launch it. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def find(playwright: Playwright) -> str | None:
    """$CHROMIUM, or one on PATH, or Playwright's own."""
    candidates = (os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_options(playwright: Playwright) -> dict[str, Any]:
    return {"executable_path": find(playwright), "args": ["--disable-gpu", "--disable-quic"]}


def install() -> None:
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        commands = [["apt-get", "update", "-qq"], ["apt-get", "install", "-qq", "--yes", "chromium"]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    print("Installing Chromium...", flush=True)
    for command in commands:
        subprocess.run(command, check=False)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        if not find(playwright):
            sys.exit("Chromium could not be installed. Put one on PATH, or name it in the variable CHROMIUM.")
