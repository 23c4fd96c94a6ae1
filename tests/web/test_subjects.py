"""Whom a spell is on: choosing them, and what follows when they change or go."""

import pytest

from overexert.play.steps import Step
from overexert.rules.fatigue.body import Wear
from overexert.table.parcel import Parcel
from overexert.table.party import Party
from overexert.text.names import abridged
from player import Player, paying, someone, write_link
from web.healers import MAJOR, aim, cast, energy, figures, party, question, spell, subjects, take

FLAME = spell("Flaming Weapon", 12, "4", upkeep="1", duration="1 min")


def edit_hale(player, **changes):
    return take(player, lambda table: Step("Edited", [table.character("h").changed(**changes)]))


def delete_hale(player):
    return take(player, lambda table: Step("Deleted", drop=[table.character("h")]))


def move_hale(player):
    take(player, lambda table: Step("Added", [table.party, Party(id="z", name="Zeds")]))
    return edit_hale(player, party="z")


def test_the_most_hurt_ally_comes_first_and_the_rest_are_under_other(player):
    player.add(someone(id="f", name="Orc", foe=True, wear=Wear(injury=9)))
    cast(party(player, MAJOR))
    assert subjects(player) == ["Hale 4/15", "Odile 9/10", "Ann 10/10", "Other…"]
    assert "Orc 1 → 3 HP" in question(aim(aim(player, "Other…"), "Orc"))


def test_the_same_ally_again_is_two_taps_and_another_by_another_amount_four(player):
    cast(party(player, MAJOR)).tap("10")
    assert figures(player.tap("Again").tap("10"))[1] == 8
    assert figures(player.tap("Cast: Major Healing").tap("6"))[1] == 10
    energy(aim(player.tap("Cast: Major Healing"), "Odile"), 2).tap("10")
    assert player.character("Odile").body.hp == 10
    assert "Hale 10 → 14" in question(player.tap("Cast: Major Healing"))  # Odile needs no more


def test_no_single_tap_heals_somebody_unseen(player):
    cast(party(player, MAJOR)).tap("Skip the roll")
    player.send(*paying("a", kind="cast", spell=MAJOR.id))
    assert "Choose whom it is for" in player.notice
    assert question(player.tap("Again")).startswith("Roll 12 or less Hale 6 → 8 HP")


def test_the_roll_is_for_the_one_who_was_shown(player):
    cast(party(player, MAJOR))
    Player(player.stored).add(someone(id="n", name="Ned", wear=Wear(injury=10)))
    assert figures(player.tap("10"))[1] == 6


def test_a_typed_name_is_remembered_and_told_what_to_do(player):
    energy(aim(cast(party(player, MAJOR)), "Other…").fill("Name", " <Henryk> "), 3).tap("10")
    assert "Tell <Henryk>’s player: regain 6 HP" in player.text
    assert figures(player) == (10, 4)
    assert question(cast(player)).startswith("Roll 12 or less <Henryk>: +6 HP")
    assert "<Henryk>" in subjects(player)
    assert question(aim(player, "Other…").fill("Name", "hale")).startswith("Roll 15 or less Hale 4 → 10")


@pytest.mark.parametrize("leave", [delete_hale, move_hale])
def test_a_subject_who_has_left_is_refused_before_any_cost(player, leave):
    energy(cast(party(player, MAJOR)), 2).tap("10")
    leave(player.tap("Again"))
    assert "Hale is no longer in this party" in player.text
    assert "no longer" in player.send("rolling.roll", {"total": "10"}).notice
    assert player.character("Ann").body.fp == 11
    assert "Odile 9 → 10" in question(cast(player))


def test_the_dead_are_refused_and_the_unhurt_warned_of(player):
    cast(party(player, MAJOR, wear=Wear(injury=40, dead=True)))
    assert "Ann is at full HP: this gives nothing." in aim(player, "Ann").text
    assert "Hale is dead" in aim(player, "Hale").text
    assert not player.page.select("pad")


def test_the_count_follows_a_new_name_or_a_new_id(player):
    cast(party(player, MAJOR)).tap("10")
    assert question(edit_hale(player, name="Sir Hale").tap("Again")).startswith("Roll 12 or less Sir Hale 6")
    delete_hale(edit_hale(player, name="Hale")).add(someone(id="new", name="Hale", wear=Wear(injury=5)))
    assert question(cast(player)).startswith("Roll 12 or less Hale 5 → 7")


def test_a_link_carries_the_count_the_names_and_a_loan(player):
    cast(party(player, MAJOR, spell("Lend Vitality", 12, "1/pt"))).tap("10")
    cast(player, "Lend Vitality").tap("10")
    aim(cast(player), "Other…").fill("Name", "Henryk").tap("10")
    other = Player(seed="other").open(write_link(Parcel(tuple(player.characters)))).tap("Add")
    states = [each.state for each in player.characters]
    assert [each.state for each in other.characters] == states
    assert states[0].allies == ("Henryk",)
    assert len(states[0].tries) == 2
    assert states[2].running[0].lent == 1


def test_a_lasting_spell_can_name_its_subject_and_need_not(player):
    cast(party(player, FLAME), "Flaming Weapon").tap("10")
    aim(cast(player, "Flaming Weapon"), "Hale").tap("10")
    edit_hale(player, name="Henryk")
    assert [each.name for each in player.character("Ann").spells_on] == ["Flaming Weapon", "Flaming Weapon, on Henryk"]
    assert len(delete_hale(player).character("Ann").spells_on) == 2


def test_the_subject_outlasts_a_will_roll_and_an_undo(player):
    aim(cast(party(player, MAJOR, healer={"wear": Wear(powers=12)})), "Other…").fill("Name", "Henryk").tap("9")
    assert question(player).startswith("Roll 15 or less Henryk")
    assert question(player.tap("9").tap("Undo").tap("Roll it afresh").tap("9")).startswith("Roll 15 or less Henryk")


def test_someone_who_heals_nobody_sees_none_of_it(player):
    assert not subjects(cast(party(player, spell("Jet", 12, "1-4")), "Jet"))
    assert "Best value" not in player.text


def test_the_sample_mage_heals(player):
    player.tap("Try a sample party").tap("Odile").tap("Cast: Minor Healing")
    assert "Choose whom it is for" in player.text  # nobody is hurt
    assert question(aim(player, "Cinder")).startswith("Roll 14 or less Cinder")


def test_the_row_and_again_name_the_subject_and_the_target_as_they_stand(player):
    def buttons():
        return {each.name: each.text for each in player.page.css("button.pays")}

    party(player, MAJOR)
    assert buttons() == {"Cast: Major Healing, on Hale, roll 15": "Cast at 15 Hale"}
    edit_hale(player.tap("Cast").tap("10"), name="Sir Hale")
    assert list(buttons().values()) == ["Cast at 12 Sir Hale", "Again at 12 Sir Hale"]
    delete_hale(player)
    assert list(buttons()) == ["Cast: Major Healing, on Odile, roll 15", "Again, on Hale"]


@pytest.mark.parametrize(("level", "fp"), [(15, 12), (12, 10)])
def test_a_casting_in_one_tap_has_a_result_and_again(player, level, fp):
    party(player, spell("Spark", level, "1")).tap("Cast").tap("Again")
    assert (player.page.css("#result")[0].text, figures(player)[0]) == ("Cast Spark", fp)


@pytest.mark.parametrize(
    ("name", "short"), [("Sir Kay", "Sir Kay"), ("Uncle Rufus", "Uncle R."), ("Goblin archer 12", "Goblin 12")]
)
def test_a_long_name_is_cut_between_words(name, short):
    assert abridged(name, 9) == short
