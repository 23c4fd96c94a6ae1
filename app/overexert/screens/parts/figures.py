"""A figure as its own control: the button that opens its pad. `web.handler` draws that over whatever screen is open."""

from markupsafe import Markup

from overexert.exchange.plain import compact
from overexert.play.pools import reading, tally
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
    body = who.body

    def drawn(which: Figure, left: int, size: int, unit: str, look: str = "") -> Markup:
        return figure(left, size, unit, look, pool=which.key, assumed=bool(assumed_size(who, which)))

    if body.max_fp is not None:
        return drawn(FP, body.fp, body.max_fp, body.fp_unit, tone(body))
    if body.machine:
        return drawn(HT, body.ht_now, body.ht, "HT")
    reserve = next((each for each in body.reserves if each.source and not each.tally), None)
    return figure(reserve.left, reserve.size, "ER") if reserve else drawn(HP, body.hp, body.max_hp, "HP")


def opening(who: Character, which: Figure) -> dict[str, str]:
    return does("open", **{OPEN: which.key, WHOSE: who.id})


def figure_button(who: Character, which: Figure, face: h.Node = None, *, sized: bool = True) -> Markup:
    """It reads "HP 4/15"; unless `sized`, "4 HP"; or else its `face`.

    `data-loses` is a key for 1 point, from which the page makes a plain pad until Python has started.
    """
    name, left, size, _ = reading(who, which)
    assumed = sized and bool(assumed_size(who, which))
    number = figure(left, size if sized else None, "", figure_tone(who, which), pool=which.key, assumed=assumed)
    called = f"FP ({name})" if which == FP and name != "FP" else name
    return button(
        face or ([h.span[short_name(name)], " ", number] if sized else [number, " ", h.span[name]]),
        opening(who, which),
        "opens",
        aria_label=f"{called} {decimal(left)} of {decimal(size)}: {who.name}{', assumed' * assumed}",
        aria_haspopup="dialog",
        data_loses=compact({"title": f"{who.name}: take from {name}", "key": changes(who, which, -1)}),
    )
