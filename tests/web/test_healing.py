"""Giving HP and FP: the right answers, from the pad to both characters."""

from pathlib import Path

import pytest

from overexert.rules.abilities import NAMED
from overexert.rules.fatigue.body import Wear
from overexert.table.entries import Ability, Power
from overexert.table.spells import Spell
from web.healers import MAJOR, aim, cast, energy, figures, party, pass_time, question, spell, subjects, tries

CASES = Path(__file__).parents[1] / "exchange/cases"
VITALITY = spell("Lend Vitality", 12, "1/pt", duration="1 hr")
HEALING = Ability(id="1", name="Healing")


def test_major_healing_is_one_step_and_repeats_count_apart_by_spell_and_subject(player):
    party(player, MAJOR, spell("Minor Healing", 14, "1-3"))
    energy(cast(player), 4)
    assert question(player) == "Roll 15 or less Hale 4 → 12 HP 95.4% success · 1.9% disaster · 3 FP Level 15"
    player.tap("10")
    assert figures(player) == (9, 12)
    assert "Hale regains 8 HP." in player.text
    assert "FP 12 → 9, Hale HP 4 → 12" in player.text
    player.tap("Again")
    assert question(player).startswith("Roll 12 or less Hale 12 → 15 HP")
    assert question(player).endswith("Level 15 − 3 (1 earlier today) = 12")
    player.tap("10")
    assert figures(player) == (6, 15)
    assert question(aim(cast(player, "Minor Healing"), "Hale")).startswith("Roll 14 ")
    assert question(aim(cast(player), "Odile")).startswith("Roll 15 ")
    player.open("#/character?who=a").tap("Undo")
    assert figures(player) == (9, 12)
    assert tries(player) == 1
    assert "Major Healing, on Hale" in player.open("#/log?who=h").text


def test_each_chip_says_what_it_gives_and_large_subjects_get_more(player):
    party(player, spell("Minor Healing", 12, "1-3"), max_hp=25, wear=Wear(injury=15))
    cast(player, "Minor Healing")
    assert [each.text for each in player.page.css('[aria-label="Energy"] label')] == ["1 2 HP", "2 4 HP", "3 6 HP"]
    energy(player, 2).tap("Just pay")
    assert figures(player) == (10, 14)


@pytest.mark.parametrize(("total", "fp", "hp"), [("3", 12, 12), ("16", 11, 4), ("18", 9, 4)])
def test_only_a_success_gives_and_every_try_counts(player, total, fp, hp):
    energy(cast(party(player, MAJOR)), 4).tap(total)
    assert figures(player) == (fp, hp)
    assert tries(player) == 1


@pytest.mark.parametrize("listed", ["1/pt", "Varies"])
@pytest.mark.parametrize(("wear", "fp"), [(Wear(exertion=6), 7), (Wear(exertion=1, hunger=5), 5)])
def test_lend_energy_has_no_discount_and_restores_what_rest_would(player, listed, wear, fp):
    energy(cast(party(player, spell("Lend Energy", 20, listed), wear=wear), "Lend Energy"), 3)
    assert ("This gives only 1: FP lost to hunger" in player.text) == (fp == 5)
    player.tap("10")
    assert (player.character("Ann").body.fp, player.character("Hale").body.fp) == (9, fp)
    assert "is for somebody else" in aim(cast(player, "Lend Energy"), "Ann").text


def test_lent_energy_wakes_its_subject(player):
    party(player, spell("Lend Energy", 12, "1/pt"), wear=Wear(exertion=11, out="collapsed"))
    energy(cast(player, "Lend Energy"), 2).tap("10")
    assert not player.character("Hale").body.wear.out


def test_a_roll_against_death_that_is_no_longer_due_goes(player):
    party(player, MAJOR, wear=Wear(injury=30), due=({"check": "death"},))
    cast(player).tap("10")
    assert not player.character("Hale").state.due


@pytest.mark.parametrize("clocks", ["a", "h", "ah"])
def test_lent_hp_go_once_after_an_hour_on_either_clock(player, clocks):
    party(player, VITALITY, max_hp=20, wear=Wear(injury=21))
    energy(cast(player, "Lend Vitality"), 3).tap("10")
    assert "3 HP lent" in player.open("#/character?who=h").text
    pass_time(player, clocks, 3599)
    assert figures(player)[1] == 2
    pass_time(player, clocks, 1)
    assert figures(player)[1] == -1
    assert not any(each.state.running for each in player.characters)
    player.open("#/character?who=a").tap("Undo")
    assert figures(player)[1] == 2
    assert player.character("Ann").spells_on


