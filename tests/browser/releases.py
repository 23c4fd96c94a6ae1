"""Builds other releases of the site, to publish in place of the checkout's."""

import shutil
import tempfile
from pathlib import Path

from overexert.site.build import build
from overexert.site.sources import Sources, own_sources


def build_with(folder: Path, wire_addition: str) -> Path:
    """A release that differs only by some Python at the end of overexert/web/wire.py."""
    sources = own_sources()
    with tempfile.TemporaryDirectory() as scratch:
        package = shutil.copytree(sources.package, Path(scratch, "overexert"))
        with (package / "web/wire.py").open("a", encoding="utf-8") as wire:
            wire.write(f"\n{wire_addition}\n")
        build(folder, Sources(sources.project, package))
    return folder
