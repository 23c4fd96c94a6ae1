"""Records that travel together, in a link or a backup."""

from typing import NamedTuple

from overexert.table.build import Build
from overexert.table.character import Character
from overexert.table.party import Party


class Parcel(NamedTuple):
    characters: tuple[Character, ...] = ()
    parties: tuple[Party, ...] = ()
    builds: tuple[Build, ...] = ()
