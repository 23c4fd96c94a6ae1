"""The forms for an ability, a power and a pool."""

from typing import Any

from overexert.play.pools import refilling_afresh
from overexert.rules.abilities import NAMED, UNITS, Nature
from overexert.rules.effort.attempt import Price
from overexert.rules.effort.bill import payers
from overexert.rules.effort.scales import write_stored
from overexert.rules.fatigue.checks import Crippled
from overexert.rules.fatigue.reserves import RATES, lone_source
from overexert.rules.fatigue.tally import DAILY_RECOVERY, THRESHOLD
from overexert.rules.magic.casting import MAGIC
from overexert.rules.own_costs import COSTLY_ABILITIES
from overexert.screens.character.forms import Draft, revised, suggestions
from overexert.screens.character.forms.gifts import read_gift
from overexert.screens.character.nature import (
    NATURE_FIELDS,
    nature_fields,
    operator_fields,
    read_amount,
    read_nature,
    read_operator,
)
from overexert.screens.parts import elements as h
from overexert.screens.parts.fields import field, fold, select, switch
from overexert.screens.parts.form import Form
from overexert.screens.parts.view import View
from overexert.table.character import Character
from overexert.table.entries import Ability, Pool, Power
from overexert.table.sheet import entry
from overexert.text.spans import HOUR, MINUTE
from overexert.text.typed import MOST

LIKE = {"": "Something else"} | {name: name for name in NAMED}
RATE_NAMES = {rate: name for rate, (name, _) in RATES.items()}
MARKS: dict[Crippled, str] = {"": "No", "temporarily": "Temporarily", "lastingly": "Lastingly"}
PERIODS = {str(HOUR): "Hours", str(MINUTE): "Minutes", "1": "Seconds"}
SOURCE_HINT = "Such as magic, psi or chi."


def read_source(form: Form, who: Character, default: str, hint: str) -> tuple[str, h.Node]:
    source = form.text("source", default)
    owners: tuple[Pool | Power | Ability, ...] = (*who.pools, *who.powers, *who.abilities)
    known = dict.fromkeys(each.source for each in owners if each.source)
    return source, [field(form, "source", "Source", hint), suggestions("source", list(known)[:6])]


def new_pool(view: View) -> dict[str, Any]:
    if view.form.switch("tally"):
        return {"name": "Tally", "size": THRESHOLD, "source": MAGIC, "daily": DAILY_RECOVERY}
    return {"name": "Energy Reserve", "size": 5}


def pool(view: View, old: Pool) -> Draft:
    """A tally counts the other way, so no pool can become one or cease to be."""
    form, who = view.form, view.who
    typed: dict[str, Any] = {"size": form.whole("size", old.size)}
    if old.daily is None:
        typed["rate"], hint = (
            form.choice("rate", RATES, old.rate),
            "It pays first for that source’s spells and abilities.",
        )
        fields = [field(form, "size", "Size"), select(form, "rate", "Refills", RATE_NAMES)]
    else:
        typed["daily"], hint = form.whole("daily", old.daily), "That source’s spells go on it, and cost no FP."
        fields = [field(form, "size", "Threshold"), field(form, "daily", "Off each day")]
    typed["source"], shown = read_source(form, who, old.source, f"{SOURCE_HINT} {hint}")
    new = revised(old, typed)
    kind = "tally" in form.fields and switch(form, "tally", "A Threshold tally")
    return Draft(who if new.rate == old.rate else refilling_afresh(who, new), new, [fields, shown, kind])


def _alternatives(form: Form, who: Character, old: Ability) -> tuple[dict[str, str], h.Node]:
    name = form.text("alternatives", old.alternatives)
    typed = {"alternatives": name, "together": form.text("together", old.together) if name else ""}
    known = dict.fromkeys(each.alternatives for each in who.abilities if each.alternatives)
    return typed, [
        field(form, "alternatives", "Set of alternatives", "Any name. Using one of a set ends the others.", wide=True),
        suggestions("alternatives", list(known)[:6]),
        name and field(form, "together", "Group within it", "Those of one group can be on together.", wide=True),
    ]


