"""An entry of a character's lists in a player's words, part by part."""

from collections.abc import Sequence

from overexert.play.abilities import amount_in_words, hp_cost_in_words, upkeep_in_words
from overexert.rules.abilities import ROLLED
from overexert.rules.extra_action.design import ACTIONS
from overexert.rules.extra_action.modifiers import Modifier
from overexert.rules.fatigue.stones import RECHARGES
from overexert.rules.traits import particulars
from overexert.table.build import Build
from overexert.table.character import Character
from overexert.table.entries import Ability, Entry, Pool, Power, Skill, Trait
from overexert.table.fights import Weapon
from overexert.table.running import Running
from overexert.table.sheet import entry
from overexert.table.spells import Spell, Stone
from overexert.text.figures import counted, decimal, signed
from overexert.text.spans import span


def _mark(who: Character, owner: Power | Ability) -> str:
    return who.crippling(owner) and f"crippled {who.crippling(owner)}"


def _ability_parts(who: Character, ability: Ability, *, metric: bool) -> list[str]:
    nature, power = ability.nature, entry(who.powers, ability.power)
    return [
        amount_in_words(ability, metric=metric),
        f"{ROLLED[nature.rolled]} at {ability.roll}" if ability.has_own_roll else "",
        f"{ability.cost} FP" if ability.cost else "",
        hp_cost_in_words(ability),
        upkeep_in_words(ability),
        power.name if power else ability.source,
        "" if power else _mark(who, ability),
        ability.alternatives and f"one of {ability.alternatives}",
    ]


def _modifier_list(modifiers: Sequence[Modifier]) -> str:
    return ", ".join(f"{each.label} {signed(each.percent)}%" for each in modifiers)


def _build_parts(build: Build) -> list[str]:
    design = build.design
    members = (
        ACTIONS[each.action].name + (f" ({_modifier_list(each.modifiers)})" if each.modifiers else "")
        for each in design.members
    )
    return [" or ".join(members), counted(design.levels, "level"), _modifier_list(design.modifiers)]


def _weapon_parts(weapon: Weapon) -> list[str]:
    def score(value: int | None) -> str:
        return "?" if value is None else decimal(value)

    return [
        weapon.mode,
        f"skill {score(weapon.level)}",
        weapon.damage,
        f"Parry {score(weapon.parry)}{'U' if weapon.unbalanced else ''}" if weapon.has("parry") else "",
        f"Block {score(weapon.block)}" if weapon.has("block") else "",
    ]


def _spell_parts(who: Character, spell: Spell) -> list[str]:
    return [
        "no level" if spell.level is None else decimal(spell.level),
        spell.cost and f"costs {spell.cost}",
        f"cast for {who.state.typed_costs[spell.id]}" if spell.id in who.state.typed_costs else "",
        f"{spell.upkeep} to maintain" if spell.upkeep.strip("-") else "",
        spell.time and f"{spell.time} to cast",
        spell.duration,
        spell.kind,
        spell.source,
        f"Magery {spell.magery}" if spell.magery and spell.listed.shape == "range" else "",
        f"gives {spell.gift.rate}" if spell.gives and spell.gift else "",
        "pinned" if spell.id in who.state.pins else "",
    ]


def parts_of(who: Character, item: Entry, *, metric: bool) -> list[str]:
    """As many for every entry of a kind, so that two can be compared part by part."""
    if isinstance(item, Skill):
        return [
            "no level" if item.level is None else decimal(item.level),
            f"{item.cost} FP" if item.cost else "",
            item.source,
        ]
    if isinstance(item, Trait):
        return list(particulars(item.name, item.level, item.variants))
    if isinstance(item, Pool):
        reserve = who.reserve(item)
        return [f"{decimal(reserve.figure)}/{decimal(item.size)}", item.source, reserve.refilling]
    if isinstance(item, Power):
        return [f"Talent {item.talent}", item.source, _mark(who, item)]
    if isinstance(item, Spell):
        return _spell_parts(who, item)
    if isinstance(item, Stone):
        return [f"{decimal(who.store(item).left)}/{decimal(item.size)}", RECHARGES[item.recharge]]
    if isinstance(item, Weapon):
        return _weapon_parts(item)
    if isinstance(item, Running):
        state = f"pushed to {item.reached(metric=metric)}" if item.effort else "on"
        return [state, f"{span(item.left)} left" if item.left else ""]
    if isinstance(item, Build):
        return _build_parts(item)
    return _ability_parts(who, item, metric=metric) if isinstance(item, Ability) else []


def joined(parts: list[str]) -> str:
    return " · ".join(filter(None, parts))


def described(who: Character, item: Entry, *, metric: bool) -> str:
    return joined(parts_of(who, item, metric=metric))
