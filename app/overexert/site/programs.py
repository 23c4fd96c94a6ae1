"""Runs the outside programs that a build needs, and turns their failures into problems."""

import shutil
import subprocess
from pathlib import Path

from overexert.site.problem import Problem

OLDEST_NODE = 20


def run(task: str, program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """What the program printed. `task` completes "Could not ..."."""
    found = shutil.which(program)  # which also finds npm.cmd on Windows
    if found is None:
        raise Problem(f"{program} was not found. Building the site needs Node.js {OLDEST_NODE} or newer, with npm.")
    done = subprocess.run(
        [found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise Problem(f"Could not {task}:\n{done.stderr.strip()[-2000:]}")
    return done.stdout


def require_node() -> None:
    version = run("ask Node.js for its version", "node", "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise Problem(f"Building the site needs Node.js {OLDEST_NODE} or newer, and this is {version}.")
