"""Sharing by link between two devices."""

from random import Random
from string import ascii_letters

import pytest

from overexert.exchange.links import read_links
from overexert.exchange.saves import Saves
from overexert.rules.abilities import Nature
from overexert.table.build import Build, StoredModifier
from overexert.table.character import Character
from overexert.table.entries import Ability, Pool, Skill
from overexert.table.parcel import Parcel
from overexert.table.party import Party
from player import Player, changing, someone, write_link

SITE = "https://example.org/overexert/"


@pytest.fixture
def friend():
    return Player(seed="friend")


def link(player, route):
    return player.open(route).field("Link").attrs["value"].removeprefix(SITE)


def link_to(player, name):
    return link(player, f"#/share?who={player.character(name).id}")


def differences(player):
    """What each is, here and in the link."""
    rows = player.page.css(".half dl > div")
    return [tuple(each.text.rpartition(": ")[2] for each in row.children) for row in rows]


def chosen(player):
    return [each.attrs["value"] for each in player.page.css(".half [checked]")]


def store(player, *records):
    saves = Saves(player.stored)
    for record in records:
        saves.put(record)
    player.stored.update(saves.writes)
    return player


def test_the_samples_links_are_short(party):
    assert all(len(link_to(party, each.name)) <= 500 for each in party.characters)
    assert len(SITE + link(party, "#/share")) <= 2000
    assert party.page.select("qr")


def test_a_preview_stores_nothing_until_the_character_is_added(party, friend):
    friend.open(link_to(party, "Cinder"))
    assert "Cinder 10 /12 FP" in friend.text
    assert "Fire bolt 8d" in friend.text
    assert (friend.stored, friend.reply.remember) == ({}, False)
    assert friend.tap("Add to party").characters == [party.character("Cinder")]
    assert friend.route == "#/party"
    assert friend.tap("Undo").characters == []


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"assumed": ("dx", "max_hp", "basic_speed")}, ["10 /10 FP", "ST 10 DX 10? IQ 10 ", "Speed 5?", "HP 10/10?"]),
        ({"assumed": ("st",), "edition": 3}, ["10 /10? ", "ST 10? DX 10 "]),
        ({"assumed": ("ht",), "machine": True}, ["10 /10? HT", "HT 10? "]),
    ],
)
def test_a_preview_queries_the_scores_that_nobody_gave(player, fields, shown):
    player.open(write_link(Parcel(characters=(someone(id="a", name="Ada", **fields),))))
    assert [each for each in shown if each not in player.text] == []


def test_a_score_that_has_since_been_given_is_a_difference(player):
    store(player, someone(id="a", name="Ada", party="home", assumed=("dx",)))
    player.open(write_link(Parcel(characters=(someone(id="a", name="Ada"),))))
    assert differences(player) == [("DX", "10?", "10")]


def test_a_known_character_shows_what_differs_and_updating_can_be_undone(party, friend):
    friend.open(link_to(party, "Odile")).tap("Add to party")
    before, odile = friend.characters, party.character("Odile")
    party.add(odile.changed(will=15, abilities=odile.abilities[1:], skills=(Skill(id="1", name="Hiking", level=12),)))
    friend.open(link_to(party.tap("Spend 1 FP"), "Odile"))
    assert differences(friend) == [
        ("FP", "11/11", "10/11"),
        ("Will", "14", "15"),
        ("Hiking", "none", "12"),
        ("Fireball", "3 FP · Magic", "none"),
    ]
    assert friend.text.count("10/11") == 1
    (updated,) = friend.tap("Update").characters
    assert (updated.will, updated.body.fp, updated.order) == (15, 10, 1)
    assert friend.tap("Undo").characters == before


def test_a_preview_says_what_a_build_is_and_how_it_differs(player):
    old = Character(id="a", name="Ash", party="home", builds=(Build(id="1", name="Jab"),))
    new = old.changed(builds=(Build(id="1", name="Jab", levels=2, modifiers=(StoredModifier(kind="attentive"),)),))
    assert "Jab Attack · 2 levels · Attentive −10%" in player.open(write_link(Parcel((new,)))).text
    player.add(old).open(write_link(Parcel((new,))))
    assert differences(player) == [("Jab", "1 level", "2 levels · Attentive −10%")]


