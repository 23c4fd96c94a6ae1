"""A figure as its own control: the button that opens its pad. `web.handler` draws that over whatever screen is open."""

from markupsafe import Markup

from overexert.exchange.plain import compact
from overexert.play.pools import reading, spent_figure, tally
from overexert.rules.attributes import fatigue_score
from overexert.rules.fatigue.condition import Health, health
from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import button, does
from overexert.screens.parts.gauge import figure, tone
from overexert.screens.parts.moves import changes
from overexert.table.character import Character
from overexert.table.taps import FP, HP, HT, Figure
from overexert.text.figures import decimal
from overexert.text.names import short_name

OPEN, WHOSE = "pad", "whose"  # in the route: the figure whose pad is open, and its character
WAY, CAUSE, AMOUNT = "pad-way", "pad-cause", "pad-amount"  # its form, apart from that of the screen under it
FIELDS = (OPEN, WHOSE, WAY, CAUSE, AMOUNT)


def figure_tone(who: Character, which: Figure) -> str:
    if which == FP:
        return tone(who.body)
    if held := tally(who, which):
        return "spent" if held.calamity else ""
    return "spent" if which == HP and health(who.body) is not Health.SOUND else ""


def assumed_size(who: Character, which: Figure) -> list[str]:
    """The score that is its maximum, if nobody gave that."""
    score = {HP: "max_hp", HT: "ht", FP: fatigue_score(who.edition)}.get(which)
    return [each for each in who.assumed if each == score]


def main_figure(who: Character) -> Markup:
    """FP; or for those without, whatever they do spend."""
    which = spent_figure(who) or HP
    name, left, size, _ = reading(who, which)
    if which.kind == "reserve":
        return figure(left, size, "ER")
    look = tone(who.body) if which == FP else ""
    return figure(left, size, name, look, pool=which.key, assumed=bool(assumed_size(who, which)))


def opening(who: Character, which: Figure) -> dict[str, str]:
    return does("open", **{OPEN: which.key, WHOSE: who.id})


def figure_button(who: Character, which: Figure, face: h.Node = None, *, sized: bool = True) -> Markup:
    """It reads "HP 4/15"; unless `sized`, "4 HP"; or else its `face`.

    `data-loses` is a key for 1 point, from which the page makes a plain pad until Python has started.
    """
    name, left, size, _ = reading(who, which)
    assumed = sized and bool(assumed_size(who, which))
    if not face:
        number = figure(left, size if sized else None, "", figure_tone(who, which), pool=which.key, assumed=assumed)
        face = [h.span[short_name(name)], " ", number] if sized else [number, " ", h.span[name]]
    called = f"FP ({name})" if which == FP and name != "FP" else name
    return button(
        face,
        opening(who, which),
        "opens",
        aria_label=f"{called} {decimal(left)} of {decimal(size)}: {who.name}{', assumed' * assumed}",
        aria_haspopup="dialog",
        data_loses=compact({"title": f"{who.name}: take from {name}", "key": changes(who, which, -1)}),
    )
