"""A character's pools at a glance: the FP meter with its mark, and the tags for what is wrong."""

from fractions import Fraction

from markupsafe import Markup

from overexert.rules.fatigue.body import Body
from overexert.rules.fatigue.condition import Condition, Health, condition, health, is_dead, thresholds
from overexert.screens.parts import elements as h
from overexert.text.figures import decimal


def state_tone(state: Condition | Health) -> str:
    return "fine" if state is Condition.FINE else "low" if state is Condition.VERY_TIRED else "spent"


def tone(body: Body) -> str:
    return state_tone(Health.DEAD if is_dead(body) else condition(body))


def _drawing(body: Body) -> Markup:
    """From 0 to full, with a mark where the character is very tired."""

    def along(points: int) -> str:
        return f"{round(Fraction(100 * max(0, points), body.max_fp or 1))}%"

    mark = along(min(body.max_fp or 0, thresholds(body)[Condition.VERY_TIRED]))
    return h.svg(aria_hidden="true")[
        h.line(".track", x2="100%", y1="50%", y2="50%"),
        h.line(".fill", x2=along(body.fp), y1="50%", y2="50%"),
        h.line(".mark", x1=mark, x2=mark, y2="100%"),
    ]


def bare_gauge(body: Body) -> Markup:
    return h.div(class_=["gauge", tone(body)])[_drawing(body)]


def gauge(body: Body, label: str) -> h.Node:
    """The `meter` carries the value for assistive technology; the drawing over it adds the mark."""
    if body.max_fp is None:
        return None
    return h.div(class_=["gauge", tone(body)], data_pool="fp", data_left=body.fp)[
        h.meter(
            min=body.least_fp,
            max=body.max_fp,
            value=body.fp,
            aria_label=label,
            aria_valuetext=f"{body.fp} of {body.max_fp}, {(Health.DEAD if is_dead(body) else condition(body)).lower()}",
        ),
        _drawing(body),
    ]


def figure(left: int, size: int | None, unit: str, look: str = "", *, pool: str = "", assumed: bool = False) -> Markup:
    """With its `pool`, a waiting tap can move it (see moves.py)."""
    return h.span(class_=["figure", look], data_pool=pool or None, data_left=left if pool else None)[
        h.b[decimal(left)], size is not None and f"/{decimal(size)}{'?' * assumed} {unit}".rstrip()
    ]


def tags(body: Body) -> list[Markup]:
    state, hurt = condition(body), health(body)
    return [
        *([] if state is Condition.FINE or is_dead(body) else [h.span(class_=["tag", tone(body)])[state.value]]),
        *([] if hurt is Health.SOUND else [h.span(".tag.spent")[hurt.value]]),
    ]
