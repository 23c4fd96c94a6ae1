"""Fills the marked regions of index.html: the tags that load this release, and the welcome screen."""

import json
import re
from collections.abc import Iterable

from htpy import fragment, link, script
from markupsafe import Markup

from overexert.site.problem import Problem


def head(
    *, shell: str, app: str, runtime: str, fonts: Iterable[str], pyscript: Iterable[str], files: Iterable[str]
) -> str:
    """`shell`, `app` and `runtime` are folders; `fonts` are in the first, `pyscript` in the last, `files` in any."""
    scripts = [f"{runtime}/{path}" for path in pyscript]
    # static/shell/release.js reads it.
    release = json.dumps({"app": app, "runtime": runtime, "pyscript": scripts, "files": list(files)})
    return str(
        fragment[
            link(rel="stylesheet", href=f"{shell}/style.css"),
            script(type="application/json", id="release")[Markup(release)],
            script(type="module", src=f"{shell}/shell.js", blocking="render"),  # or the welcome flashes by
            [link(rel="preload", href=f"{shell}/{font}", as_="font", crossorigin=True) for font in fonts],
            [link(rel="modulepreload", href=path) for path in scripts],
            link(rel="icon", href="icons/icon.svg", type="image/svg+xml"),
            link(rel="apple-touch-icon", href="icons/apple-touch-icon.png"),
            link(rel="manifest", href="manifest.webmanifest"),
        ]
    )


def filled(page: str, **regions: str) -> str:
    for name, content in regions.items():
        region = re.search(f"<!-- build:{name} -->.*?<!-- /build:{name} -->", page, re.DOTALL)
        if region is None:
            raise Problem(f"index.html has no region marked <!-- build:{name} -->.")
        page = page.replace(region.group(), content)
    return page
