"""What all tests share: seeded property tests, a player, and the folder of outside cases where there is one."""

from pathlib import Path

import pytest
from hypothesis import settings

from player import Player

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture
def player():
    """On the welcome screen, with nothing stored."""
    return Player()


@pytest.fixture
def party(player):
    """On the Party screen, with the sample party."""
    return player.tap("Try a sample party")


@pytest.fixture(scope="session")
def shared():
    """Other people's files, which cannot be part of the project. Tests that need them skip without."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the folder of outside cases is absent")
    return folder
