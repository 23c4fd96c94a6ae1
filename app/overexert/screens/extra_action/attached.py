"""Builds as other screens show them: those on a character, and one that a link offers."""

from overexert.rules.extra_action.cautions import cautions
from overexert.rules.extra_action.notation import notation
from overexert.rules.extra_action.price import price, total_points
from overexert.rules.options import Options
from overexert.screens.extra_action.ledger import warning
from overexert.screens.extra_action.listing import build_row
from overexert.screens.parts import elements as h
from overexert.screens.parts.route import to
from overexert.screens.parts.view import View
from overexert.table.build import Build
from overexert.table.character import Character
from overexert.text.figures import counted, decimal


def attached(view: View, who: Character) -> h.Node:
    options = view.table.party_of(who).options
    total = total_points((each.design for each in who.builds), options)
    return h.section("#builds.stack.tight")[
        h.div(".heading")[
            h.h2[f"Extra Actions: {counted(total, 'point')}"],
            h.a(".button.quiet", href=to("/turn", who=who.id))["Check a turn"],
        ],
        h.ul(".rows")[(build_row(each, options, who.id) for each in who.builds)],
    ]


def build_summary(build: Build, options: Options) -> h.Node:
    design = build.design
    priced = price(design, options)
    in_gcs = priced.in_gcs != priced.points and f" ({decimal(priced.in_gcs)} in GCS)"
    return h.div(".stack.build-summary")[
        h.p(".figure")[h.b[decimal(priced.points)], " points", in_gcs],
        h.p[notation(design, options)],
        [warning(each) for each in cautions(design, options)],
        h.small["Priced by a fan’s house rule."],
    ]
