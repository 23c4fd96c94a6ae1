"""The combat options that a table has made up for itself: listed, added and removed among the table options."""

from overexert.rules.options import HouseOption, Options
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import does, icon_button, submit
from overexert.screens.parts.fields import field
from overexert.screens.parts.form import Form
from overexert.table.party import DEAREST_HOUSE_OPTION

FIELDS = ("option", "cost")


def read_house_option(form: Form) -> HouseOption:
    return HouseOption(form.name("option"), form.whole("cost", 1, 1, DEAREST_HOUSE_OPTION))


def house_options(form: Form, options: Options) -> h.Node:
    read_house_option(form)
    rows = [
        h.li[
            h.span[h.b[each.name], f" {each.cost} FP"],
            icon_button("close", f"Remove {each.name}", does("fighting.remove_option", name=each.name)),
        ]
        for each in options.house_options
    ]
    return h.form(".stack.house-options", does("fighting.option"), aria_label="The table’s own options")[
        h.div[h.h3["The table’s own options"], h.small["Each is a button in every character’s Fight group."]],
        rows and h.ul[rows],
        h.div(".fields")[field(form, "option", "Option’s name"), field(form, "cost", "Its cost in FP")],
        submit("Add option", "wide"),
    ]
