"""Taps that download what is stored."""

from overexert.screens.view import View
from overexert.web.messages import Action, Args, Download, Effect


def raw(view: View, args: Args) -> Effect:
    """One save exactly as it is stored, for when it cannot be read."""
    key = args["key"]
    return Effect(download=Download(f"{key.replace(':', '-')}.json", view.saves.texts[key]))


ACTIONS: dict[str, Action] = {"raw": raw}