def test_party_names_a_loan_as_its_subjects_screen_does(player):
    party(player, VITALITY, wear=Wear(injury=5))
    energy(cast(player, "Lend Vitality"), 3).tap("10")
    assert "3 HP lent" in [each.text for each in player.open("#/party").page.css("#c-h .states span")]


def test_ending_the_spell_takes_back_only_what_was_lent(player):
    party(player, VITALITY, wear=Wear(injury=2))
    energy(cast(player, "Lend Vitality"), 5).tap("10")
    assert figures(player)[1] == 15
    assert "the lent HP go when it ends" in player.page.css("#running")[0].text
    player.send("tracker.pay", {"who": "a", "request": '{"kind":"end","running":"1","spell":"LendVitality"}'})
    assert figures(player)[1] == 13


def test_great_healing_gives_all_and_warns_of_a_second_try(player):
    party(player, spell("Great Healing", 15, "20"), healer={"max_fp": 50})
    cast(player, "Great Healing").tap("10")
    assert figures(player) == (31, 15)
    assert "already tried on Hale today" in player.tap("Again").text
    assert question(player).startswith("Roll 15 ")


def test_healing_yourself_is_at_minus_one_for_each_missing_hp(player):
    party(player, MAJOR, healer={"wear": Wear(injury=4)})
    assert question(energy(aim(cast(player), "Ann"), 2)).endswith("− 4 (own wounds) = 11")
    player.tap("10")
    assert (player.character("Ann").body.fp, player.character("Ann").body.hp) == (11, 10)


@pytest.mark.parametrize(("how", "left"), [("sleep", 0), ("nap", 2), ("day", 0), ("less", 2), ("hand", 0)])
def test_the_count_clears_by_sleep_a_day_after_the_first_try_or_by_hand(player, how, left):
    cast(party(player, MAJOR)).tap("10")
    pass_time(player, "a", 3600)
    cast(player).tap("10")
    if how == "hand":
        cast(player).tap("Clear today’s count for Hale")
    else:
        hours = {"sleep": 8, "nap": 7, "day": 23, "less": 22}[how]
        pass_time(player, "a", hours * 3600, asleep=how in ("sleep", "nap"))
    assert tries(player) == left


def use(player):
    return player.open("#/character?who=a&group=powers").tap("Use: ")


def test_the_advantage_costs_one_for_two_and_only_successes_count(player):
    use(party(player, healer={"iq": 13, "abilities": (HEALING,)})).fill("HP to give", 5)
    assert question(player).startswith("Roll 13 or less Hale 4 → 9 HP")
    assert "3 FP" in question(player)
    player.tap("10")
    assert figures(player) == (9, 9)
    assert question(player.tap("Again")).startswith("Roll 10 ")
    player.tap("14")
    assert f"costs 1d: {9 - figures(player)[0]}." in player.text
    assert 3 <= figures(player)[0] <= 8
    assert question(use(player).tick("The subject is unconscious")).startswith("Roll 8 ")


def test_the_advantage_takes_talent_and_a_disaster_wounds_the_subject(player):
    healer = {"iq": 13, "abilities": (HEALING.but(power="1"),), "powers": (Power(id="1", name="Psi", talent=2),)}
    use(party(player, healer=healer, wear=Wear(injury=5, exertion=20)))
    assert question(player).endswith("IQ 13 + 2 (Talent) − 2 (unconscious) = 13")
    fp, hp = figures(player.tap("18"))
    assert f"costs 1d: {12 - fp}. Hale takes 1d of injury: {10 - hp}." in player.text


def test_effort_for_skill_goes_into_the_healing(player):
    party(player, healer={"iq": 13, "abilities": (HEALING.but(nature=NAMED["Healing"][0]),)})
    player.open("#/effort?who=a&feat=ability-1&bonus=3").tap("Roll")
    assert figures(player) == (12, 4)
    assert question(player.fill("HP to give", 4)).endswith("IQ 13 + 3 (effort) = 16")
    assert figures(player.tap("15")) == (7, 8)
    assert question(player.tap("Again")).startswith("Roll 13 ")


@pytest.mark.parametrize(
    ("ability", "working", "target"),
    [
        (HEALING, "IQ 13 + 2 (Talent) + 3 (effort) = 18", 18),
        (Ability(id="1", name="Soothe", gives="hp", roll=9), "Roll 9 + 2 (Talent) + 3 (effort) = 14", 14),
    ],
)
def test_a_push_for_skill_shows_the_target_that_its_pad_then_asks_for(player, ability, working, target):
    pushed = ability.but(nature=NAMED["Healing"][0], power="1")
    party(player, healer={"iq": 13, "abilities": (pushed,), "powers": (Power(id="1", name="Psi", talent=2),)})
    player.open("#/effort?who=a&feat=ability-1&bonus=3")
    assert working in player.text
    assert f"With no effort: {target - 3}," in player.text
    assert "Rolls against" not in player.text
    assert question(player.tap("Roll")).endswith(working)


