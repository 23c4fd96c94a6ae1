"""The form for effort with an ability. Its key is that of a saved one, or a name from the book."""

from typing import Any

from overexert.play.attempts.plan import Plan, would_reach
from overexert.play.kinds.power import PowerSetup, base_ability, giving_roll, usual_cost
from overexert.rules.abilities import NAMED, UNITS, Nature, needs_power_block
from overexert.rules.effort.bill import payers
from overexert.rules.effort.powers import MOST_FOCUS
from overexert.rules.effort.scales import write_stored
from overexert.screens.character.nature import (
    NATURE_NAMES,
    nature_fields,
    operator_fields,
    read_amount,
    read_nature,
    read_operator,
    write_nature,
    write_operator,
)
from overexert.screens.effort.forms import kind
from overexert.screens.effort.forms.kind import Fields, KindForm, Values, if_typed, score_fields, shown, unless, written
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, sets
from overexert.screens.parts.entry_routes import key_for
from overexert.screens.parts.fields import chips, field, select, switch
from overexert.screens.parts.form import Form
from overexert.screens.parts.view import View
from overexert.table.character import Character
from overexert.table.entries import Ability
from overexert.table.requests import PowerRequest
from overexert.table.sheet import entry

OTHER = "Another ability"
NAMES = (*NAMED, OTHER)
AIMS = {"effect": "Effect", "skill": "Skill"}
_USUAL = PowerRequest()


def _feats(who: Character | None) -> dict[str, dict[str, str]]:
    saved = sorted(who.abilities if who else (), key=lambda each: not each.nature.takes_effort)
    taken = {each.name for each in saved}
    named = {name: nature.kind == "attack" for name, (nature, _) in NAMED.items() if name not in taken} | {OTHER: False}
    return {
        kind.OWN: {key_for("ability", each.id): each.name for each in saved},
        "Attack powers": {name: name for name, attack in named.items() if attack},
        "Other powers": {name: name for name, attack in named.items() if not attack},
    }


def _alias(who: Character, key: str) -> str:
    """An ability known by name is the saved one of that name."""
    return next((key_for("ability", each.id) for each in who.abilities if each.name == key and key in NAMES), key)


def _read_ability(form: Form, who: Character, key: str) -> PowerRequest:
    if key not in NAMES:
        return PowerRequest(ability=next(each.id for each in who.abilities if key_for("ability", each.id) == key))
    return PowerRequest(called=form.name("called", "Ability")) if key == OTHER else PowerRequest(named=key)


def _powers(who: Character) -> dict[str, str]:
    return {"": "None"} | {each.id: each.name for each in who.powers}


def _read_power(view: View, who: Character, base: Ability) -> dict[str, Any]:
    """The example's ability is in its one power, until that is switched off."""
    form = view.form
    if not view.anyone:
        talent = form.whole("talent", who.powers[0].talent)
        inside = form.switch("empowered", default=True) or talent
        return {"power": who.powers[0].id if inside else "", "talent": if_typed(form, "talent", talent)}
    chosen = form.choice("power", _powers(who), base.power if base.power in _powers(who) else "")
    power = entry(who.powers, chosen)
    talent = form.whole("talent", power.talent if power else 0)
    typed = {"power": if_typed(form, "power", chosen), "talent": if_typed(form, "talent", talent)}
    if power:
        return typed
    source = if_typed(form, "source", form.text("source", base.source)) if who.pools else None
    return typed | {"source": source, "empowered": form.switch("empowered")}


def _read_trade(form: Form, nature: Nature) -> dict[str, Any]:
    if form.choice("for", AIMS, "skill" if nature.is_for_skill else "effect") == "skill":
        opposing = form.whole("opposing", _USUAL.opposing) if nature.rolled == "contest" else _USUAL.opposing
        return {"for_skill": True, "bonus": form.whole("bonus", 1, 1), "opposing": opposing}
    if nature.kind == "clairsentience":
        return {}
    focus = form.whole("focus", 0, 0, MOST_FOCUS) if nature.rolled != "no" else 0
    return {"fp": form.whole("fp", 1, 1), "focus": focus, "emergency": form.switch("emergency")}


