"""Puts one release of the site together."""

import base64
import hashlib
from pathlib import Path

from overexert.site import downloads, page
from overexert.site.bundle import bundle
from overexert.site.bytecode import compiled
from overexert.site.files import Files, fingerprint, read_folder, under, zipped_solid
from overexert.site.licences import licences
from overexert.site.output import write_site
from overexert.site.programs import require_node
from overexert.site.runtime import PYSCRIPT_PAGE, pyscript, runtime
from overexert.site.sources import Sources
from overexert.web import welcome_html


def build(folder: Path, sources: Sources) -> None:
    write_site(folder, release(sources))


def release(sources: Sources) -> Files:
    """Every file of the site, each after the files that it refers to."""
    require_node()
    modules, wheels = downloads.node_modules(sources), downloads.wheels()
    print("Building the app...", flush=True)
    bytecode = compiled(modules, sources.app_modules())
    parts = {
        "runtime": runtime(sources, modules, wheels, bytecode),
        "app": {
            "app.zip.zst": zipped_solid(bytecode.files),
            "worker.py": (sources.project / "app/worker.py").read_bytes(),
        },
        "shell": bundle(modules, sources.static / "shell.js", sources.static / "style.css"),
    }
    # A folder is named by its content, so no cache can mix two releases, and an unchanged part is not fetched again.
    folders = {part: f"{part}-{fingerprint(files)}" for part, files in parts.items()}
    hashed = {path: content for part, files in parts.items() for path, content in under(folders[part], files).items()}
    head = page.head(
        **folders,
        fonts=[name for name in parts["shell"] if name.endswith(".woff2")],
        pyscript=pyscript(modules, PYSCRIPT_PAGE),
        files=hashed,
    )
    index = page.filled((sources.project / "index.html").read_text("utf-8"), head=head, welcome=welcome_html())
    site = {
        **hashed,
        **under("icons", read_folder(sources.static / "icons")),
        "manifest.webmanifest": (sources.static / "manifest.webmanifest").read_bytes(),
        "licences.txt": licences(sources, modules, wheels),
        "index.html": index.encode(),
    }
    contents = {"id": fingerprint(site), "files": {path: integrity(content) for path, content in site.items()}}
    return site | bundle(modules, sources.static / "sw.js", script_format="iife", RELEASE=contents)


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
