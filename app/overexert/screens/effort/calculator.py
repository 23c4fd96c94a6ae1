"""The Effort screen: how hard should I push?"""

from markupsafe import Markup

from overexert.play.attempts.efforts import as_gift, is_routine
from overexert.play.attempts.plan import Plan
from overexert.play.attempts.suggestions import likeliest
from overexert.rules.effort.bill import bill
from overexert.rules.effort.powers import ForSkill
from overexert.rules.fatigue.body import EDITIONS
from overexert.screens.effort import ladders
from overexert.screens.effort.asking import ask, form_for, menu
from overexert.screens.effort.assumed import assumptions
from overexert.screens.effort.forms.kind import modifier_field
from overexert.screens.effort.ladders import chart
from overexert.screens.effort.roll import odds_and_cost
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does, icon_button, refused, switch_offer
from overexert.screens.parts.dice_pad import pad
from overexert.screens.parts.fields import Groups, field, fold, select
from overexert.screens.parts.figures import main_figure
from overexert.screens.parts.route import to
from overexert.screens.parts.view import Page, View
from overexert.screens.parts.working import working
from overexert.text.figures import chance, decimal


def _feats(view: View, plan: Plan) -> Groups:
    """Those of one edition. The example's list ends with the way into the other."""
    others = {}
    for edition in () if view.anyone else EDITIONS.keys() - {plan.who.edition}:
        first = likeliest(view.table.party.but(edition=edition), None)
        others[form_for(first).write(plan.who, first)["feat"]] = f"{EDITIONS[edition]}…"
    return [*menu(plan.who).items(), ("Other rules", others)]


def _choosing(view: View, plan: Plan) -> h.Node:
    form = view.form
    people = {"": "An example"} | {
        each.id: each.name for each in sorted(view.table.characters, key=lambda each: each.foe)
    }
    form.choice("who", people, "")
    several = len(people) > 1
    return [
        several and select(form, "who", "Who", people, resets="*"),
        select(form, "feat", "Pushing", _feats(view, plan), wide=not several, resets="*"),
    ]


def screen(view: View) -> Page:
    form, who = view.form, view.anyone
    if who is None:
        form.clear("who")
    plan, values = ask(view)
    faults = dict(form.faults)  # of the effort's own fields; the figures then rest on their last good values
    fields, own_pad = form_for(plan.request).fields(view, plan), None if faults else _pad(plan)
    asking = h.div(".stack")[
        h.div(".fields")[_choosing(view, plan), fields.main, plan.aim and field(form, "want", plan.aim.label)],
        fields.switches and h.div(".switches")[fields.switches],
        assumptions(form, plan),
        [refused(plan.barred), fields.way_out] if plan.barred else [ladders.amounts(form, plan), ladders.skill(plan)],
        bool(plan.attempt and plan.setup.caution) and h.p(".refusal")[plan.setup.caution],
        own_pad,
        _detail(plan),
    ]
    rare = h.div(".fields")[modifier_field(form), fields.more]
    further = h.div(".stack")[
        ladders.godlike(plan),
        chart(form, plan),
        h.div(".card")[fold(form, "rare", "Modifier and other choices", rare, holds=tuple(form.faults))],
        button("Save to a character", does("effort.carry_on", to="/save-effort"), "wide"),
    ]
    tools = [
        who and h.a(".button.quiet", href=to("/character", who=who.id), title=f"Open {who.name}")[main_figure(who)],
        icon_button("options", "Table options", does("effort.options")),
    ]
    return Page(
        "Extra effort",
        h.div(".columns")[asking, further],
        "effort",
        tools=tools,
        pinned=None if plan.barred else _pinned(plan, faults, form.typing, has_pad=own_pad is not None),
        resume=True,
        habits={"feat": values["feat"]},
    )


def _pad(plan: Plan) -> Markup | None:
    """A defence or a blow has no amount to choose, so the pad takes the ladder's place."""
    if plan.aim or not (plan.attempt and plan.attempt.target and is_routine(plan)):
        return None
    return pad("effort.roll", plan.attempt.target.total)


def _detail(plan: Plan) -> h.Node:
    attempt = plan.attempt
    if attempt is None or not attempt.detail:
        return None
    return h.p(".aside")[f"{attempt.amount}: {attempt.detail}." if plan.aim else attempt.detail]


def _pinned(plan: Plan, faults: dict[str, str], typing: str, *, has_pad: bool) -> Markup:
    """Refused text offers no roll. Its reason waits until the cursor has left it."""
    if reason := next((reason for name, reason in faults.items() if name != typing), ""):
        return h.div(".answer.unreachable")[h.p(data_announce=True)[reason]]
    attempt, effort, body = plan.attempt, plan.setup.effort, plan.who.body
    if plan.refusal or attempt is None:
        reason = plan.refusal.reason if plan.refusal else ""
        sums = h.small[working(attempt.target)] if attempt and attempt.target else None
        return h.div(".answer.unreachable")[h.p(data_announce=True)[reason, " ", sums], switch_offer(plan.refusal)]
    roll, odds = attempt.target, odds_and_cost(body, attempt)
    if isinstance(effort, ForSkill):
        roll, odds = (
            effort.roll(effort.fp),
            f"{chance(effort.chance(effort.fp))} · {bill(body, attempt.price)}, no risk",
        )
    headline = f"{attempt.amount or attempt.name}: roll {decimal(roll.total)} or less" if roll else attempt.amount
    onward: h.Node = button("Roll" if attempt.target or as_gift(plan) else "Pay", does("effort.pick"), "primary")
    if has_pad:
        onward = attempt.roll_optional and button("Just pay", does("effort.roll"), "primary")
    return h.div(".answer")[
        h.p(data_announce=True)[h.b[headline], " ", h.span[odds], " ", roll and h.small[working(roll)]],
        not faults and onward,
    ]