def _read(view: View, key: str) -> tuple[Character, PowerRequest]:
    form = view.form
    who = kind.read_who(view, PowerRequest.edition, machine=not view.anyone and form.switch("machine"))
    request = _read_ability(form, who, key)
    base = base_ability(who, request)
    nature = read_nature(form, base.nature)
    trade = _read_trade(form, nature)
    own = form.whole("own", usual_cost(who, base, for_skill="for_skill" in trade))
    rolled = (nature.rolled != "no" or nature.kind == "warp") and not giving_roll(who, request.ability)
    roll = form.whole("roll", base.roll) if rolled else None
    typed = {
        "nature": nature if form.values.keys() & NATURE_NAMES else None,
        "amount": if_typed(form, "amount", read_amount(form, nature, base.amount, metric=view.table.options.metric)),
        "roll": if_typed(form, "roll", roll),
        "own_cost": if_typed(form, "own", own),
        "operator": read_operator(form, base.operator) if who.machine else None,
    }
    effort = kind.read_effort(form, who, ("ht" if who.machine else "will",))
    return who, PowerRequest.model_validate(dict(request) | typed | trade | effort | _read_power(view, who, base))


def _write(who: Character, request: PowerRequest) -> Values:
    own = written(
        feat=key_for("ability", request.ability) if request.ability else request.named or OTHER,
        called=request.called or None,
        amount=request.amount and write_stored(request.amount),
        roll=request.roll,
        power=request.power,
        empowered=request.empowered or None,
        talent=request.talent,
        source=request.source,
        own=request.own_cost,
        emergency=request.emergency or None,
        fp=unless(1, request.fp),
        focus=request.focus or None,
        bonus=unless(1, request.bonus),
        opposing=unless(_USUAL.opposing, request.opposing),
    )
    base = base_ability(who, request)
    if request.for_skill != (request.nature or base.nature).is_for_skill:
        own["for"] = "skill" if request.for_skill else "effect"
    if request.operator != base.operator:
        own |= write_operator(request.operator)
    return own | (write_nature(request.nature) if request.nature else {}) | kind.write_effort(who, request)


def _fields(view: View, plan: Plan) -> Fields:
    form, who, setup = view.form, plan.who, plan.setup
    if not isinstance(setup, PowerSetup):
        return Fields()
    nature, godlike = setup.ability.nature, view.table.options.godlike
    pool = payers(who.body, setup.pushed.price(who.body, 1, 0))[0]
    roller = [score_fields(form, who, "will", "ht"), field(form, "talent", "Talent")]
    own_roll = [shown(form, "roll", "Rolls against"), shown(form, "opposing", "Subject resists with")]
    amount = nature.has_amount and field(form, "amount", UNITS[nature.unit])
    spend = shown(form, "fp", f"{pool} for effect", "" if godlike else "More than 1 is godlike effort.")
    paying = [*operator_fields(form), godlike and spend]
    described, for_skill = nature_fields(form, nature), "bonus" in form.fields
    spur = kind.WOULD_DO if would_reach(view.table, plan, emergency=True) else ""
    upfront = not entry(who.abilities, setup.ability.id) and "emergency" in form.fields
    return Fields(
        main=[
            "called" in form.fields and [field(form, "called", "Called"), described],
            upfront and roller,
            [own_roll, field(form, "bonus", f"{pool} for skill")]
            if for_skill
            else [any(paying) and h.div(".fields.wide")[paying], amount],  # the amount stays beside the one wanted
        ],
        switches=[
            chips(form, "for", "Trade fatigue for", AIMS),
            "emergency" in form.fields and switch(form, "emergency", "Emergency", spur),
        ],
        more=[
            not upfront and not for_skill and roller,
            not for_skill and [not godlike and spend, shown(form, "focus", f"{pool} for skill too"), own_roll],
            field(form, "own", "Its own FP cost"),
            score_fields(form, who, "max_fp", "lost"),
            "power" in form.fields and who.powers and select(form, "power", "Power", _powers(who), resets="talent"),
            shown(form, "source", "Source"),
            "empowered" in form.fields and not setup.pushed.talent and switch(form, "empowered", "Part of a power"),
            "called" not in form.fields and described,
            "machine" in form.fields and switch(form, "machine", "The user is a machine"),
        ],
        way_out=not for_skill
        and needs_power_block(nature, view.table.options)
        and button("Push it in a Power Block", sets(kind="power_block"), "primary"),
    )


FORM = KindForm(_feats, _read, _write, _fields, _alias)
