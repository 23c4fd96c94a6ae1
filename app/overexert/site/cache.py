"""Keeps the results of the slow build steps between builds, in the user's cache folder."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from overexert.site.files import Files, fingerprint


def cached(step: str, inputs: Files, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these inputs, made now only if no earlier build has made it.

    It appears whole, by a rename, so builds may run side by side or be interrupted.
    """
    root = Path(os.environ.get("OVEREXERT_CACHE") or platformdirs.user_cache_dir("overexert")).resolve()
    folder = root / f"{step}-{fingerprint(inputs)}"
    if not folder.is_dir():
        root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=root, prefix="making-") as scratch:
            made = Path(scratch, step)
            made.mkdir()
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build got there first, with the same result
                    raise
    return folder
