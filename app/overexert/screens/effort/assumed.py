"""The assumed scores that an effort rests on."""

from overexert.play.attempts.efforts import as_gift
from overexert.play.attempts.plan import Plan
from overexert.play.kinds.combat import guard_of
from overexert.rules.effort.attempt import will_to_act
from overexert.rules.gifts import HEALING, Gift
from overexert.screens.parts import elements as h
from overexert.screens.parts.form import Form
from overexert.screens.parts.scores import assumed
from overexert.table.requests import CombatRequest, PowerRequest, Request


def rests_on_dodge(request: Request | None) -> bool:
    return isinstance(request, CombatRequest) and guard_of(request) == "dodge" and request.skill is None


def _gift(plan: Plan) -> Gift | None:
    """What it gives, now or on the pad that it leads to."""
    if plan.giving:
        return plan.giving.offer.gift
    pushed = as_gift(plan)
    return plan.who.ability(pushed.ability).gift if pushed else None


def assumptions(form: Form, plan: Plan) -> h.Node:
    """A form reads just the scores that its effort needs, and any that was typed for this effort is not assumed."""
    who, request = plan.who, plan.request
    needed = [name for name in who.assumed if name in form.fields and name not in form.values]
    if isinstance(request, PowerRequest) and request.for_skill:
        needed = []
    if rests_on_dodge(request):
        needed = ["dodge"]
    if _gift(plan) == HEALING:
        needed = ["iq"]
    if "basic_speed" in needed:
        needed = [*(name for name in needed if name != "basic_speed"), "dx", "ht"]
    return assumed(form, who, *needed, *(["will"] if will_to_act(who.body) else []))
