"""The table options of the open party, all on one screen. Each change is saved as it is made."""

from itertools import groupby

from overexert.rules.options import FIGHTS, POWERS, SWITCHES, WHO_MAY
from overexert.screens.fight.house import house_options
from overexert.screens.parts import elements as h
from overexert.screens.parts.fields import toggle
from overexert.screens.parts.route import HOME, to
from overexert.screens.parts.view import Page, View


def screen(view: View) -> Page:
    table = view.table
    options = table.options
    who_may = h.div(".field.wide")[
        h.label(for_="f-who_may")["Which abilities may be pushed"],
        h.select("#f-who_may", name="who_may", data_change="option")[
            [h.option(value=value, selected=value == options.who_may)[text] for value, text in WHO_MAY.items()]
        ],
    ]
    groups = [
        h.section(".card.stack")[
            h.h2[group],
            group == POWERS and who_may,
            [toggle(name, label, hint, on=getattr(options, name), action="option") for name, (_, label, hint) in rows],
            group == FIGHTS and house_options(view.form, options),
        ]
        for group, rows in groupby(SWITCHES.items(), key=lambda row: row[1][0])
    ]
    several = len(table.parties) > 1 and h.p(".aside")[f"These belong to {table.party.name}."]
    back = view.form.values.get("back", "")
    return Page(
        "Table options", h.div(".stack.narrow")[several, groups], back=back if back.startswith("#/") else to(HOME)
    )
