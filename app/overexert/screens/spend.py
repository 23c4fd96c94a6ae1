"""Spending or regaining any amount of FP, by cause."""

import htpy as h

from overexert.rules.body import CAUSES, Cause
from overexert.rules.reserves import source_key
from overexert.screens.controls import does, submit
from overexert.screens.fields import chips, field
from overexert.screens.preview import preview
from overexert.screens.route import to
from overexert.screens.view import Page, View
from overexert.table import tracking
from overexert.table.character import Character
from overexert.table.steps import Step

WAYS = {"spend": "Spend", "regain": "Regain"}


def _reasons(who: Character) -> dict[str, str]:
    """The causes that the character's edition has, then the sources of its reserves."""
    causes = [Cause.EXERTION] if who.edition == 3 else list(Cause)
    sources = {
        f"source:{source_key(each.source)}": f"{each.source} (reserve first)" for each in who.pools if each.source
    }
    return {cause.value: CAUSES[cause].capitalize() for cause in causes} | sources


def plan(view: View) -> Step:
    form, who = view.form, view.who
    points = form.whole("points", 1, 1)
    if form.choice("way", WAYS, "spend") == "regain":
        return tracking.regain(who, points)
    reason = form.choice("cause", _reasons(who), Cause.EXERTION.value)
    if reason.startswith("source:"):
        return tracking.spend(who, points, Cause.POWERS, reason.removeprefix("source:"))
    return tracking.spend(who, points, Cause(reason))


def screen(view: View) -> Page:
    form, who = view.form, view.who
    result = preview(lambda: plan(view))
    spending = "cause" in form.fields
    body = h.form(".card.stack.narrow", does("tracker.spend"))[
        chips(form, "way", "Spend or regain", WAYS),
        field(form, "points", "Points"),
        spending and len(_reasons(who)) > 1 and chips(form, "cause", "Cause", _reasons(who)),
        submit("Spend" if spending else "Regain"),
        result,
    ]
    return Page(f"Fatigue: {who.name}", body, back=to("/character", who=who.id))
