"""An Extra Action build as it is kept: on a character, or on its own."""

from overexert.table.entries import Entry


class Build(Entry):
    """A named build."""
