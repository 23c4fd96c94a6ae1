"""A party's link: a player takes their own character, and a GM everyone."""

from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does
from overexert.screens.parts.fields import fold
from overexert.screens.parts.figures import main_figure
from overexert.screens.parts.route import to
from overexert.screens.parts.view import View
from overexert.screens.sharing.preview import decision
from overexert.screens.sharing.proposal import Item, Proposal
from overexert.table.character import Character


def _seat(proposal: Proposal, item: Item, who: Character, action: str) -> h.Node:
    arrival = item.arrival
    beside = main_figure(who) if arrival.known is None else h.small["Open" if arrival.is_same else "Update"]
    label = [h.b[who.name], beside]
    if arrival.is_same and not proposal.parties:
        take = h.a(".button", href=to("/character", who=who.id))[label]
    else:
        take = button(label, does(action, only=who.id))
    return h.li(".seat")[take, item.choice]


def question(view: View, proposal: Proposal, action: str) -> tuple[h.Node, h.Node]:
    """Those who differ from what is here come first. So do the party's settings, on a device that is in use."""
    unchosen = [item._replace(choice=None) for item in proposal.items]
    cards, buttons = decision(view, proposal._replace(items=unchosen, settings=None, notes=None), action)
    seats = [
        _seat(proposal, item, who, action)
        for item in sorted(proposal.items, key=lambda item: (not item.choice, item.arrival.known is None))
        if isinstance(who := item.arrival.known or item.arrival.fresh, Character) and (item.choice or not who.foe)
    ]
    asked = h.section(".stack.arrival")[
        h.div(".arrival-head")[h.h2["Which one are you?"], h.small[proposal.party_name]],
        bool(seats) and h.ul(".seats")[seats],
    ]
    settings = [proposal.settings, proposal.notes]
    first = view.table.characters and not any(item.arrival.known for item in proposal.items)
    some = fold(view.form, "some", "Choose several, or see details", cards)
    return [settings, asked, some] if first else [asked, settings, some], buttons
