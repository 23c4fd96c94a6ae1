"""One list of a character joined with its sheet's: which entries are twins, and what each takes from the sheet."""

from collections.abc import Callable, Hashable, Sequence
from itertools import count
from typing import Any, TypeVar

from overexert.rules.fatigue.reserves import source_key
from overexert.rules.fights.blows import lacks_dice
from overexert.rules.traits import TRAITS
from overexert.table.entries import Ability, Importable, Pool, Power, Skill, Trait
from overexert.table.fights import Weapon
from overexert.table.sheet import ListName, most_of
from overexert.table.sheet_names import forms
from overexert.table.spells import NOTATION, Spell
from overexert.text.refusal import Refusal
from overexert.text.spans import MINUTE

E = TypeVar("E", bound=Importable)

News = Callable[[Any, Any], dict[str, Any]]  # from an entry here and its twin on the sheet, the fields that change


def taking(*fields: str) -> News:
    """Those fields, wherever the sheet has something in them."""
    return lambda _, new: {name: getattr(new, name) for name in fields if getattr(new, name) not in (None, "")}


def _power_news(old: Power, new: Power) -> dict[str, Any]:
    return {"talent": new.talent, "source": old.source or new.source}


def _pool_news(old: Pool, new: Pool) -> dict[str, Any]:
    """A reserve at the usual rate takes a slower one from the sheet. Whether an own pool pays is asked only once."""
    rate = new.rate if new.source and not new.own and old.rate == "10min" else old.rate
    source = old.source if old.own else old.source or new.source
    return {"size": new.size, "source": source, "rate": rate, "own": new.own, "daily": new.daily}


def _skill_news(old: Skill, new: Skill) -> dict[str, Any]:
    return taking("level", *(() if old.sheet or old.cost else ("cost", "source")))(old, new)


def _ability_news(old: Ability, new: Ability) -> dict[str, Any]:
    news: dict[str, Any] = {"source": old.source or new.source}
    news |= {"hp_cost": new.hp_cost, "hp_every": new.hp_every} if new.hp_cost else {}
    news |= taking("rule", *(() if old.alternatives else ("alternatives", "together")))(old, new)
    told = new.amount and new.nature.unit != "range"  # a range is only ever guessed
    if told and new.amount != old.amount and new.nature.unit == old.nature.unit:
        news |= {"amount": new.amount}
    if new.cost and (new.cost != old.cost or old.every == MINUTE != new.every):
        news |= {"cost": new.cost, "upkeep": new.upkeep, "every": new.every}
    return news


def _weapon_news(old: Weapon, new: Weapon) -> dict[str, Any]:
    """Numbers that were asked for here stay until the sheet has its own."""
    news = taking("level", "parry", "block")(old, new) | {"unbalanced": new.unbalanced, "flat": new.flat}
    if not lacks_dice(new.damage) or lacks_dice(old.damage):
        news["damage"] = new.damage
    return news | {"unscored": tuple(each for each in old.unscored if each not in news)}


def _spell_news(old: Spell, new: Spell) -> dict[str, Any]:
    news = taking("level", "page")(old, new) | {"magery": new.magery or old.magery, "source": old.source or new.source}
    news["time"] = old.time or new.time  # even one that was put right takes a time that it lacks
    return news if old.corrected or not new.cost else news | {name: getattr(new, name) for name in NOTATION}


def _trait_news(old: Trait, new: Trait) -> dict[str, Any]:
    """A variant that was put right here stays, until the sheet names one."""
    unnamed = [
        each for each in TRAITS[new.name].choices if each.expected and each.variants.keys().isdisjoint(new.variants)
    ]
    kept = (name for name in old.variants if any(name in each.variants for each in unnamed))
    return {"level": new.level, "variants": (*kept, *new.variants)}


# The lists that a sheet brings. It has the say on numbers; names, kinds and rates may have been put right here.
IMPORTED: dict[ListName, News] = {
    "skills": _skill_news,
    "pools": _pool_news,
    "powers": _power_news,
    "abilities": _ability_news,
    "weapons": _weapon_news,
    "spells": _spell_news,
    "stones": taking("size"),
    "traits": _trait_news,
}


# What an entry here and its twin on the sheet have in common, the surest first. Nothing never matches.
Keys = tuple[Callable[[Any], Hashable], Callable[[Any], Hashable]]
BY_NAME: tuple[Keys, ...] = (
    (lambda old: old.sheet, lambda new: new.sheet),
    (lambda old: old.sheet != old.name and old.name.casefold(), lambda new: new.name.casefold()),
    (lambda old: forms(old.sheet).unnumbered, lambda new: forms(new.sheet).unqualified),  # a new namesake or level
    (lambda old: forms(old.sheet).unqualified, lambda new: forms(new.sheet).unnumbered),
)
RENAMED_POOL: tuple[Keys, ...] = (
    (lambda old: (source_key(old.source), old.size), lambda new: (source_key(new.source), new.size)),
    (lambda old: old.sheet and source_key(old.source), lambda new: source_key(new.source)),
    (lambda old: old.sheet and old.rate, lambda new: new.rate),
)


def _is_tally(each: Importable) -> bool:
    """A tally counts up, so its figure means nothing to any other pool."""
    return isinstance(each, Pool) and each.is_tally


def _twins(here: Sequence[E], sheet: Sequence[E], what: ListName) -> dict[str, E]:
    """By the id of an entry on the sheet, the one here that it is a version of."""
    twins: dict[str, E] = {}
    for old_key, new_key in BY_NAME + (RENAMED_POOL if what == "pools" else ()):
        taken = {each.id for each in twins.values()}
        free: dict[Hashable, list[E]] = {}
        for old in reversed(here):
            if old.id not in taken and (key := old_key(old)):
                free.setdefault((key, _is_tally(old)), []).append(old)
        for new in sheet:
            if free and new.id not in twins and (found := free.get((new_key(new), _is_tally(new)))):
                twins[new.id] = found.pop()
    return twins


def merged_list(here: Sequence[E], sheet: Sequence[E], what: ListName) -> tuple[list[E], dict[str, str]]:
    """The list, and the id in it of each of the sheet's entries. One that has left the sheet is dropped."""
    by_id, twins = {each.id: each for each in here}, _twins(here, sheet, what)
    unused = (name for name in map(str, count(1)) if name not in by_id)
    ids: dict[str, str] = {}
    for new in sheet:
        if old := twins.get(new.id):
            names = {"sheet": new.sheet, "name": new.name if old.name == old.sheet else old.name}
            now = old.but(**IMPORTED[what](old, new) | names)
        else:
            now = new.but(id=next(unused))
        ids[new.id], by_id[now.id] = now.id, now
    on_sheet = set(ids.values())
    merged = [each for each in by_id.values() if not each.sheet or each.id in on_sheet]
    if len(merged) > (most := most_of(what)):
        raise Refusal(f"With those added here it has too many {what}: a character can have at most {most}.")
    return merged, ids
