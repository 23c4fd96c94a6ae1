"""The Extra Action builder. The price follows each tap, and the build in hand lives in the route."""

import htpy as h
from markupsafe import Markup

from overexert.rules.extra_action.cautions import cautions
from overexert.rules.extra_action.price import price
from overexert.rules.options import SWITCHES
from overexert.screens.controls import button, goes
from overexert.screens.extra_action.draft import read_design, saved_as
from overexert.screens.extra_action.keeping import keeping
from overexert.screens.extra_action.ledger import price_readout, warning, working
from overexert.screens.extra_action.members import members
from overexert.screens.extra_action.modifiers import modifiers
from overexert.screens.fields import toggle
from overexert.screens.route import to
from overexert.screens.view import Page, View

_NEW = Markup(button("New", goes(to("/extra-action")), "quiet"))
_HOUSE_RULE = Markup(h.p(".aside")["This is a fan’s house rule. Ask your GM first."])


def screen(view: View) -> Page:
    form, options = view.form, view.table.options
    design, saved = read_design(form), saved_as(view)
    priced, warnings = price(design, options), cautions(design, options)
    _, option, meaning = SWITCHES["multiplicative"]
    method = toggle("multiplicative", option, f"{meaning} A table option.", on=options.multiplicative, action="option")
    choosing = h.div(".stack")[members(form, design), modifiers(form, design), h.div(".card.method")[method]]
    kept = keeping(view, design, saved)
    turn = to("/turn", **form.good() | {"action": design.members[0].action})
    results = h.div(".stack.results")[
        h.section("#working.card.stack")[
            h.div(".heading")[h.h2["Working"], h.a(".button", href=turn)["Check a turn"]],
            working(design, priced),
            [warning(each) for each in warnings[1:]],
        ],
        kept,
    ]
    return Page(
        "Extra Action",
        h.div(".xa")[price_readout(design, priced, warnings), _HOUSE_RULE, h.div(".columns")[choosing, results]],
        "extra-action",
        tools=[_NEW, h.a(".button.quiet", href=to("/builds", **form.good()))["Builds"]],
        undo=saved is not None,
        pinned=warning(warnings[0], len(warnings[1:])) if warnings else None,
        resume=True,
    )
