"""The pad that casts a spell, or rolls for a skill or an ability, with its choices around it."""

from overexert.play.attempts.plan import Plan
from overexert.play.kinds.rolled import used_by
from overexert.rules.magic.casting import Casting
from overexert.rules.magic.listing import unmarked
from overexert.screens.effort.asking import ask, form_for
from overexert.screens.effort.forms.gifts import clear_tries_button
from overexert.screens.effort.roll import asking
from overexert.screens.magic.outlook import in_full
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does, goes, refused
from overexert.screens.parts.figures import main_figure
from overexert.screens.parts.gauge import figure
from overexert.screens.parts.route import to
from overexert.screens.parts.view import Page, View
from overexert.table.character import Character
from overexert.table.entries import Entry
from overexert.table.requests import GiveRequest, RolledRequest
from overexert.table.spells import Spell
from overexert.text.figures import MINUS, decimal
from overexert.text.refusal import Refusal
from overexert.text.spans import span


def _cost(cast: Casting) -> str:
    radius, size = cast.reach
    terms = [
        f"Cost {decimal(cast.energy)}",
        radius > 1 and f"× {radius} (radius)",
        size and f"× {size + 1} (size)",
        cast.at_least and f"(at least {cast.full_cost})",
        cast.discount and f"{MINUS} {cast.discount} (skill)",
    ]
    said = [each for each in terms if isinstance(each, str)]
    return f"{' '.join(said)} = {decimal(cast.cost)}." if len(said) > 1 or cast.energy != cast.cost else f"{said[0]}."


def _lasting(cast: Casting, spell: Spell) -> str:
    seconds, upkeep = cast.spell.seconds, cast.upkeep
    if not seconds:
        return "" if seconds == 0 else f"It lasts: {unmarked(spell.duration)}."
    return f"It lasts {span(seconds)}" + (
        "." if upkeep is None else f", and costs {decimal(upkeep) if upkeep else 'nothing'} to keep up."
    )


def _facts(plan: Plan, spell: Spell) -> h.Node:
    cast, who = plan.setup.effort, plan.who
    if not isinstance(cast, Casting) or plan.barred:
        return None
    returned = cast.price.returned and cast.cost and f"In very high mana the {who.body.fp_name} comes back at once."
    outlook = returned or in_full(who, cast.price)
    return h.p("#facts.facts")[f"{_cost(cast)} {_lasting(cast, spell)} ", h.b[outlook]]


def _concentration(who: Character) -> h.Node:
    buttons = [
        button(
            each.name,
            does("spells.concentrate", who=who.id, running=each.id, on=int(not each.concentrating)),
            aria_pressed=str(each.concentrating).lower(),
        )
        for each in who.spells_on
    ]
    return (
        buttons
        and h.div(".stack.tight", role="group", aria_labelledby="l-mind")[
            h.small("#l-mind")["Concentrating on (−3 each, in place of −1)"], h.div(".toolbar")[buttons]
        ]
    )


def _pin_and_edit(who: Character, spell: Spell) -> h.Node:
    pin = does("spells.pin", who=who.id, spell=spell.id, pinned=int(spell.id not in who.state.pins))
    return [
        h.div(".toolbar")[
            button("Unpin" if spell.id in who.state.pins else "Pin to the top", pin),
            button("Edit this spell", goes(to("/entry", who=who.id, list="spells", id=spell.id))),
        ],
        h.small[
            " · ".join(filter(None, (spell.kind, spell.cost and f"Listed cost {spell.cost}", spell.source, spell.page)))
        ],
    ]


def _rolling(view: View, plan: Plan) -> h.Node:
    """A figure that is half typed, or too dear, takes the pad away but leaves every choice in reach."""
    try:
        if view.form.faults:
            raise Refusal(next(iter(view.form.faults.values())))
        asked = asking(view, plan)
    except Refusal as refusal:
        asked = refused(refusal)
    return h.div("#rolling.stack")[asked]


def _used(plan: Plan, key: str) -> Entry:
    who, request = plan.who, plan.request
    if isinstance(request, RolledRequest):
        return used_by(who, request)
    return who.ability(key) if isinstance(request, GiveRequest) else who.spell(key)


def _payer(plan: Plan) -> h.Node:
    """A caster's own pool or tally, where that pays; or else FP."""
    who, source = plan.who, plan.attempt.price.source if plan.attempt else ""
    pools = (who.reserve(each) for each in who.pools if each.replaces_fp)
    pool = next((each for each in pools if each.left and each.pays_for(source)), None)
    return figure(pool.figure, pool.out_of, pool.name) if pool else main_figure(who)


def screen(view: View) -> Page:
    plan, values = ask(view, strict=True)
    who, fields = plan.who, form_for(plan.request).fields(view, plan)
    used = _used(plan, values["feat"])
    spell = used if isinstance(used, Spell) else None
    choices = not (spell and spell.passive)
    body = h.div(".stack.narrow.casting")[
        choices and h.div("#main-choices.stack")[fields.main],
        _rolling(view, plan),
        choices and [h.div("#lasting.stack.tight")[fields.switches], h.div("#other-choices.card.stack")[fields.more]],
        clear_tries_button(plan),
        spell and [_facts(plan, spell), choices and _concentration(who), _pin_and_edit(who, spell)],
    ]
    return Page(used.name, body, back=to("/character", who=who.id), tools=h.span(".held")[_payer(plan)])