def test_a_preview_says_when_an_ability_is_of_another_kind(player):
    old = Character(id="a", name="Ash", abilities=(Ability(id="1", name="Ward"),))
    new = old.changed(abilities=(Ability(id="1", name="Ward", nature=Nature("passive")),))
    assert differences(player.add(old).open(write_link(Parcel((new,)))))[0][2].startswith("Any other passive")


def test_keeping_both_numbers_the_second_even_with_the_longest_name(player):
    first = Character(id="a", name="n" * 200, party="home")
    player.add(first).open(write_link(Parcel((first,))))
    assert "nothing differs" in player.text
    mine, other = player.tap("Keep both").characters
    assert (mine, other.name) == (first, "n" * 198 + " 2")


def test_an_update_in_another_party_opens_it_with_its_undo(party):
    old = link_to(party, "Cinder")
    party.open("#/party").tap("Spend 1 FP: Cinder").open("#/parties?new=1").fill("Name", "Friday").tap("Save")
    assert "Already in Party" in party.open(old).text
    assert party.tick("The link’s").tap("Update").last_step == "Updated Cinder"
    assert party.tap("Undo").character("Cinder").body.fp == 9


def test_adding_in_two_tabs_adds_once(party, friend):
    other_tab = Player(friend.stored).open(link_to(party, "Cinder"))
    friend.open(link_to(party, "Cinder")).tap("Add to party").tap("Spend 1 FP")
    assert "Another tab" in other_tab.tap("Add to party").notice
    assert [each.body.fp for each in friend.characters] == [9]


@pytest.mark.parametrize("accepted", [False, True])
def test_a_partys_options_apply_only_if_accepted(party, friend, accepted):
    friend.tap("Add character").fill("Name", "Ash").tap("Save")
    assert "Machines may push off → on" in friend.open(link(party, "#/share")).text
    if accepted:
        friend.tick("Use its options")
    assert len(friend.tap("Add to party").characters) == 5
    assert Saves(friend.stored).all(Party)[0].options.machines is accepted


def test_a_party_that_is_already_here_is_updated_and_no_one_is_called_left_out(party, friend):
    friend.open(link(party, "#/share")).tap("Add to party")
    friend.open(link(party.open("#/party").tap("Spend 1 FP: Cinder"), "#/share"))
    assert friend.page.select("decide")[0].text == "1 to update · 3 the same Update"


def test_a_party_can_arrive_apart_and_in_part(party, friend):
    friend.tap("Add character").fill("Name", "Ash").tap("Save").open(link(party, "#/share"))
    friend.tick("Start a separate party").tick("Include Brannoch").tap("Add to party")
    assert len(Saves(friend.stored).all(Party)) == 2
    shown = [each.text.split()[0] for each in friend.page.select("member")]
    assert shown == ["Cinder", "Odile", "Storm"]


def test_the_limits_are_named_and_nothing_is_added(party, friend):
    store(friend, *(Party(id=f"p{n}") for n in range(20)), *(Character(id=f"c{n}", name="C") for n in range(197)))
    before = dict(friend.stored)
    assert "at most 200 characters" in friend.open(link(party, "#/share")).tap("Add to party").notice
    assert "at most 20 parties" in friend.tick("Include Cinder").tick("Start a separate").tap("Add to party").notice
    assert friend.stored == before
    assert len(friend.tick("Start a separate").tap("Add to party").characters) == 200


def test_builds_travel_alone_and_those_of_two_characters_stay_apart(player, friend):
    store(player, Build(id="1", name="Loose", levels=2))
    for name in ("Ash", "Elm"):
        player.add(Character(id=name, name=name, builds=(Build(id="1", name=f"{name}’s"),)))
    assert "80 points" in friend.open(link(player, "#/share?build=1")).text
    for route in ("#/share?build=1", "#/share?who=Ash&build=1", "#/share?who=Elm&build=1"):
        friend.open(link(player, route)).tap("Save this build")
    store(player, Build(id="1", name="Loose", levels=3))
    friend.open(link(player, "#/share?build=1")).tap("Update")
    kept = sorted((each.name, each.levels) for each in Saves(friend.stored).all(Build))
    assert kept == [("Ash’s", 1), ("Elm’s", 1), ("Loose", 3)]


