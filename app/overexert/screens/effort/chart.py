"""The chart of how long an effort can be kept up."""

from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from overexert.play.plan import Plan
from overexert.rules.effort.attempt import Effort
from overexert.rules.effort.bill import payers
from overexert.rules.effort.lasting import holding, lasting, rolls_held
from overexert.rules.effort.scales import Amount
from overexert.rules.fatigue.body import Body
from overexert.screens.parts import elements as h
from overexert.screens.parts.fields import field
from overexert.screens.parts.form import Form
from overexert.text.figures import chance, counted, decimal

COLUMNS = 5
MOST_ROLLS = 30


def chart(form: Form, plan: Plan) -> h.Node:
    attempt, setup = plan.attempt, plan.setup
    if attempt is None or plan.refusal or not attempt.every:
        return None
    own = setup.own_costs(attempt, form.whole("rolls", COLUMNS, 1, MOST_ROLLS))
    return h.section(".card.stack")[
        h.h2[f"Keeping {attempt.amount} up: a roll each {attempt.every}"],
        _chart(setup.effort, setup.body, plan.wanted, own, tuple(payers(plan.who.body, attempt.price))),
        h.div(".fields")[field(form, "rolls", "Rolls in a row")],
    ]


def _bar(percent: str) -> Markup:
    return h.svg(viewBox="0 0 1 100", preserveAspectRatio="none", aria_hidden="true")[h.path(d=f"M.5 100v-{percent}")]


def _column(odds: Fraction) -> Markup:
    return h.td[chance(odds), _bar(decimal(odds * 100, 0))]


@lru_cache(maxsize=16)
def _chart(effort: Effort, body: Body, wanted: Amount | None, own: tuple[int, ...], pools: tuple[str, ...]) -> Markup:
    stretches, held = lasting(body, holding(effort, wanted), own), rolls_held(body, holding(effort, wanted), own)
    caption = [
        held < len(own) and h.b[f"It can no longer be held after {counted(held, 'roll')}, unless one is free. "],
        "The chance that every roll succeeds, and the average cost if you stop at the first failure",
        f", from {' and then '.join(pools)}." if len(pools) > 1 else ".",
    ]
    counts = sorted({1 + column * (len(own) - 1) // (COLUMNS - 1) for column in range(COLUMNS)})
    return h.table(".chart")[
        h.caption[caption],
        h.tr[h.th(scope="row")["Lasts"], [_column(stretches[count - 1].chance) for count in counts]],
        h.tr[h.th(scope="row")["Rolls"], [h.th(scope="col")[count] for count in counts]],
        h.tr[h.th(scope="row")[pools[0]], [h.td[decimal(stretches[count - 1].spent, 1)] for count in counts]],
    ]
