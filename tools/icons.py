"""Draws the PNG icons from static/icons/icon.svg: PYTHONPATH=tests .venv/bin/python -m tools.icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from browser.chromium import launch_options

ICONS = Path("static/icons")
INK = "#1c2230"

# Pixels, the drawing's share of them, and what fills the rest. Phones cut their own shape from the last two.
SIZES = {
    "icon-192.png": (192, 1.0, "transparent"),
    "icon-512.png": (512, 1.0, "transparent"),
    "maskable-512.png": (512, 0.8, INK),
    "apple-touch-icon.png": (180, 1.0, INK),
}


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        for name, (pixels, share, backdrop) in SIZES.items():
            page.set_viewport_size({"width": pixels, "height": pixels})
            style = f"body {{ margin: 0; background: {backdrop} }} svg {{ display: block; scale: {share} }}"
            page.set_content(f"<style>{style}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
