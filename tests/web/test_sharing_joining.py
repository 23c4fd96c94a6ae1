"""Joining a table by a link, and what a link keeps to itself."""

from urllib.parse import quote

import pytest

from exchange.made import gcs, trait
from overexert.exchange.links import read_links
from overexert.exchange.saves import Saves
from overexert.play.kinds.task import super_jump
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from overexert.table.party import Journey, Party
from player import Player, write_link

FRIDAY = Party(id="home", name="Friday", mana="low")
ANN, BOB, ORC = Character(id="a", name="Ann"), Character(id="b", name="Bob"), Character(id="o", name="Orc", foe=True)
EVERYONE = write_link(Parcel((ANN, BOB, ORC), (FRIDAY,)))


def names(player):
    return [each.name for each in player.characters]


def seats(player):
    return [each.children[0].text for each in player.page.select("seat")]


def test_a_player_takes_their_own_and_lands_on_it(player):
    assert "Which one are you?" in player.open(EVERYONE).text
    assert seats(player) == ["Ann 10 /10 FP", "Bob 10 /10 FP"]
    assert (names(player.tap("Bob")), player.route) == (["Bob"], "#/character?who=b")
    assert Saves(player.stored).all(Party) == [FRIDAY]
    assert names(player.tap("Undo")) == []


def test_a_gm_takes_all_in_one_tap(player):
    assert names(player.open(EVERYONE).tap("Add to party")) == ["Ann", "Bob", "Orc"]


def test_a_later_link_puts_mine_first_and_updates_it_alone(player):
    assert seats(player.open(EVERYONE).tap("Bob").open(EVERYONE))[0] == "Bob Open"
    assert player.tap("Bob").route == "#/character?who=b"
    assert seats(player.open(write_link(Parcel((ANN, BOB.changed(st=12)), (FRIDAY,)))))[0] == "Bob Update"
    assert [(each.name, each.st) for each in player.tap("Bob").characters] == [("Bob", 12)]


def test_a_characters_link_offers_its_mana_to_a_table_in_use(player):
    player.open(write_link(Parcel((ANN,), origin=Party(id="home")))).tap("Add to party")
    assert "Mana normal → low" in player.open(write_link(Parcel((ANN,), origin=FRIDAY))).text
    player.tick("Use its options").tap("Update")
    assert (names(player), Saves(player.stored).all(Party)[0].mana) == (["Ann"], "low")


def test_players_own_links_pasted_together_join_one_party(player):
    links = write_link(Parcel((ANN,), origin=FRIDAY)), write_link(Parcel((BOB,), origin=Party(id="home")))
    player.tap("Paste a link").fill("Link", " ".join(links)).tap("Add to party")
    assert (names(player), Saves(player.stored).all(Party)) == (["Ann", "Bob"], [FRIDAY])


def test_an_address_that_was_escaped_twice_opens(player):
    link = write_link(Parcel((ANN.changed(name="Zoë/1-"),)))
    assert names(player.open("#" + quote(quote(link[1:], safe=""), safe="")).tap("Add to party")) == ["Zoë/1-"]


def test_a_link_leaves_the_partys_journey_behind():
    link = write_link(Parcel((ANN,), (FRIDAY.but(journey=Journey(taken=("o",))),)))
    assert read_links(link).parcels[0].parties == (FRIDAY,)


def sheet(*traits):
    return {"wren.gcs": gcs(*traits)}


JUMP, CLIMB = trait("Super Jump", 2), trait("Telekinesis", 5)


@pytest.fixture
def renamed(player):
    """Two devices, the second of which had Wren by a link after her Super Jump was given another name."""
    [wren] = player.pick_files(sheet(JUMP, CLIMB)).tap("Add to party").characters
    player.add(wren.with_entry("abilities", wren.abilities[0].but(name="Boots")))
    link = player.open(f"#/share?who={wren.id}").field("Link").attrs["value"]
    link = link[link.index("#") :]
    return player, Player(seed="friend").open(link).tap("Add to party"), link


def abilities(player):
    return [(each.name, each.amount) for each in player.characters[0].abilities]


def test_a_renamed_entry_does_not_tell_its_old_name_and_still_works(renamed):
    player, friend, link = renamed
    assert "jump" not in "".join(friend.stored.values()).casefold()
    assert super_jump(friend.characters[0]) == 2
    assert "nothing differs" in player.open(link).text


@pytest.mark.parametrize("name", ["Super Jump", "Super Jump (Magical)"])
def test_a_reimport_after_a_link_neither_loses_nor_doubles_it(renamed, name):
    _, friend, _ = renamed
    friend.pick_files(sheet(CLIMB, trait(name, 3))).tap("Update")
    assert abilities(friend) == [("Boots", "3"), ("Telekinesis", "5")]


def test_one_that_was_deleted_after_a_link_stays_deleted(renamed):
    _, friend, _ = renamed
    [wren] = friend.characters
    friend.add(wren.without_entry("abilities", wren.abilities[0].id))
    assert abilities(friend.pick_files(sheet(JUMP, trait("Telekinesis", 6))).tap("Update")) == [("Telekinesis", "6")]
