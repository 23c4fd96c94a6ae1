"""A proposal on screen: a card for each arrival, and the buttons that take it."""

from collections.abc import Sequence

from markupsafe import Markup

from overexert.play.importing.arrivals import (
    Fate,
)
from overexert.play.importing.changes import changes
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does
from overexert.screens.parts.fields import chips, field, fold, switch
from overexert.screens.parts.figures import main_figure
from overexert.screens.parts.route import to
from overexert.screens.parts.view import View
from overexert.screens.sharing.portrait import change_list, portrait
from overexert.screens.sharing.proposal import (
    ADD,
    FATES,
    Item,
    Proposal,
    admission,
    conflicts,
    may_be_foes,
    read_arrivals,
    read_choices,
)
from overexert.table.build import Build
from overexert.table.character import Character
from overexert.text.refusal import Refusal

MOST_IN_FULL = 12  # with more arrivals than this, a tap would spend its time on details that are folded away


def _build_summary(view: View, build: Build) -> h.Node:
    from overexert.screens.extra_action.listing import build_summary  # most links hold no build, so it loads late

    return build_summary(build, view.table.options)


def _is_metric(view: View, proposal: Proposal, who: Character) -> bool:
    """Of the party that it will be in, as the proposal would leave that."""
    party = next((each for each in (*proposal.parties, *view.table.parties) if each.id == who.party), view.table.party)
    return proposal.metric or party.options.metric


def _details(view: View, proposal: Proposal, item: Item) -> h.Node:
    record = item.arrival.updated
    if isinstance(record, Build):
        return _build_summary(view, record)
    metric = _is_metric(view, proposal, record)
    return item.details(metric=metric) if item.details else portrait(record, metric=metric)


def _standing(view: View, proposal: Proposal, item: Item) -> h.Node:
    """How it relates to what is here."""
    table, (fresh, known, updated, _) = view.table, item.arrival
    if known is None:
        names = (each.name.casefold() for each in table.shelf.all(Character))
        twin = isinstance(fresh, Character) and fresh.name.casefold() in names
        return h.p(".aside")["Someone else here has this name, and stays as they are."] if twin else None
    away = isinstance(known, Character) and table.party_of(known) != table.party and table.party_of(known).name
    where = f"Already in {away}" if away else "Already here"
    if item.compared:
        return h.p(".aside")[f"{where}. Choose which to keep." if item.choice else f"{where}."]
    if item.arrival.is_same:
        return h.p(".aside")[f"{where}, and nothing differs."]
    if isinstance(known, Character) and isinstance(updated, Character):
        return change_list(
            f"{where}. Updating changes:", changes(known, updated, metric=_is_metric(view, proposal, updated))
        )
    return isinstance(known, Build) and h.div(".changes")[h.h3["Already here, as:"], _build_summary(view, known)]


def _card(view: View, proposal: Proposal, n: int, among: Sequence[Fate]) -> Markup:
    form, item = view.form, proposal.items[n]
    arrival, record = item.arrival, item.arrival.updated
    single, standing = proposal.is_single, _standing(view, proposal, item)
    choice: h.Node = None
    if not single and arrival.known is None:
        choice = switch(form, f"in{n}", h.joined("Include ", h.span(".unseen")[record.name]))
    elif not single and among:
        choice = chips(form, f"fate{n}", f"What to do with {record.name}", {fate: FATES[fate] for fate in among})
    whose = not single and h.span(".unseen")[f": {record.name}"]
    foe = f"foe{n}" in form.fields and [
        switch(form, f"foe{n}", h.joined("Foe", whose)),
        f"copies{n}" in form.fields and field(form, f"copies{n}", h.joined("How many", whose)),
    ]
    rare, choice = (choice, None) if item.compared else (None, choice)
    details: h.Node
    if single:
        details = _details(view, proposal, item)
    elif len(proposal.items) <= MOST_IN_FULL or form.values.get("open") == str(n):
        details = fold(form, f"arrival{n}", "Details", rare, _details(view, proposal, item))
    else:
        details = button("Details", does("set", open=n), "quiet")
    return h.li(".card.stack.arrival", id=f"arrival-{n}")[
        h.div(".arrival-head")[
            h.div[h.h2[record.name], item.origin and h.small[item.origin]],
            main_figure(record) if isinstance(record, Character) and not item.compared else None,
        ],
        [standing, item.choice] if item.compared else [item.choice, standing],
        proposal.settings if single else None,
        (choice or foe) and h.div(".taking")[choice, foe],
        details,
    ]


def _buttons(proposal: Proposal, action: str) -> h.Node:
    arrival = proposal.items[0].arrival
    if arrival.known is None:
        label = "Save this build" if isinstance(arrival.fresh, Build) else proposal.confirm
        return button(label, does(action, fate="new"), "primary")
    both = button(FATES["add"], does(action, fate="add"))
    if arrival.is_same and not proposal.parties:
        place = to("/builds") if isinstance(arrival.known, Build) else to("/character", who=arrival.known.id)
        return [both, h.a(".button.primary", href=place)["Open mine"]]
    return [both, button(FATES["update"], does(action, fate="update"), "primary")]


def _outcome(view: View, proposal: Proposal, action: str, fates: list[Fate]) -> h.Node:
    try:
        admission(view, proposal)
    except Refusal as refusal:
        return [h.p(data_announce=True)[refusal.reason], button(proposal.confirm, does(action), aria_disabled="true")]
    same = sum(item.arrival.is_same for item in proposal.items)
    kept = sum(item.arrival.is_same and item.compared for item in proposal.items)
    adding = sum(each.copies for each, fate in zip(read_arrivals(view, proposal), fates, strict=True) if fate == "add")
    counts = {"to add": adding, "to update": fates.count("update")}
    counts |= {"left out": fates.count("skip") - same, "kept as mine": kept, "the same": same - kept}
    said = " · ".join(f"{count} {what}" for what, count in counts.items() if count) or "Settings only"
    label = proposal.confirm
    if label == ADD and "add" not in fates:
        label = FATES["update"]
    elif adding == len(proposal.items) > 1 and all(item.as_sent for item in proposal.items):
        said = f"Or all {adding}, for a GM"
    return [h.p(data_announce=True)[said], button(label, does(action), "primary")]


def decision(view: View, proposal: Proposal, action: str) -> tuple[h.Node, h.Node]:
    """The preview, and the buttons that stay in view under it and run `action`."""
    choices, differing = read_choices(view, proposal), conflicts(proposal)
    fates = [each.fate for each in choices]
    for_all = (
        sum(not proposal.items[n].compared for n in differing) > 1
        and h.div(".card.stack")[
            h.p[f"{len(differing)} are already here, and differ. For all of them:"],
            chips(view.form, "all", "For all", FATES, resets=" ".join(f"fate{n}" for n in differing)),
        ]
    )
    read_arrivals(view, proposal)
    all_foes = (
        len(may_be_foes(proposal)) > 1 and h.div(".card.all-foes")[switch(view.form, "foes", "They are all foes")]
    )
    cards = proposal.items and h.ul(".stack")[[_card(view, proposal, n, each.among) for n, each in enumerate(choices)]]
    buttons = _buttons(proposal, action) if proposal.is_single else _outcome(view, proposal, action, fates)
    settings = None if proposal.is_single else proposal.settings
    return [settings, proposal.notes, for_all, all_foes, cards or None], h.div(".decide")[buttons]
