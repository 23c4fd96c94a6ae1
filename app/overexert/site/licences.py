"""Gathers the licence of everything that the site ships into one text."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from overexert.site.files import Files, read_folder, unzipped
from overexert.site.sources import BUILDER, Sources

NOTICE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$", re.IGNORECASE)

# Installed, but no part of them reaches the site.
BUILD_ONLY = ("esbuild", "@esbuild/", "@types/", "ws")


def licences(sources: Sources, modules: Path, wheels: Files) -> bytes:
    # licences/ has the texts that come with no package: Pyodide's, and those of what is compiled into it.
    unpackaged = read_folder(BUILDER / "licences")
    sections = [
        ("Overexert", (sources.project / "LICENSE").read_bytes()),
        *((name.removesuffix(".txt"), text) for name, text in unpackaged.items()),
        *of_wheels(wheels),
        *of_npm_packages(modules),
    ]
    rule = "=" * 78
    text = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{body.decode().strip()}" for title, body in sections)
    return f"The licences of everything that this site ships.\n\n{text}\n".replace("\r\n", "\n").encode("utf-8-sig")


def of_wheels(wheels: Files) -> Iterator[tuple[str, bytes]]:
    for wheel, content in wheels.items():
        title = " ".join(wheel.split("-")[:2])
        for path, text in unzipped(content).items():
            if NOTICE.search(path):
                yield (title if ".dist-info/" in path else f"{title}: {path}"), text
            elif path.endswith(".cyclonedx.json"):
                yield f"{title}: the crates that it is built from", crates(text)


def crates(bill_of_materials: bytes) -> bytes:
    lines = (
        f"{crate['name']} ({crate['licenses'][0]['expression']}), by {crate.get('author', 'its authors')}"
        for crate in json.loads(bill_of_materials)["components"]
    )
    return "\n".join(["The texts of these licences are given elsewhere in this file.", "", *lines]).encode()


def of_npm_packages(modules: Path) -> Iterator[tuple[str, bytes]]:
    for manifest in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")], key=Path.as_posix):
        package = json.loads(manifest.read_bytes())
        if package["name"].startswith(BUILD_ONLY):
            continue
        texts = [path.read_bytes() for path in sorted(manifest.parent.iterdir()) if NOTICE.search(path.name)]
        author = package.get("author", "its authors")
        declared = f"By {author}, under the {package['license']} licence, whose text is given elsewhere in this file."
        yield f"{package['name']} {package['version']}", b"\n".join(texts) or declared.encode()
