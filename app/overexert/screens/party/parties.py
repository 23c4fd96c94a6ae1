"""Parties: switching between them, adding one, and the open one's name and default edition."""

from overexert.play.steps import NAMED_IN_A_LINE
from overexert.rules.fatigue.body import EDITIONS, Edition
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does, goes, submit
from overexert.screens.parts.fields import chips, field
from overexert.screens.parts.form import Form
from overexert.screens.parts.route import HOME, to
from overexert.screens.parts.view import Page, View
from overexert.table.character import Character
from overexert.table.party import Party
from overexert.text.figures import counted

EDITION_CHOICES = {str(number): name for number, name in EDITIONS.items()}


def read_edition(form: Form, default: Edition) -> Edition:
    return 3 if form.choice("edition", EDITION_CHOICES, str(default)) == "3" else 4


def read_party(view: View) -> Party:
    """The open party as edited, or a new one."""
    form, party = view.form, view.table.party
    new = form.switch("new")
    name = form.name("name", "" if new else party.name) or party.name
    edition = read_edition(form, party.edition)
    if new:
        return Party(id=view.table.new_id(), name=name, edition=edition)
    return party.model_copy(update={"name": name, "edition": edition})


def _roll_call(members: list[Character]) -> str:
    """Enough to tell two parties of one name apart."""
    named = ", ".join(each.name for each in members[:NAMED_IN_A_LINE]) + "…" * (len(members) > NAMED_IN_A_LINE)
    return ": ".join(filter(None, (counted(len(members), "character"), named)))


def screen(view: View) -> Page:
    table, form = view.table, view.form
    read_party(view)
    new = form.switch("new")
    editor = h.form(".card.stack", does("roster.party"))[
        not new and h.h2["The open one"],
        field(form, "name", "Name"),
        h.p(".aside")["New characters start in:"],
        chips(form, "edition", "Default edition", EDITION_CHOICES),
        submit("Save"),
    ]
    if new:
        return Page("New party", h.div(".narrow")[editor], back=to("/parties"))
    listed = [
        button(
            [h.b[each.name], h.small[_roll_call(table.members(each))]],
            does("roster.open", party=each.id),
            "choice",
            aria_current="true" if each.id == table.party.id else None,
        )
        for each in table.parties
    ]
    body = h.div(".stack.narrow")[
        listed,
        button("Start another party", goes(to("/parties", new="1")), "wide"),
        editor,
        len(listed) > 1 and button("Delete it, with its characters", does("roster.delete_party"), "danger wide"),
    ]
    return Page("Parties", body, back=to(HOME))
