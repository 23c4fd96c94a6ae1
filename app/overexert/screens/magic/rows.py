"""A spell's row in the list: its level and times, and the button that says what it takes to cast."""

import re
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from overexert.play.spell_terms import casting
from overexert.rules.effort.attempt import Price
from overexert.rules.gifts import Gift
from overexert.rules.magic.casting import Casting
from overexert.rules.magic.listing import unmarked
from overexert.rules.magic.timing import casting_seconds
from overexert.rules.mana import Mana
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, goes
from overexert.screens.parts.deeds import deed, facts, warning
from overexert.screens.parts.entry_routes import spell_route
from overexert.screens.parts.gift_button import Aimed, aimed_button
from overexert.screens.parts.paying import Payment, pay_button
from overexert.table.limits import MOST_SPELLS
from overexert.table.requests import SpellRequest
from overexert.table.spells import Spell, Spellbook
from overexert.table.taps import CastRequest
from overexert.text.figures import decimal
from overexert.text.names import folded
from overexert.text.spans import span

UNWARNED = ("", "")


class Row(NamedTuple):
    """What does not depend on the caster's pools."""

    spell: str
    name: str
    words: str  # for Find
    facts: str
    chosen: str  # what its button casts it at, where there is a choice
    price: Price | None  # None until the player has been asked for a number, and wherever a subject must be seen first
    passive: bool = False
    pinned: bool = False
    gift: Gift | None = None
    aim: Aimed | None = None


def _time(spell: Spell, mana: Mana) -> str:
    """In the sheet's words, unless it is one span of time."""
    missile = spell.terms.classes.missile
    seconds = casting_seconds(spell.time, spell.level, missile=missile, low_mana=mana == "low")
    if seconds:
        return span(seconds)
    return re.sub(r"\bsecs?\b\.?", "s", re.sub(r"(?<=\d) ?(-|to) ?", "–", spell.time.strip(" #-")))


def _range(spell: Spell, cast: Casting, unit: str) -> str:
    """Of a cost that can be chosen."""
    least, most = cast.range(spell.magery)
    if spell.listed.shape == "unit":
        return f"{decimal(least)}+ {unit} ({unmarked(spell.cost)})"
    return f"{decimal(least)}–{decimal(most)} {unit}" if most > least else ""


def _chosen(spell: Spell, cast: Casting) -> str:
    radius = cast.reach[0]
    energy = (spell.listed.shape != "fixed" or cast.energy != spell.listed.least) and f"energy {decimal(cast.energy)}"
    wide = radius > (1 if energy else 0) and f"radius {radius}"  # the button has room for one figure
    return ", ".join(each for each in (energy, wide) if each)


def spell_row(spell: Spell, request: SpellRequest, mana: Mana, unit: str, tallied: str) -> Row:
    cast, lasts = casting(spell, request, mana, tallied=tallied), spell.terms.seconds
    level = "No level" if spell.level is None else decimal(spell.level)
    said, chosen, price = [level, _time(spell, mana), f"lasts {span(lasts)}" if lasts else ""], "", None
    if gift := spell.gift:
        said[-1] = gift.rate
    if spell.passive:
        said = [level, "works as you rest"]
    elif isinstance(cast, Casting):
        said += [_range(spell, cast, unit), "as a Blocking spell" if cast.as_block and cast.blocking else ""]
        chosen, price = ("", None) if spell.gift else (_chosen(spell, cast), cast.price)
    elif spell.cost:
        said.append(f"listed {unmarked(spell.cost)}")
    return Row(
        spell.id,
        spell.name,
        folded(spell.name),
        " · ".join(filter(None, said)),
        chosen,
        price,
        spell.passive,
        gift=gift,
    )


@lru_cache(maxsize=8)
def plain_rows(book: Spellbook, mana: Mana, unit: str, tallied: str) -> dict[str, Row]:
    """By id, in alphabetical order, each as if it had never been cast."""
    return {each.id: spell_row(each, SpellRequest(spell=each.id), mana, unit, tallied) for each in book.alphabetical}


@lru_cache(maxsize=2 * MOST_SPELLS)
def row_markup(who: str, row: Row, cost: Payment | None, warned: tuple[str, str], *, barred: bool) -> Markup:
    route = spell_route(who, row.spell)
    if barred or row.passive:
        tap = None
    elif cost:
        tap = pay_button("Cast", row.name, cost, CastRequest(spell=row.spell), row.chosen)
    elif row.aim:
        tap = aimed_button("Cast", f"Cast: {row.name}", row.aim, goes(route))
    else:
        tap = button("Cast…", goes(route), aria_label=f"Cast: {row.name}")
    name, detail = h.span(".pinned")[row.name] if row.pinned else row.name, facts(row.facts, warning(*warned))
    return deed(f"s-{row.spell}", name, detail, route, tap, same=hash((who, row, cost, warned, barred)))


@lru_cache(maxsize=16)
def steady_list(who: str, rows: tuple[Row, ...], costs: tuple[tuple[Price, Payment], ...], *, barred: bool) -> Markup:
    """Rows with no warning, which change only when the way that one is paid for does."""
    paid: dict[Price | None, Payment] = dict(costs)
    items = h.joined(row_markup(who, row, paid.get(row.price), UNWARNED, barred=barred) for row in rows)
    return h.ul("#more-spells.deeds", aria_label="Other spells", data_same=hash(items))[items]
