"""Spells that are on, among whatever else is running, and how long all of it can be kept up."""

from functools import lru_cache

from markupsafe import Markup

from overexert.play.casting import can_be_kept, price_of_ending
from overexert.screens.character.running import keeping, row, terms
from overexert.screens.magic.outlook import keeping_up
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import REPEATS, button, does
from overexert.screens.parts.paying import Payment, pay_button, payment
from overexert.screens.parts.view import View
from overexert.table.character import Character
from overexert.table.running import Running
from overexert.text.spans import MINUTE, span

SHORT_WAITS = (1, 10, MINUTE)


@lru_cache(maxsize=64)
def _row(who: str, running: Running, duration: str, ending: Payment, *, keepable: bool) -> Markup:
    lasting = duration.strip(" #") if running.left is None else terms(running, keepable=keepable)
    parts = (lasting, running.amount, "concentrating" if running.concentrating else "")
    end = pay_button("End", running.name, ending, "spells.end", who=who, running=running.id, spell=running.spell)
    return row(running, " · ".join(filter(None, parts)), keepable and keeping(who, running), end)


def _spell(view: View, who: Character, running: Running) -> Markup:
    mana, spell = view.table.party.mana, who.spells.by_id.get(running.spell)
    ending = payment(who, who.body, price_of_ending(running, mana))
    return _row(who.id, running, spell.duration if spell else "", ending, keepable=can_be_kept(who, running, mana))


def _outlook(view: View, who: Character) -> h.Node:
    """As if every spell that can be were marked to be kept up."""
    mana = view.table.party.mana
    upkeeps = tuple(each.terms._replace(kept=each.kept or can_be_kept(who, each, mana)) for each in who.running)
    return any(each.due_in is not None for each in upkeeps) and h.small[keeping_up(who.body, upkeeps)]


@lru_cache(maxsize=8)
def _clock(who: str) -> Markup:
    steps = (
        button(
            f"+{span(each)}", does("spells.wait", who=who, seconds=each) | REPEATS, aria_label=f"Let {span(each)} pass"
        )
        for each in SHORT_WAITS
    )
    return h.span(".acts")[steps]


def spell_rows(view: View, who: Character) -> list[h.Node]:
    timed = any(each.left is not None for each in who.spells_on)
    return [
        *(_spell(view, who, each) for each in who.spells_on),
        timed
        and h.li("#r-clock.clock")[h.span(".row-text")[_outlook(view, who) or h.small["Time passes"]], _clock(who.id)],
    ]
