"""Saving what was typed on the Effort screen to a character: as an ability, or as a favourite feat."""

from typing import NamedTuple

from overexert.play import saving
from overexert.play.kinds.power import PowerSetup
from overexert.screens.effort.asking import Asked, ask, menu
from overexert.screens.effort.forms.kind import SCORES
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import does, submit
from overexert.screens.parts.fields import field, select
from overexert.screens.parts.route import Route
from overexert.screens.parts.view import Page, View
from overexert.table.character import Character
from overexert.table.requests import Request

NEW = "new"


class Saving(NamedTuple):
    asked: Asked
    name: str
    before: Character | None  # nobody, for a new character
    after: Character
    request: Request  # that opens what was saved


def _candidates(view: View, asked: Asked) -> dict[str, str]:
    if view.anyone:
        return {view.anyone.id: view.anyone.name}
    alike = (each for each in view.table.characters if each.may_ask(asked.plan.request))
    return {NEW: "A new character"} | {each.id: each.name for each in sorted(alike, key=lambda each: each.foe)}


def read_saving(view: View) -> Saving:
    form, asked = view.form, ask(view)
    plan, shown = asked.plan, [name for name in SCORES if name in form.fields]
    usual = next(feats[key] for feats in menu(view.anyone).values() if (key := asked.values["feat"]) in feats)
    usual = plan.setup.ability.name if isinstance(plan.setup, PowerSetup) else usual
    name, candidates = form.name("as", usual) or usual, _candidates(view, asked)
    onto = form.choice("onto", candidates, next(iter(candidates)))
    before = view.table.character(onto) if view.anyone or onto != NEW else None
    who = before or saving.from_example(plan.who, view.table.new_id(), form.name("hero") or "New", shown)
    return Saving(asked, name, before, *saving.saved(who, plan, name, new=before is None))


def screen(view: View) -> Page:
    form, (asked, name, before, *_) = view.form, read_saving(view)
    entries = before and (before.abilities if isinstance(asked.plan.setup, PowerSetup) else before.favourites)
    old = saving.namesake(entries or (), name)
    body = h.form(".card.stack.narrow", does("effort.keep"))[
        h.div(".fields")[
            select(form, "onto", "Character", _candidates(view, asked), wide=True),
            "hero" in form.fields and field(form, "hero", "Name"),
            field(form, "as", "Listed as"),
        ],
        h.p(".aside")[
            f"It takes the place of {old.name}. Give it another name to have both. " if old else "",
            "It will be one tap away on the character’s screen, with the attributes, Talent and skills that you typed.",
        ],
        submit("Save"),
    ]
    return Page("Save to a character", body, "effort", back=str(Route("/effort", asked.values)))
