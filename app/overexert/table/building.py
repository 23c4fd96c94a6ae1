"""Actions on builds that are kept on their own. Those on a character are entries, changed through `roster`."""

from overexert.rules.refusal import Refusal
from overexert.table.build import MOST_BUILDS, Build
from overexert.table.steps import Step
from overexert.table.table import Table


def kept_builds(table: Table) -> list[Build]:
    return sorted(table.shelf.all(Build), key=lambda each: (each.name.casefold(), each.id))


def twin_of(table: Table, build: Build) -> Build | None:
    """A kept build that differs from this one only in its id."""
    return next(
        (each for each in table.shelf.all(Build) if (each.name, each.design) == (build.name, build.design)), None
    )


def keep(table: Table, build: Build) -> Step:
    """Replaces the kept build with that id, or adds it."""
    if table.shelf.get(Build, build.id):
        return Step(f"Edited the build {build.name}", [build])
    if len(table.shelf.all(Build)) >= MOST_BUILDS:
        raise Refusal(f"This device can keep at most {MOST_BUILDS} builds, besides those on characters.")
    return Step(f"Kept the build {build.name}", [build])


def discard(build: Build) -> Step:
    return Step(f"Deleted the build {build.name}", drop=[build])