def test_healing_is_not_given_a_roll_that_nothing_would_read(player):
    rolled = NAMED["Healing"][0]
    party(player, healer={"abilities": (HEALING.but(nature=rolled), Ability(id="2", name="Warp", nature=rolled))})
    asked = ["Rolls against" in player.open(f"#/entry?who=a&list=abilities&id={each}").text for each in "12"]
    assert asked == [False, True]


def test_a_typed_healing_takes_effort_on_its_pad(player):
    assert question(use(party(player, healer={"iq": 13, "abilities": (HEALING,)})).tick("+2")).startswith("Roll 15 ")


def test_a_machine_is_warned_of(player):
    assert "Hale is a machine" in aim(cast(party(player, MAJOR, machine=True)), "Hale").text


def test_the_advantage_says_when_iq_is_assumed(player):
    party(player, healer={"abilities": (HEALING.but(nature=NAMED["Healing"][0]),), "assumed": ("iq",)})
    assert "assumed" in use(player).text.casefold()
    assert "Assumed IQ" in player.open("#/effort?who=a&feat=ability-1").text


def test_any_spell_or_ability_can_be_set_to_give(player):
    party(player, spell("Mend", 12, "2"), healer={"abilities": (Ability(id="1", name="Balm", cost=2),)})
    assert not subjects(cast(player, "Mend"))
    player.tap("Edit this spell").choose("Gives its subject", "HP").fill("HP a point", 3).tap("Save")
    assert figures(cast(player, "Mend").tap("10")) == (10, 10)
    player.open("#/entry?who=a&list=abilities&id=1").choose("Gives its subject", "HP").tap("Save")
    assert figures(use(player).tap("Pay 2 FP")) == (8, 12)


def test_a_name_that_gives_can_be_told_not_to(player):
    cast(party(player, MAJOR)).tap("Edit this spell").choose("Gives its subject", "Nothing").tap("Save")
    assert not subjects(cast(player))


@pytest.mark.parametrize(
    ("level", "injury", "line"),
    [
        (12, 11, "energy 4, about 5.9 HP for 4 FP, leaving 8 FP."),  # 8 HP at 160/216
        (12, 5, "energy 2, about 3 HP for 2 FP, leaving 10 FP."),  # a third point would give 1 HP
        (15, 11, "energy 2, about 3.8 HP for 1 FP, leaving 11 FP."),  # 4 HP at 206/216
        (15, 2, "energy 1, about 1.9 HP for free."),  # no cost would buy more
        (20, 11, "energy 3, about 5.9 HP for 1 FP, leaving 11 FP."),
    ],
)
def test_a_line_names_the_energy_that_gives_most_for_its_cost(player, level, injury, line):
    assert f"Best value: {line}" in cast(party(player, MAJOR.but(level=level), wear=Wear(injury=injury))).text


def test_distance_counts_against_the_roll(player):
    assert question(cast(party(player, MAJOR)).fill("Other distance", "7 ft")).endswith("− 3 (distance) = 12")


def test_a_renamed_spell_is_known_by_its_name_on_the_sheet():
    assert Spell(id="1", name="Patch up", sheet="MINOR  Healing (Cleric)").gift.name == "Minor Healing"
    assert Spell(id="1", name="Healing Slumber").gift is None


def imported(player, name):
    player.pick_files({name: (CASES / name).read_bytes()}).tap("Add to party")
    return player.characters[0]


def test_sheets_that_heal(player):
    who = imported(player, "repeat-healing.gcs")
    player.open(f"#/cast?who={who.id}&request=spell&feat={who.spells[0].id}").fill("Name", "Henryk")
    targets = [question(player).split()[1], *(question(player.tap("9").tap("Again")).split()[1] for _ in range(2))]
    assert targets == ["14", "11", "8"]


@pytest.mark.parametrize(
    ("name", "asked", "fp"),
    [
        ("lend-discount", "spell&energy=1", 13),
        ("lend-discount", "spell&energy=4", 10),
        ("own-fp-cost", "give&points=6", 11),
    ],
)
def test_what_giving_costs_on_a_sheet(player, name, asked, fp):
    who = imported(player, f"{name}.gcs")
    giver = next(each for each in (*who.spells, *who.abilities) if each.gift)
    player.open(f"#/cast?who={who.id}&feat={giver.id}&request={asked}").fill("Name", "Henryk").tap("10")
    assert player.characters[0].body.fp == fp
