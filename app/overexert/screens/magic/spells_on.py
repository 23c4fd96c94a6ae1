"""Spells that are on, among whatever else is running, and how long all of it can be kept up."""

from markupsafe import Markup

from overexert.play.spell_terms import standing_penalty, to_keep_up, with_terms
from overexert.play.spells import price_of_ending
from overexert.rules.magic.listing import read_duration, unmarked
from overexert.rules.mana import MANA, Mana
from overexert.screens.magic.mana import mana_levels
from overexert.screens.magic.outlook import energy_unit, keeping_up
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does, sets, submit
from overexert.screens.parts.deeds import facts
from overexert.screens.parts.fields import field
from overexert.screens.parts.form import Form
from overexert.screens.parts.paying import pay_button, payment
from overexert.screens.parts.running import RunningRow, clock, keeping, terms
from overexert.screens.parts.view import View
from overexert.table.character import Character
from overexert.table.running import Running
from overexert.table.taps import EndRequest
from overexert.text.figures import counted, decimal

ASKING = "keeping"  # in the route: the id of the spell that is on whose upkeep is being asked for


def _asking(form: Form, who: str, running: Running, listed: str) -> Markup:
    form.whole_or_empty("upkeep", None)
    return h.li(id=f"k-{running.id}")[
        h.form(".stack.row-text", does("spells.keep", who=who, running=running.id))[
            field(form, "upkeep", "Cost to maintain", f"The sheet says “{listed}”. Before the discount."),
            submit(f"Keep {running.name} up"),
        ]
    ]


def _spell(view: View, who: Character, running: Running) -> RunningRow:
    spell, keep = who.spell(running.spell), None
    asking: h.Node = None
    if running.maintenance:
        keep = keeping(who.id, running)
    elif running.left is not None and spell.terms.asks_upkeep:
        asked = view.form.values.get(ASKING) == running.id
        tap = sets(**{ASKING: "" if asked else running.id, "upkeep": ""})
        keep = button("Keep up…", tap, aria_label=f"Keep up: {running.name}", aria_expanded=str(asked).lower())
        asking = asked and _asking(view.form, who.id, running, spell.upkeep)
    price = price_of_ending(running, view.table.party.mana)
    ending = payment(who, price)
    if not price.total:  # then it takes no act of the caster's
        ending = ending._replace(able=True)
    worded = running.left is None and read_duration(spell.duration) is None and unmarked(spell.duration)
    parts = (
        worded or terms(running, energy_unit(who), keepable=bool(running.maintenance) and not running.stalled),
        running.stalled and "no mana to renew it",
        running.amount,
        running.bond and "the lent HP go when it ends",
        running.concentrating and "concentrating",
    )
    end = pay_button("End", running.name, ending, EndRequest(running=running.id, spell=running.spell))
    return RunningRow(running, facts(*parts), (keep, end), asking)


def outlook(who: Character) -> h.Node:
    kept, others = to_keep_up(who)
    upkeeps, names = tuple(each.terms for each in kept), tuple(each.name for each in kept if others)
    return any(each.due_in is not None for each in upkeeps) and h.small[keeping_up(who.body, upkeeps, names)]


def title(who: Character, mana: Mana) -> str:
    """With the penalty, for someone who rolls against a row's level and then just pays."""
    on = who.spells_on
    penalty = standing_penalty(who, mana)
    said = f"{counted(len(on), 'spell')} on" if on else "No spells on"
    if mana == "none":
        return f"{said}, no mana"
    return (
        said
        + (f", {MANA[mana].lower()} mana" if on and mana != "normal" else "")
        + (f", {decimal(penalty)} to cast" if penalty else "")
    )


def controls(who: Character, mana: Mana) -> list[Markup]:
    """The clock, while any spell has a time; then the mana level."""
    steps = clock(who.id) if any(each.left is not None for each in who.spells_on) else []
    return [*steps, mana_levels(who.id, mana)]


def rows(view: View, who: Character) -> list[RunningRow]:
    return [_spell(view, who, with_terms(who, each)) for each in who.spells_on if each.spell in who.spells.by_id]
