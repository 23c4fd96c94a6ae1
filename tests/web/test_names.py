"""Names stay names, however they come: they show, and they do not turn the app's words round."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exchange.made import gcs, trait
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from player import Player, write_link

TURN = "\u202e"
BLANKS = ["\u200b", " ", "\u200d \u2060", "\u3164", "\ufe0f", TURN]
REAL = [
    "שרה כהן",
    "علی\u200cرضا",
    "Zoë 勇者",
    "👩\u200d🚀 Ann",
    "❤\ufe0f\u200d🔥",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "क्\u200dष",
]


def added(player, name):
    return player.tap("Add character").fill("Name", name).tap("Save")


def by_link(player, name):
    link = write_link(Parcel((Character(id="a", name="A").model_copy(update={"name": name}),)))
    return player.open(link).tap("Add to party")


@pytest.mark.parametrize("name", REAL)
@pytest.mark.parametrize("way", [added, by_link])
def test_a_real_name_is_kept_as_it_is(player, way, name):
    assert [each.name for each in way(player, name).characters] == [name]


@pytest.mark.parametrize("name", BLANKS)
def test_a_name_that_would_not_show_is_refused_when_typed_and_mended_when_sent(player, name):
    assert "Enter a name" in added(player, name).notice
    assert [each.name for each in by_link(player, name).characters] == ["Unnamed"]


@pytest.mark.parametrize("way", [added, by_link])
def test_a_name_cannot_turn_what_follows_it(player, way):
    assert way(player, f"An{TURN}n\u2067\n Lee").characters[0].name == "Ann Lee"


def test_nor_can_a_sheet_or_its_files_name(player):
    player.pick_files({f"a{TURN}.gcs": gcs(trait(f"Fli{TURN}ght"), name=f"Wr{TURN}en"), f"b{TURN}.txt": b"?"})
    assert TURN not in player.text
    wren = player.tap("Add to party").characters[0]
    assert (wren.name, wren.abilities[0].name) == ("Wren", "Flight")


def test_what_the_first_format_stored_opens_mended_from_storage_or_a_backup():
    pool = {"id": "1", "name": "\u200b", "source": f"ma{TURN}gic"}
    records = {
        "party:home": {"id": "home", "name": " "},
        "character:a": {"id": "a", "name": f"Ann{TURN}", "party": "home", "pools": [pool]},
        "log:home": {"at": 1, "text": f"Added Ann{TURN}", "who": ["a"]},
    }
    stored = {f"overexert:{key}": json.dumps({"v": 1} | fields) for key, fields in records.items()}
    restored = Player().pick_files({"backup.json": json.dumps(stored).encode()}).tap("Restore")
    for player in (Player(stored), restored):
        [ann] = player.characters
        assert (ann.name, ann.pools[0].name, ann.pools[0].source) == ("Ann", "Unnamed", "magic")
        assert "Added Ann" in player.open("#/log").text
        assert TURN not in player.text


@given(st.text(min_size=1, max_size=200) | st.text("e\u0301\u200b\u200d \u0958", min_size=1, max_size=200))
def test_a_mended_name_needs_no_more_mending(name):
    mended = Character(id="a", name=name).name
    assert Character(id="a", name=mended).name == mended