def power(view: View, old: Power) -> Draft:
    form, who = view.form, view.who
    source, shown = read_source(form, who, old.source, f"{SOURCE_HINT} A reserve of that source pays first.")
    typed = {"talent": form.whole("talent", old.talent), "source": source}
    who = who.marked(old, form.choice("mark", MARKS, who.crippling(old)))
    fields = [field(form, "talent", "Talent"), select(form, "mark", "Crippled", MARKS), shown]
    return Draft(who, revised(old, typed), fields)


def _every(form: Form, old: int) -> int:
    usual = next(each for each in PERIODS if old % int(each) == 0)
    unit = int(form.choice("period", PERIODS, usual))
    return unit * form.whole("every", old // int(usual), 1, MOST * MINUTE // max(unit, MINUTE))


def new_ability(view: View) -> dict[str, Any]:
    """One that is named for an ability with a cost of its own starts with that, and its roll."""
    start = {"name": view.form.choice("like", LIKE, ""), "source": lone_source(view.who.body.reserves)}
    rule = view.form.values.get("name", "").partition("(")[0].strip().casefold()
    if own := COSTLY_ABILITIES.get(rule):
        return start | {"rule": rule, "cost": own.fp, "nature": Nature("vague", rolled="roll"), "roll": view.who.iq}
    return start


def ability(view: View, old: Ability) -> Draft:
    form, who = view.form, view.who
    nature, amount = NAMED.get(form.choice("like", LIKE, ""), (old.nature, old.amount))
    nature = read_nature(form, nature)
    powers = {"": "None"} | {each.id: each.name for each in who.powers}
    typed: dict[str, Any] = {
        "nature": nature,
        "amount": "",
        "power": form.choice("power", powers, old.power if old.power in powers else ""),
        "cost": form.whole("cost", old.cost),
        "hp_cost": form.whole("hp_cost", old.hp_cost),
        "operator": read_operator(form, old.operator) if who.machine else old.operator,
        "upkeep": form.whole("upkeep", old.upkeep),
        "every": _every(form, old.every),
    }
    gift, giving = read_gift(form, old)
    if old.but(nature=nature, **gift).has_own_roll:
        typed["roll"] = form.whole("roll", old.roll)
    typed |= gift | {"own_tie": old.own_tie or (bool(old.sheet) and typed["power"] != old.power)}
    if nature.has_amount:
        typed["amount"] = write_stored(read_amount(form, nature, amount, metric=view.table.options.metric))
    typed["source"], source = ("", None) if typed["power"] else read_source(form, who, old.source, SOURCE_HINT)
    owner = entry(who.powers, typed["power"])
    pools = payers(who.body, Price(source=owner.source if owner else typed["source"]), even_empty=True)
    in_set, choosing = _alternatives(form, who, old)
    like = LIKE | ({"": "As it is"} if "id" in form.values else {})
    fields = [
        select(form, "like", "Works like", like, wide=True, resets=NATURE_FIELDS),
        nature.has_amount and field(form, "amount", UNITS[nature.unit]),
        "roll" in typed and field(form, "roll", "Rolls against"),
        field(form, "cost", "Own FP cost"),
        field(form, "hp_cost", "Own HP cost"),
        giving,
        operator_fields(form),
        field(form, "upkeep", "Upkeep"),
        typed["upkeep"] > 0 and [field(form, "every", "Every"), select(form, "period", "Unit of time", PERIODS)],
        len(powers) > 1 and select(form, "power", "Power", powers),
        source,
        h.p(".aside.wide")[f"Its costs come from {', then '.join(pools)}."],
        h.div(".wide")[fold(form, "nature", "Describe its kind", h.div(".fields")[nature_fields(form, nature)])],
        h.div(".wide")[fold(form, "set", "Alternative abilities", h.div(".fields")[choosing], holds=tuple(in_set))],
    ]
    return Draft(who, revised(old, typed | in_set), fields)
