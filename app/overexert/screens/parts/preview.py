"""What a step would do, shown before it is taken."""

from collections.abc import Callable

from markupsafe import Markup

from overexert.play.steps import Step
from overexert.screens.parts import elements as h
from overexert.text.refusal import Refusal


def preview(plan: Callable[[], Step]) -> Markup:
    try:
        step = plan()
    except Refusal as refusal:
        return h.p(".preview.nothing", data_announce=True)[refusal.reason]
    return h.p(".preview", data_announce=True)[h.b[step.changes or step.label], " ", " ".join(step.news)]
