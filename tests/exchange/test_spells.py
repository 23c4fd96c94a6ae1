from fractions import Fraction

import pytest

from exchange.made import gca, gca_character, gca_trait, gcs, group, spell, trait
from overexert import read_character
from overexert.exchange.links import read_links
from overexert.exchange.plain import Damaged
from overexert.exchange.restore import plain, restore
from overexert.play import spells
from overexert.play.importing.reimport import advanced
from overexert.play.importing.veils import unveiled
from overexert.play.party import roster
from overexert.table.character import Character
from overexert.table.parcel import Parcel
from overexert.table.spells import Spell
from player import write_link


def mage(*rows, traits=(), **more):
    return read_character(gcs(*traits, spells=list(rows), **more))


def test_the_time_to_cast_comes_from_both_programs():
    row = gca_trait("Glow", 15, "<ref><castingcost>2</castingcost><time>5 sec.</time></ref>")
    from_gca = read_character(gca(gca_character().replace("</traits>", f"<spells>{row}</spells></traits>")))
    from_gcs = mage(spell("Glow", casting_time="1-3 sec"))
    assert [each.spells[0].time for each in (from_gca, from_gcs)] == ["5 sec.", "1-3 sec"]


def test_a_gcs_spell_comes_whole_from_any_depth():
    glow = spell("Glow", 16, "1-4", "Same", "1 min", "Area", reference="X12")
    hero = mage(group("Light", glow), spell("Hush", None, "Varies"), traits=[trait("Magery", 3)])
    assert [(each.name, each.level, each.least, each.most) for each in hero.spells] == [
        ("Glow", 16, 1, 4),
        ("Hush", None, None, None),
    ]
    first = hero.spells[0]
    assert (first.upkeep, first.duration, first.kind, first.page, first.magery) == ("Same", "1 min", "Area", "X12", 3)


def test_a_divine_spell_goes_by_power_investiture():
    rows = spell("Dart", cost="1-Magery"), spell("Ray", cost="1-Magery", power_source="Divine")
    hero = mage(*rows, traits=[trait("Magery", 2), trait("Power Investiture (Sun)", 4)])
    assert [(each.source, each.most) for each in hero.spells] == [("", 2), ("Divine", 4)]


@pytest.mark.parametrize(
    ("both", "kind", "least", "most", "upkeep"),
    [
        ("2/1", "Regular", 2, 2, "1"),
        ("2/1#", "Regular", 2, 2, "1#"),
        ("4/2 per min", "Regular", 4, 4, "2 per min"),
        ("2/H", "Area", 2, 2, "Half"),
        ("1 to 3/S", "Regular", 1, 3, "Same"),
        ("1/pt/H", "Regular", 1, None, "Half"),
        ("1/cu. yd./h", "Regular", 1, None, "Half"),
        ("2/gal.", "Regular", 2, None, ""),
        ("1/2", "Regular", 1, 1, "2"),
        ("1/2", "Area", Fraction(1, 2), Fraction(1, 2), ""),
        ("1/10/S", "Area", Fraction(1, 10), Fraction(1, 10), "Same"),
        ("2/4/6", "Regular", 2, 6, ""),
    ],
)
def test_gca_keeps_both_costs_in_one_field(both, kind, least, most, upkeep):
    row = gca_trait("Glow", 15, f"<ref><castingcost>{both}</castingcost><class>{kind}</class></ref>")
    (found,) = read_character(gca(gca_character().replace("</traits>", f"<spells>{row}</spells></traits>"))).spells
    assert (found.level, found.least, found.most, found.upkeep) == (15, least, most, upkeep)


def test_500_spells_fit_and_more_are_refused_by_name():
    rows = [spell(f"Charm {n}") for n in range(501)]
    hero = mage(*rows[:500])
    assert len(advanced(hero, hero).spells) == 500
    with pytest.raises(ValueError, match=r"Wren has 501 spells.*at most 500"):
        mage(*rows)
    with pytest.raises(ValueError, match=r"Wren cannot take One more.*at most 500 spells"):
        spells.save(hero, Spell(id="x", name="One more"))


