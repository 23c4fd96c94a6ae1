"""Taps that take in links and files."""

from overexert.screens.route import HOME, to
from overexert.screens.sharing import link, offer
from overexert.screens.view import View
from overexert.table.build import Build
from overexert.table.steps import Step
from overexert.web.messages import Action, Args, Effect


def _result_of(step: Step) -> str:
    return to("/builds" if all(isinstance(each, Build) for each in step.put) else HOME)


def take_link(view: View, args: Args) -> Effect:
    step = offer.plan(view, link.read_offer(view), args.get("fate", ""))
    return Effect(step, go=_result_of(step))


ACTIONS: dict[str, Action] = {"link": take_link}