def test_a_pasted_link_shows_its_preview_or_its_fault(party, friend):
    whole = SITE + link_to(party, "Cinder")
    assert "cut short" in friend.tap("Paste a link").fill("Link", whole[:-1]).text
    assert "too large" in friend.fill("Link", "a" * 300_000).text
    assert friend.route == "#/paste"
    friend.fill("Link", f"Mine: ({whole[:90]} \n{whole[90:]}).").tap("Add to party")
    assert friend.characters == [party.character("Cinder")]


def test_a_bad_link_changes_nothing(party):
    whole, before = link_to(party, "Cinder"), dict(party.stored)
    for route, cause in {whole[:99]: "cut short", whole[:-1] + "x": "damaged", "#/link/7-x": "newer"}.items():
        assert cause in party.open(route).text
    assert party.stored == before


def test_a_link_too_long_for_a_qr_code_says_so(player):
    random = Random(1)
    skills = tuple(Skill(id=str(n), name="".join(random.choices(ascii_letters, k=200))) for n in range(10))
    player.add(Character(id="a", name="A", skills=skills)).tap("Share")
    assert "too long for a QR code" in player.text
    assert "more than some chats take" in player.text
    assert not player.page.select("qr")


def test_names_stay_text(player):
    name = '<img src=x onerror="alert(1)">'
    who = Character(id="a", name=name, skills=(Skill(id="1", name=name),))
    player.open(write_link(Parcel((who, who.changed(id="b")), (Party(id="p", name=name),))))
    assert name in player.text
    assert "<img" not in player.reply.html


@pytest.fixture
def tables(party, friend):
    """The GM's phone, and that of a player who has taken the party from it."""
    return party, friend.open(link(party, "#/share")).tap("Add to party")


def hit(player, times=1):
    for _ in range(times):
        player.send(*changing(player.character("Cinder").id, "hp", "lose"))
    return player


def cinder(player):
    who = player.character("Cinder")
    return who.body.hp, who.will


def test_an_older_link_brings_its_sheet_and_leaves_what_was_played_here(tables):
    gm, player = tables
    gm.add(gm.character("Cinder").changed(will=15))
    hit(player, 3).open(link(gm, "#/share"))
    assert differences(player) == [("HP", "7/10", "10/10"), ("Will", "13", "15")]
    assert cinder(player.tap("Update")) == (7, 15)


def test_a_newer_state_is_taken_and_can_be_handed_back(tables):
    gm, player = tables
    assert cinder(player.open(link_to(hit(gm, 2), "Cinder")).tap("Update")) == (8, 13)
    assert cinder(gm.open(link_to(hit(player), "Cinder")).tap("Update")) == (7, 13)


def test_where_both_have_played_mine_stays_until_the_links_is_chosen(tables):
    gm, player = tables
    hit(player).open(link_to(hit(gm, 4), "Cinder"))
    assert chosen(player) == ["mine"]
    assert cinder(player.tick("The link’s").tap("Update")) == (6, 13)
    assert cinder(gm.open(link_to(hit(player), "Cinder")).tap("Update")) == (5, 13)


def test_an_undo_counts_as_playing(tables):
    gm, player = tables
    gm.open(link_to(hit(player), "Cinder")).tap("Update")
    player.send("undo").open(link_to(hit(gm), "Cinder"))
    assert chosen(player) == ["mine"]


def test_my_sheet_can_stay_under_a_newer_state(tables):
    gm, player = tables
    hit(gm).add(gm.character("Cinder").changed(will=15))
    player.open(link_to(gm, "Cinder")).flip(player.page.css("[name=sheet0][value=mine]")[0])
    assert cinder(player.tap("Update")) == (9, 13)


def test_a_loss_does_not_pass_to_another_pool_that_has_the_same_id(player, friend):
    player.add(someone(id="a", name="Ann", pools=(Pool(id="1", name="Ki", size=5),), pool_losses=[3]))
    friend.add(someone(id="a", name="Ann", pools=(Pool(id="1", name="Mana", size=9),)))
    [mana] = player.open(link_to(friend, "Ann")).tap("Update").character("Ann").body.reserves
    assert (mana.name, mana.left) == ("Mana", 9)


def test_a_link_does_not_tell_what_the_sheet_called_someone(player):
    player.add(Character(id="a", name="Kindly Innkeeper", sheet_name="Vampire Mage", deleted=(("abilities", "Bite"),)))
    [sent] = read_links(link_to(player, "Kindly")).parcels[0].characters
    assert sent == Character(id="a", name="Kindly Innkeeper")