def test_stones_and_power_items_are_found_in_the_equipment():
    items = [
        {"description": "5 pt Powerstone", "max_uses": 5, "uses": 3},
        {"description": "2 pt Powerstone", "max_uses": 2},
        {"description": "Manastone, 4 points"},
        {"description": "Staff, Fine", "notes": "Provides 4FP as a power item"},
        {"description": "Ring", "notes": "11 FP as power item"},
        {"description": "Amulet", "notes": "Power Item 2 ($120)"},
        {"description": "Sling stone", "quantity": 12},
    ]
    stones = mage(traits=[trait("Better Power Items", 1)], equipment=items).body.stones
    assert [(each.name, each.left, each.size, each.recharge) for each in stones] == [
        ("Powerstone #1", 3, 5, "together"),
        ("Powerstone #2", 0, 2, "together"),
        ("Manastone", 4, 4, "hand"),
        ("Staff", 4, 4, "hand"),
        ("Ring", 11, 11, "hand"),
        ("Amulet", 2, 2, "hand"),
    ]


def test_a_reimport_takes_the_sheets_figures_and_keeps_what_was_done_here():
    hero = mage(spell("Glow"), spell("Hush", cost="Varies"), spell("Dart"), spell("Gone"), spell("Unwanted"))
    glow, hush, dart, _, unwanted = hero.spells
    hero = hero.played(pins=(glow.id,), typed_costs={hush.id: 4})
    for each in (
        glow.model_copy(update={"name": "My glow"}),
        dart.model_copy(update={"cost": "7"}),
        Spell(id="x", name="Homemade", level=12, cost="1"),
    ):
        (hero,) = spells.save(hero, each).put
    (hero,) = roster.remove_entry(hero, "spells", unwanted.id).put
    newer = mage(
        spell("Glow", 15, "3"), spell("Hush", 15, "Varies"), spell("Dart", 15), spell("Unwanted"), spell("New")
    )
    hero = advanced(hero, newer)
    typed, pins = hero.state.typed_costs, hero.state.pins
    assert [(each.name, each.level, each.cost, typed.get(each.id), each.id in pins) for each in hero.spells] == [
        ("My glow", 15, "3", None, True),
        ("Hush", 15, "Varies", 4, False),
        ("Dart", 15, "7", None, False),
        ("Homemade", 12, "1", None, False),
        ("New", 14, "2", None, False),
    ]


def test_a_link_carries_120_spells_and_the_stones():
    rows = [spell(f"Charm {n**5:x} é", 12 + n % 9, f"{n % 7}-9", "Half", f"{n} min") for n in range(120)]
    hero = mage(*rows, equipment=[{"description": "5 pt Powerstone", "max_uses": 5, "uses": 3}])
    hero = hero.with_entry("spells", hero.spells[0].model_copy(update={"asked": 0, "level": 0}))
    link = write_link(Parcel((hero,)))
    assert unveiled(read_links(link).parcels[0].characters[0], hero) == hero
    assert len(link) < 4000


@pytest.mark.parametrize("stored", ["1\tGlow\t\tfifteen", "1\tGlow\n1\tHush", "\n", "1\tGlow" + "\t1" * 20, [{}], 7])
def test_a_damaged_list_of_spells_is_refused(stored):
    with pytest.raises(Damaged, match="spells"):
        restore(Character, plain(Character(id="a", name="Ann")) | {"spells": stored})


def test_nearly_every_real_spell_needs_no_cost_typed(shared):
    names = ("artillery-mage.gca5", "json5-clay-savilla.gcs", "json5-test-mctesterson.gcs", "json1-fiona-abbot.gcs")
    heroes = [read_character((shared / "characters" / name).read_bytes()) for name in names]
    assert [len(each.spells) for each in heroes] == [31, 22, 6, 12]
    assert [each.name for hero in heroes for each in hero.spells if each.listed.least is None] == ["Apportation"]
    assert [each.name for hero in heroes for each in hero.spells if each.least is None] == [
        "Lend Energy",
        "Apportation",
    ]
    assert [[(each.name, each.left) for each in hero.body.stones] for hero in heroes[:2]] == [
        [("Powerstone", 4)],
        [("Quarterstaff", 4)],
    ]
