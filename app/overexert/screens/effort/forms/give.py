"""The form for an ability that gives HP or FP. Like a spell's, it is drawn around the pad."""

from overexert.play.attempts.plan import Plan
from overexert.play.kinds.give import gift_in
from overexert.rules.effort.powers import MOST_FOCUS
from overexert.rules.gifts import HEALING, points_by_energy
from overexert.screens.effort.forms.gifts import advice, gift_chip
from overexert.screens.effort.forms.kind import (
    Fields,
    KindForm,
    Values,
    bonus_choices,
    modifier_field,
    read_modifier,
    unless,
    written,
)
from overexert.screens.effort.forms.subjects import read_subject, subject_chips, write_subject
from overexert.screens.parts import elements as h
from overexert.screens.parts.fields import captioned_chips, field, switch
from overexert.screens.parts.view import View
from overexert.table.character import Character
from overexert.table.entries import Ability
from overexert.table.requests import GiveRequest, PowerRequest

OFFERED = 6


def _amounts(ability: Ability) -> dict[int, int]:
    return points_by_energy(gift_in(ability), ability.cost, OFFERED)


def _read(view: View, key: str) -> tuple[Character, GiveRequest]:
    form, who = view.form, view.who
    ability = who.ability(key)
    pushable = who.may_ask(PowerRequest) and (ability.gift == HEALING or ability.nature.rolled != "no")
    return who, GiveRequest(
        ability=ability.id,
        on=read_subject(view, gift_in(ability)),
        points=form.whole("points", min(_amounts(ability).values()), 1),
        unconscious=ability.gift == HEALING and form.switch("out"),
        bonus=form.whole("bonus", 0, 0, MOST_FOCUS) if pushable else 0,
        modifier=read_modifier(form),
    )


def _write(who: Character, request: GiveRequest) -> Values:
    return write_subject(who, request.on) | written(
        request=request.key(),
        feat=request.ability,
        points=request.points,
        out=request.unconscious or None,
        bonus=unless(0, request.bonus),
        mod=unless(0, request.modifier),
    )


def _fields(view: View, plan: Plan) -> Fields:
    form, request = view.form, plan.request
    if not isinstance(request, GiveRequest):
        return Fields()
    ability = plan.who.ability(request.ability)
    gift, amounts = gift_in(ability), _amounts(ability)
    energies = {str(points): gift_chip(plan, energy, points) for energy, points in amounts.items()}
    return Fields(
        main=[subject_chips(view, gift), captioned_chips(form, "points", "Energy", energies)],
        switches=[
            advice(view, {energy: request.but(points=points) for energy, points in amounts.items()}),
            captioned_chips(form, "bonus", "Effort for skill", bonus_choices(range(MOST_FOCUS + 1))),
            gift == HEALING
            and [
                h.p(".facts")["A failure costs 1d FP, which the app rolls."],
                switch(form, "out", "The subject is unconscious"),
            ],
        ],
        more=[field(form, "points", f"{gift.unit} to give"), modifier_field(form)],
    )


FORM = KindForm(lambda _: {}, _read, _write, _fields, pad="/cast")
