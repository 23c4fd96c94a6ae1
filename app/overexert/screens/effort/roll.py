"""An attempt in words, and the pad that asks for its roll, after the Will roll that an exhausted character owes."""

from overexert.play.attempts.plan import Plan
from overexert.rules.effort.attempt import Attempt, will_to_act
from overexert.rules.effort.bill import bill
from overexert.rules.fatigue.body import Body
from overexert.rules.working import Breakdown
from overexert.screens.effort.asking import ask
from overexert.screens.effort.assumed import assumptions
from overexert.screens.effort.forms.gifts import gift_effect
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does, refused
from overexert.screens.parts.dice_pad import pad, question
from overexert.screens.parts.figures import main_figure
from overexert.screens.parts.route import Route
from overexert.screens.parts.view import Page, View
from overexert.screens.parts.working import working
from overexert.text.figures import chance, decimal
from overexert.text.refusal import Refusal

ACTED = "acted"  # in the route, once the Will roll to act has been made


def will_first(view: View, plan: Plan) -> Breakdown | None:
    return None if view.form.values.get(ACTED) == "1" else will_to_act(plan.who.body)


def asking(view: View, plan: Plan) -> h.Node:
    view.form.must_be_valid()
    attempt, body = plan.possible(), plan.who.body
    price = bill(body, attempt.price)
    cautions = (
        price.hp > 0 and f"This costs {decimal(price.hp)} HP. In all: {price}.",
        price.calamity and f"This leaves the tally over its threshold: a calamity roll of {price.calamity}.",
        plan.setup.caution,
        plan.giving and plan.giving.caution,
    )
    warning = [[h.p(".refusal")[each] for each in cautions if each], assumptions(view.form, plan)]
    if will := will_first(view, plan):
        why = "At 0 FP or less, this comes before the effort. Failing it means collapse, but costs no FP."
        return [question(f"Will roll to act: {will.total} or less", why), warning, pad("rolling.act", will.total)]
    if attempt.target is None:
        paying = button(f"Pay {price}", does("rolling.roll"), "primary wide")
        return [question(attempt.amount, gift_effect(plan) or attempt.success), warning, paying]
    target, odds = (
        attempt.target.total,
        [[h.b(".gift")[gift_effect(plan)], " "] if plan.giving else None, odds_and_cost(body, attempt)],
    )
    return [
        question(f"Roll {decimal(target)} or less", odds, working(attempt.target)),
        warning,
        pad("rolling.roll", target, perilous=attempt.perilous, best=attempt.best),
        attempt.roll_optional
        and button(f"Just pay {price.brief}" if price.parts else "Skip the roll", does("rolling.roll"), "wide"),
    ]


def screen(view: View) -> Page:
    (plan, values), who = ask(view, strict=True), view.anyone
    back = str(Route("/effort", values))
    try:
        asked = asking(view, plan)
    except Refusal as refusal:
        return Page("Cannot roll", h.div(".narrow")[refused(refusal)], "effort", back=back)
    tools = who and h.span(".held")[main_figure(who)]
    return Page(plan.possible().title, h.div(".stack.narrow")[asked], "effort", back=back, tools=tools)


def odds_of(attempt: Attempt) -> str:
    return f"{chance(attempt.chance)} success · {chance(attempt.disaster)} disaster"


def odds_and_cost(body: Body, attempt: Attempt) -> str:
    price = bill(body, attempt.price).brief + (f"/{attempt.every}" if attempt.every and not attempt.price.own else "")
    if attempt.target is None:
        return f"No roll · {price}"
    return f"{odds_of(attempt)} · {price}"
