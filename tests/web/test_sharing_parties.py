"""Where an arriving party goes, whose settings count, and several links at once."""

import pytest

from overexert.exchange.saves import Saves
from overexert.rules.options import Options
from overexert.table.build import Build, StoredModifier
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from overexert.table.party import Party
from player import Player, write_link

# 40 points, +50% and −30%: 48 when they add, and 42 when they multiply.
JAB = Build(
    id="1", name="Jab", modifiers=(StoredModifier(text="Up", percent=50), StoredModifier(text="Down", percent=-30))
)
FRIDAY = Party(id="home", name="Friday", edition=3, options=Options(multiplicative=True), mana="low")
ANN, BOB = Character(id="a", name="Ann", builds=(JAB,)), Character(id="b", name="Bob")


def parties(player):
    return sorted(Saves(player.stored).all(Party), key=lambda each: each.name)


def with_ash(player):
    return player.tap("Add character").fill("Name", "Ash").tap("Save")


def backup(player):
    return {"backup.json": player.open("#/menu").tap("Download a backup").reply.download.text.encode()}


@pytest.mark.parametrize("past", ["none", "samples undone", "samples undone in format 1"])
def test_a_party_link_in_an_empty_browser_brings_all_its_settings(player, past):
    if past == "samples undone":
        player.tap("Try a sample party").tap("Undo")
    elif past != "none":
        player.stored["overexert:party:home"] = '{"v":1,"id":"home"}'
    assert "prices" not in player.open(write_link(Parcel((ANN,), (FRIDAY,)))).text
    assert parties(player.tap("Add to party")) == [FRIDAY]


def test_a_separate_party_has_its_own_settings_and_a_name_of_its_own(player):
    with_ash(player).open("#/parties").fill("Name", "Friday").tap("Save").open(write_link(Parcel((ANN,), (FRIDAY,))))
    assert "Jab 42 points → 48 points" in player.text
    assert "prices" not in player.tick("Start a separate party").text
    mine, theirs = parties(player.tap("Add to party"))
    assert (mine.options, theirs.name, theirs.options, theirs.mana) == (Options(), "Friday 2", FRIDAY.options, "low")


def test_a_newcomer_joins_its_companions_wherever_they_are(player):
    with_ash(player).open(write_link(Parcel((ANN,), (FRIDAY,)))).tick("Start a separate").tap("Add to party")
    player.open("#/parties").tap("Party 1").open(write_link(Parcel((ANN, BOB), (FRIDAY,)))).tap("Add to party")
    assert (player.reply.title, player.character("Bob").party) == ("Friday", player.character("Ann").party)


@pytest.mark.parametrize("route", ["#/share?who=a", "#/share?who=a&build=1"])
def test_a_link_says_when_its_build_costs_otherwise_here(player, route):
    def opened():
        link = player.open(route).field("Link").attrs["value"]
        return with_ash(Player()).open(link[link.index("#") :]).text

    player.add(ANN)
    assert "prices" not in opened()
    player.open("#/options").tick("Multiplicative")
    assert "modifiers off, unlike the sender’s, so prices change: Jab 42 points → 48 points" in opened()


def test_a_link_that_does_not_say_how_it_was_priced_gives_both_prices(player):
    assert "if the sender’s differs, so do prices: Jab 42" in player.open(write_link(Parcel(builds=(JAB,)))).text


@pytest.mark.parametrize(("joined", "names"), [(False, ["Party", "Party 2"]), (True, ["Party"])])
def test_a_backups_party_joins_an_unrelated_namesake_only_by_choice(party, joined, names):
    other = with_ash(Player(seed="other")).pick_files(backup(party))
    if joined:
        other.tick("Keep the backup’s Party apart")
    assert [each.name for each in parties(other.tap("Restore"))] == names
    assert len(other.page.select("member")) == 4 + joined
    assert "change nothing" in other.pick_files(backup(party)).text


def test_one_characters_save_joins_the_open_party(party):
    other = with_ash(Player(seed="other"))
    other.pick_files({"one": party.stored[f"overexert:character:{party.character('Cinder').id}"].encode()})
    assert len(other.tap("Restore").page.select("member")) == 2


def test_two_devices_backups_at_once_stay_apart(party):
    files = {"other": backup(with_ash(Player(seed="other")))["backup.json"], **backup(party)}
    assert [each.name for each in parties(Player().pick_files(files).tap("Restore"))] == ["Party", "Party 2"]


def test_parties_can_be_told_apart(party):
    party.open("#/parties?new=1").fill("Name", "Party").tap("Save").tap("Switch")
    assert [each.text for each in party.page.select("choice")] == [
        "Party 4 characters: Cinder, Odile Marsh, Brannoch…",
        "Party 2 0 characters",
    ]


def test_every_pasted_link_opens_once(player):
    ann, bob, jab = (write_link(each) for each in (Parcel((ANN,)), Parcel((BOB,)), Parcel(builds=(JAB,))))
    player.tap("Paste a link").fill("Link", f"Ann: https://a.org/{ann[:30]}… https://a.org/{ann}\n{bob}, {jab} {bob}")
    assert "left out" not in player.text
    assert [each.name for each in player.tap("Add to party").characters] == ["Ann", "Bob"]
    assert Saves(player.stored).all(Build) == [JAB]


def test_a_broken_link_beside_a_whole_one_is_named(player):
    player.tap("Paste a link").fill("Link", f"{write_link(Parcel((ANN,)))[:-20]} {write_link(Parcel((BOB,)))}")
    assert "One link was left out. This link is cut short" in player.text
    assert [each.name for each in player.tap("Add to party").characters] == ["Bob"]


def test_two_pasted_parties_stay_two(player):
    links = write_link(Parcel((ANN,), (FRIDAY,))) + write_link(Parcel((BOB,), (Party(id="home", name="Sunday"),)))
    player.tap("Paste a link").fill("Link", links).tap("Add to party")
    assert [each.name for each in parties(player)] == ["Friday", "Sunday"]
    assert player.character("Ann").party != player.character("Bob").party
