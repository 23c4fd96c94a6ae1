"""Saving what was typed on the Effort screen to a character: as an ability, or as a favourite feat."""

from dataclasses import replace
from decimal import Decimal

import htpy as h

from overexert.screens.controls import does, submit
from overexert.screens.effort.plan import Plan, choices, kinds_for, read_plan
from overexert.screens.effort.setup import LABELS, Setup
from overexert.screens.fields import field, select
from overexert.screens.route import Route
from overexert.screens.view import Page, View
from overexert.table.character import Character, entry, free_id
from overexert.table.entries import Ability, Favourite, Skill

NEW = "new"
OWN_FIELDS = ("onto", "hero", "as")
PASSING = ("who", "all", "rolls", "mod", "motivated", *LABELS)  # the moment's values, or the character's own


def _candidates(view: View, plan: Plan) -> dict[str, str]:
    if view.anyone:
        return {view.anyone.id: view.anyone.name}
    alike = (each for each in view.table.characters if each.edition == plan.setup.body.edition)
    return {NEW: "A new character"} | {each.id: each.name for each in alike}


def _with_numbers(who: Character, setup: Setup, names: list[str]) -> Character:
    numbers = {name: getattr(setup.body, name) for name in names}
    if speed := numbers.get("basic_speed"):
        numbers["basic_speed"] = Decimal(speed.numerator) / speed.denominator
    return who.changed(**numbers)


def with_ability(who: Character, setup: Setup, ability: Ability, *, own: bool) -> tuple[Character, Ability]:
    """`own` says that the setup was read from this character, so that its ids are this character's."""
    if power := setup.power:
        if not own:
            known = next((each for each in who.powers if (each.name, each.talent) == (power.name, power.talent)), None)
            power = known or power.model_copy(update={"id": free_id(who.powers)})
        who, ability = who.with_entry("powers", power), ability.model_copy(update={"power": power.id})
    if not own:
        ability = ability.model_copy(update={"id": free_id(who.abilities)})
    return who.with_entry("abilities", ability), ability


def read_keeping(view: View) -> tuple[Plan, Character, str, dict[str, str]]:
    """The plan; the character with it saved; the name that it is saved under; and the route's values to open it."""
    form, plan = view.form, read_plan(view)
    setup, candidates = plan.setup, _candidates(view, plan)
    values = {name: text for name, text in choices(view, plan).items() if name not in PASSING}
    numbers = [name for name in LABELS if name in form.fields and name not in ("lost", "max_fp")]
    onto = form.choice("onto", candidates, next(iter(candidates)))
    feat_name = next(kind.feats[plan.feat] for kind in kinds_for(view.anyone) if plan.feat in kind.feats)
    name = form.name("as", setup.ability.name if setup.ability else feat_name) or feat_name
    if onto == NEW:
        body = setup.body
        who = Character(id=NEW, name=form.name("hero") or "New", edition=body.edition, machine=body.machine)
        who = _with_numbers(who, setup, numbers).changed(max_fp=body.max_fp, wear=body.wear)
    else:
        who = _with_numbers(view.table.character(onto), setup, [each for each in numbers if each in form.values])
    if setup.ability:
        named = (
            setup
            if view.anyone or not setup.power
            else replace(setup, power=setup.power.model_copy(update={"name": name}))
        )
        who, saved = with_ability(who, named, setup.ability.model_copy(update={"name": name}), own=bool(view.anyone))
        return plan, who, name, {"feat": f"a{saved.id}"}
    if setup.skill:
        skill, level = setup.skill
        known = next((each for each in who.skills if each.bare_name == skill.casefold()), None)
        if who.skill(skill) != level:
            who = who.with_entry(
                "skills",
                Skill(id=known.id if known else free_id(who.skills), name=known.name if known else skill, level=level),
            )
        values.pop("skill", None)
    same = next((each.id for each in who.favourites if each.name == name), free_id(who.favourites))
    return plan, who.with_entry("favourites", Favourite(id=same, name=name, choices=values)), name, values


def screen(view: View) -> Page:
    form = view.form
    plan, *_ = read_keeping(view)
    candidates, ability = _candidates(view, plan), plan.setup.ability
    replaces = view.anyone and ability and entry(view.anyone.abilities, ability.id)
    body = h.form(".card.stack.narrow", does("effort.keep"))[
        h.div(".fields")[
            select(form, "onto", "Character", candidates, wide=True),
            "hero" in form.fields and field(form, "hero", "Name"),
            field(form, "as", "Listed as"),
        ],
        h.p(".aside")[
            "This updates the saved ability." if replaces else "It will be one tap away on the character’s screen.",
            " Attributes, Talent and skill that you typed are saved with it.",
        ],
        submit("Save"),
    ]
    back = Route("/effort", {name: text for name, text in choices(view, plan).items() if name not in OWN_FIELDS})
    return Page("Save to a character", body, "effort", back=str(back))
