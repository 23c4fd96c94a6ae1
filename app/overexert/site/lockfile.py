"""Describes the site's own wheels in Pyodide's lock file, which is where micropip looks for a package first."""

import hashlib
from typing import Any

from overexert.site.files import Files

# What micropip installs, with what each needs. The other wheels are plain Python, imported straight from one zip.
INSTALLED = {
    "micropip": [],
    "pydantic": ["annotated-types", "pydantic-core", "typing-extensions", "typing-inspection"],
    "pydantic-core": ["typing-extensions"],
    "annotated-types": [],
    "typing-extensions": [],
    "typing-inspection": ["typing-extensions"],
}


def project_of(wheel: str) -> str:
    return wheel.split("-", maxsplit=1)[0].replace("_", "-").lower()


def lock_entries(wheels: Files) -> dict[str, dict[str, Any]]:
    return {
        project_of(wheel): {
            "name": project_of(wheel),
            "version": wheel.split("-")[1],
            "file_name": wheel,
            "sha256": hashlib.sha256(content).hexdigest(),
            "depends": INSTALLED[project_of(wheel)],
            "imports": [],
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
        }
        for wheel, content in wheels.items()
        if project_of(wheel) in INSTALLED
    }
