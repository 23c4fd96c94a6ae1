"""Which of a sheet's traits are abilities that can be pushed, or that cost FP or HP to use."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from overexert.exchange.sheets.alternatives import with_marked_sets
from overexert.exchange.sheets.costs import FP, HP, cost_of
from overexert.exchange.sheets.namesakes import shown_names, told_apart, with_known_names
from overexert.exchange.sheets.natures import amount_of, kind_of, medium_of, nature_of
from overexert.exchange.sheets.outline import TraitRow
from overexert.exchange.sheets.powers import power_of, read_talents, source_of, usual_source
from overexert.exchange.sheets.trait_names import stem
from overexert.exchange.sheets.values import must_fit
from overexert.rules.abilities import Nature
from overexert.rules.own_costs import COSTLY_ABILITIES, OwnCost, usual_upkeep
from overexert.table.character import Character
from overexert.table.entries import Ability, Power
from overexert.table.limits import MOST_ENTRIES
from overexert.text.spans import MINUTE, period
from overexert.text.typed import MOST

# If one of these has Costs Fatigue, it is switched on and then kept up.
LASTING = (
    *("chameleon", "dark vision", "elastic skin", "infravision", "insubstantiality", "invisibility", "mind shield"),
    *("penetrating vision", "shadow form", "silence", "telecommunication", "walk on air", "walk on liquid"),
    *("altered time rate", "damage resistance", "growth", "regeneration", "shrinking", "stretching"),
)


class Found(NamedTuple):
    abilities: list[Ability]
    powers: list[Power]
    guesses: list[str]
    left_out: list[str]
    passed_over: list[str]  # the names of the traits that are no abilities


def _is_costly(trait: TraitRow) -> bool:
    """What is in a container takes its modifiers, so the container itself is left out, as are Talents and reserves."""
    name = stem(trait.name)
    if trait.container or name == "energy reserve" or (name.endswith("talent") and name != "wild talent"):
        return False
    return kind_of(trait) in COSTLY_ABILITIES or any(cost_of(trait, currency).points for currency in (FP, HP))


def _ability(trait: TraitRow, kind: str, who: Character, traits: Sequence[TraitRow]) -> Ability | None:
    nature = nature_of(trait, kind)
    amount = amount_of(trait, kind, who, traits) if nature.has_amount else ""
    lacking = nature.has_amount and not amount
    if (lacking or not nature.takes_effort) and not _is_costly(trait):
        return None
    if lacking:
        nature = Nature("vague", rolled=nature.rolled, maintained=nature.maintained)
    cost, blood = cost_of(trait, FP), cost_of(trait, HP)
    own = COSTLY_ABILITIES.get(kind, OwnCost()).fp
    lasts = (nature.maintained or (kind or stem(trait.name)) in LASTING) and cost.lasting
    ability = Ability(
        id="1",
        name=trait.name or kind.title() or "Ability",
        nature=nature,
        amount=amount,
        source=source_of(trait),
        cost=max(own, cost.points) if cost.read_from else min(MOST, own + cost.points),  # a note may restate the rule
        rule=kind if own else "",
        alternatives=trait.alternatives,
        together=trait.together,
        hp_cost=blood.points,
        hp_every=min(MOST, blood.every),
        upkeep=cost.points if cost.every else usual_upkeep(cost.points) if lasts else 0,
        every=cost.every or MINUTE,
    )
    target = who.will if nature.kind == "attack" or kind in ("channeling", "neutralize") else who.iq
    return ability if nature.rolled == "no" else ability.but(roll=target)


def _guesses(ability: Ability, kind: str, trait: TraitRow) -> Iterable[str]:
    name = ability.name
    if trait.known_as not in ("", trait.name):
        yield f"{name} is the sheet’s {trait.name}, by the name of its container."
    if kind == "innate attack" and kind not in (stem(trait.name), stem(trait.based_on)):
        yield f"{name} is an Innate Attack."
    if kind == "flight" and ability.amount:
        yield f"{name} has a top speed of {ability.amount}, from Basic Speed and any Enhanced Move."
    if ability.nature.unit == "range":
        yield f"{name} has its usual range."
    if kind == "damage resistance" and ability.amount:
        yield f"{name} can be pushed, since the sheet gives it Force Field. Other DR cannot."
    if ability.has_own_roll:
        yield f"{name} rolls against {ability.roll}."
    if kind and nature_of(trait, kind).has_amount and not ability.amount:
        yield f"{name} has no amount to push: the sheet gives it no level."
    for currency in (FP, HP):
        cost = cost_of(trait, currency)
        if cost.read_from:
            yield f"{name} costs {cost.points} {currency.name}: {cost.read_from}."
        if cost.every and currency is HP:
            yield f"{name} costs {cost.points} HP per {period(cost.every)}, so each use lasts that long."
    if ability.upkeep:
        yield f"{name} costs {ability.upkeep} FP per {period(ability.every)} to keep on."


def _why_left_out(trait: TraitRow, kind: str, *, flies: bool) -> str:
    if trait.container or not nature_of(trait, kind).has_amount:
        return ""
    if kind != "enhanced move" or not trait.levels:
        return f"{trait.name}: the sheet gives it no level. Add it by hand."
    taken_up = flies and medium_of(trait) == "air"
    return "" if taken_up else f"{trait.name}: the sheet does not tell what speed it raises. Add it by hand."


def read_abilities(traits: Sequence[TraitRow], who: Character) -> Found:
    """A trait that is listed twice, as for a pair of weapons, is read once."""
    powers, found = read_talents(traits), Found([], [], [], [], [])
    distinct: dict[TraitRow, TraitRow] = {}
    for trait in with_known_names(with_marked_sets(traits, found.guesses), powers):
        distinct.setdefault(trait._replace(groups=(), alternatives="", together=""), trait)
    candidates = []
    for trait in distinct.values():
        if (kind := kind_of(trait)) or _is_costly(trait):
            candidates.append((trait, kind))
            must_fit(len(candidates) // 3, "abilities")  # ahead of the work, with room for those passed over later
    moving = [each for each in traits if stem(each.based_on or each.name) in ("enhanced move", "amphibious", "aquatic")]
    flies = any(kind == "flight" for _, kind in candidates)
    read = []
    for trait, kind in candidates:
        if ability := _ability(trait, kind, who, moving[:MOST_ENTRIES]):
            read.append((ability, trait, kind))
        elif why := _why_left_out(trait, kind, flies=flies):
            found.left_out.append(why)
    must_fit(len(read), "abilities")

    rows = [trait for _, trait, _ in read]
    on_sheet = told_apart([ability.name for ability, _, _ in read], rows)
    for (ability, trait, kind), sheet, name in zip(read, on_sheet, shown_names(on_sheet, rows), strict=True):
        power = power_of(trait, kind, powers)
        if power and not power.source:
            powers[power.name.casefold()] = power.but(source=ability.source or usual_source(power))
        own = {"id": str(len(found.abilities) + 1), "name": name, "sheet": sheet, "power": power.id if power else ""}
        found.abilities.append(ability.but(**own))
        found.guesses.extend(_guesses(found.abilities[-1], kind, trait))
    found.powers.extend(powers.values())
    if found.powers and found.abilities:
        found.guesses.append("Which Talent helps which ability: sheets do not say.")
    taken = {trait.name for _, trait, _ in read}
    found.passed_over.extend(each.name for each in traits if each.name not in taken and not each.container)
    return found
