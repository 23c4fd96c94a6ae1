"""Spending or regaining any amount of FP, by cause."""

from overexert.play import pools
from overexert.play.steps import Step
from overexert.rules.fatigue.body import CAUSES, Cause
from overexert.rules.fatigue.condition import has_causes
from overexert.rules.fatigue.reserves import source_key
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import does, submit
from overexert.screens.parts.fields import chips, field
from overexert.screens.parts.preview import preview
from overexert.screens.parts.route import to
from overexert.screens.parts.view import Page, View
from overexert.table.character import Character

WAYS = {"spend": "Spend", "regain": "Regain"}


def _reasons(who: Character) -> dict[str, str]:
    """The causes that the character's edition has, then the sources of its reserves."""
    causes = list(Cause) if has_causes(who.body) else [Cause.EXERTION]
    sources = {
        f"source:{source_key(each.source)}": f"{each.source} (reserve first)" for each in who.pools if each.source
    }
    return {cause.value: CAUSES[cause].capitalize() for cause in causes} | sources


def plan(view: View) -> Step:
    form, who = view.form, view.who
    points = form.whole("points", 1, 1)
    if form.choice("way", WAYS, "spend") == "regain":
        return pools.regain(who, points)
    reasons, last = _reasons(who), view.recalled("cause")
    reason = form.choice("cause", reasons, last if last in reasons else Cause.EXERTION.value)
    if reason.startswith("source:"):
        return pools.spend(who, points, Cause.POWERS, reason.removeprefix("source:"))
    return pools.spend(who, points, Cause(reason))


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
    habits = {"cause": form.fields["cause"].text} if spending else {}
    return Page(f"Fatigue: {who.name}", body, back=to("/character", who=who.id), habits=habits)
