"""The bar that stays in view on a character: its pools, its worst condition, and what that leaves of it."""

from markupsafe import Markup

from overexert.play.pools import figures
from overexert.rules.fatigue.body import Body
from overexert.rules.fatigue.condition import (
    Condition,
    Health,
    condition,
    fatigue_effect,
    health,
    health_effect,
    standing,
    worst,
)
from overexert.screens.parts import elements as h
from overexert.screens.parts.deeds import facts
from overexert.screens.parts.figures import figure_button, main_figure
from overexert.screens.parts.gauge import gauge, state_tone
from overexert.screens.parts.one_point import pair
from overexert.screens.parts.scores import queried
from overexert.table.character import Character
from overexert.table.taps import FP, HT
from overexert.text.figures import decimal


def _standing(who: Character) -> Markup:
    """ST is named once it is lowered."""
    body = who.body
    state, now = worst(body), standing(body)
    tone = state and state_tone(state)
    acts = state not in (Health.DEAD, Condition.UNCONSCIOUS, Condition.COLLAPSED)
    dodge = now.dodge is not None and queried(who, "dodge", f"Dodge {decimal(now.dodge)}")
    return h.p(class_=["standing", tone])[
        state and [h.span(".tag")[state.value], " "],
        acts
        and [
            now.st != body.st and [h.span[queried(who, "st", f"ST {now.st}")], " "],
            h.span[facts(queried(who, "basic_move", f"Move {now.move}"), dodge)],
        ],
    ]


def _effects(body: Body) -> h.Node:
    """Of the conditions that do more than halve those figures."""
    told = (
        condition(body) is not Condition.VERY_TIRED and fatigue_effect(body, figures=False),
        health(body) is not Health.REELING and health_effect(body, figures=False),
    )
    return [h.p(".effect.spent")[each] for each in told if each]


def bar(who: Character) -> h.Node:
    body = who.body
    every = figures(who)
    main = every[0] if every[0] in (FP, HT) else None
    head = (
        main
        and h.div(".vital-head")[
            figure_button(who, main, main_figure(who)),
            gauge(body, "FP"),
            pair(who, main),
        ]
    )
    return [
        h.section("#vital.vital", aria_label="Pools")[
            head, h.div(".others")[(figure_button(who, each) for each in every if each != main), _standing(who)]
        ],
        _effects(body),
    ]
