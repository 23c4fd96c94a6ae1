"""Taps that change a character's pools."""

from importlib import import_module

from overexert.screens.route import HOME, to
from overexert.screens.view import View
from overexert.table import tracking, using
from overexert.web.messages import Action, Args, Effect


def tap(view: View, args: Args) -> Effect:
    """One point off or on. These arguments are stored while Python starts, so later releases must still read them."""
    who, pool, points = view.table.character(args["who"]), args["pool"], int(args["by"])
    if pool == "fp":
        return Effect(tracking.regain(who, points) if points > 0 else tracking.spend(who, -points))
    if pool == "hp":
        return Effect(tracking.heal(who, points) if points > 0 else tracking.injure(who, -points))
    if pool == "ht":
        return Effect(tracking.change_ht(who, points))
    return Effect(tracking.change_pool(who, pool.removeprefix("#"), points))


def _planned_on(screen: str) -> Action:
    """Takes the step that a screen was previewing, and goes back to where the player came from."""

    def apply(view: View, _: Args) -> Effect:
        step = import_module(f"overexert.screens.{screen}").plan(view)
        view.form.must_be_valid()
        return Effect(step, go=to("/character", who=view.anyone.id) if view.anyone else to(HOME))

    return apply


ACTIONS: dict[str, Action] = {
    "tap": tap,
    "use": lambda view, args: Effect(using.use(view.table.character(args["who"]), args["ability"])),
    "keep": lambda view, args: Effect(using.use(view.table.character(args["who"]), args["ability"], keep_on=True)),
    "off": lambda view, args: Effect(using.switch_off(view.table.character(args["who"]), args["ability"])),
    "clear": lambda view, args: Effect(using.clear_mark(view.table.character(args["who"]), args["ability"])),
} | {screen: _planned_on(screen) for screen in ("spend", "injury", "correct", "rest", "hardship")}
