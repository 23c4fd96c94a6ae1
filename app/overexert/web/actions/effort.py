"""Taps on the Effort screen: picking a rung, and saving what was typed to a character."""

from dataclasses import replace

from overexert.screens.effort import keep
from overexert.screens.effort.answer import cost
from overexert.screens.effort.plan import choices, paying_body, read_plan
from overexert.screens.effort.roll import will_first
from overexert.screens.form import Form
from overexert.screens.route import Route, to
from overexert.screens.view import View
from overexert.table import roster
from overexert.table.steps import Step
from overexert.web.actions import rolling
from overexert.web.messages import Action, Args, Effect


def pick(view: View, args: Args) -> Effect:
    """Goes on to the pad. Effort with no roll is paid at once, unless there is something to be warned of first."""
    shown = choices(view, read_plan(view))
    for name in args:
        view.form.faults.pop(name, None)
    view.form.must_be_valid()
    picked = replace(view, form=Form(shown | dict(args)))
    plan = read_plan(picked)
    if plan.attempt and plan.attempt.target is None and not (plan.refusal or will_first(picked, plan)):
        hurts = cost(paying_body(picked, plan.setup), plan.attempt.price)[1]
        if not hurts:
            return rolling.roll(picked, {})._replace(push=True)
    return Effect(go=str(Route("/roll", picked.form.values)), push=True)


def carry_on(view: View, args: Args) -> Effect:
    """To another screen, with the form as it stands."""
    return Effect(go=str(Route(args["to"], choices(view, read_plan(view)))), push=True)


def options(view: View, _: Args) -> Effect:
    back = str(Route("/effort", view.form.values))
    return Effect(go=to("/options", who=view.form.values.get("who", ""), back=back), push=True)


def save(view: View, _: Args) -> Effect:
    _plan, who, name, values = keep.read_keeping(view)
    view.form.must_be_valid()
    if view.form.fields["onto"].text == keep.NEW:
        who = who.changed(id=view.table.new_id())
        step = roster.add(view.table, [who])
    else:
        step = Step(f"Saved {name} to {who.name}", [who])
    return Effect(step, go=to("/effort", **{**values, "who": who.id}), say=[f"Saved {name} to {who.name}."])


ACTIONS: dict[str, Action] = {"pick": pick, "on": carry_on, "options": options, "keep": save}
