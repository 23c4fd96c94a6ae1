"""The assumed scores that an effort rests on."""

from overexert.play.attempts.plan import Plan
from overexert.play.kinds.combat import guard_of
from overexert.rules.effort.attempt import will_to_act
from overexert.rules.gifts import HEALING
from overexert.screens.parts import elements as h
from overexert.screens.parts.form import Form
from overexert.screens.parts.scores import assumed
from overexert.table.requests import CombatRequest, PowerRequest, Request
from overexert.table.sheet import entry


def rests_on_dodge(request: Request | None) -> bool:
    return isinstance(request, CombatRequest) and guard_of(request) == "dodge" and request.skill is None


def assumptions(form: Form, plan: Plan) -> h.Node:
    """A form reads just the scores that its effort needs, and any that was typed for this effort is not assumed."""
    who, request = plan.who, plan.request
    needed = [name for name in who.assumed if name in form.fields and name not in form.values]
    if isinstance(request, PowerRequest) and request.for_skill:
        pushed = entry(who.abilities, request.ability)
        needed = ["iq"] if pushed and pushed.gift == HEALING else []
    if rests_on_dodge(request):
        needed = ["dodge"]
    if plan.giving and plan.giving.offer.gift == HEALING:
        needed = ["iq"]
    if "basic_speed" in needed:
        needed = [*(name for name in needed if name != "basic_speed"), "dx", "ht"]
    return assumed(form, who, *needed, *(["will"] if will_to_act(who.body) else []))
