"""Taps on the Effort screens: picking a rung, giving a roll's total, and saving to a character."""

from overexert.rules.checks import CHECKS, check_target
from overexert.rules.dice import FACES, judge
from overexert.rules.effort.attempt import Attempt, Result, resolve, resolve_will
from overexert.rules.refusal import Refusal
from overexert.screens.effort import keep, outcome
from overexert.screens.effort.answer import cost
from overexert.screens.effort.plan import Plan, choices, paying_body, read_plan
from overexert.screens.effort.roll import read_roll, will_first
from overexert.screens.route import Route, to
from overexert.screens.view import View
from overexert.table import pushing, roster
from overexert.table.character import Character, entry
from overexert.table.steps import Step, differences
from overexert.web.messages import Action, Args, Effect

NOT_REPEATED = ("who", "own", "all", "rolls", "focus")  # of a push's values, when its next minute is asked for


def pick(view: View, args: Args) -> Effect:
    for name, text in args.items():
        view.form.clear(name)
        view.form.set(name, text)
    plan = read_plan(view)
    view.form.must_be_valid()
    return Effect(go=str(Route("/roll", choices(view, plan))), push=True)


def carry_on(view: View, args: Args) -> Effect:
    """To another screen, with the form as it stands."""
    return Effect(go=str(Route(args["to"], choices(view, read_plan(view)))), push=True)


def options(view: View, _: Args) -> Effect:
    back = str(Route("/effort", view.form.values))
    return Effect(go=to("/options", who=view.form.values.get("who", ""), back=back), push=True)


def _total(view: View, args: Args) -> tuple[int, str]:
    """The total, and the dice if the app rolled them."""
    if args["total"] != "dice":
        return int(args["total"]), ""
    faces = [view.table.dice.choice(FACES) for _ in range(3)]
    return sum(faces), "".join(map(str, faces))


def _told(view: View, values: dict[str, str], result: Result, rolled: tuple[int | None, str], lines: list[str]) -> str:
    """The route of the outcome. Without a character, it also carries the roll that is due."""
    total, faces = rolled
    headline = f"{total}: {result.outcome}" if result.outcome else "Paid"
    told = {"said": "\n".join([headline, *filter(None, lines)]), "result": result.outcome or "", "dice": faces}
    if result.checks and not view.anyone:
        told |= {"check": result.checks[0], "target": str(check_target(result.body, result.checks[0]).total)}
    return str(Route("/outcome", values | {name: text for name, text in told.items() if text}))


def _landing(view: View, who: Character, plan: Plan, attempt: Attempt, result: Result, total: int | None) -> Step:
    """An ability that was only typed joins the character if it stays on or may be crippled."""
    ability = plan.setup.ability and entry(who.abilities, plan.setup.ability.id)
    if plan.setup.ability and not ability and (attempt.every or result.checks):
        who, ability = keep.with_ability(who, plan.setup, plan.setup.ability, own=True)
    if not ability:
        return pushing.land(who, attempt, result, total)
    held = result.outcome is None or result.outcome.succeeded
    push = {name: text for name, text in choices(view, plan).items() if name not in NOT_REPEATED}
    now = f"Pushed to {attempt.amount}" if held else f"Missed {attempt.amount} this minute"
    return pushing.land(who, attempt, result, total, ability, push | {"feat": f"a{ability.id}", "now": now[:200]})


def roll(view: View, args: Args) -> Effect:
    plan, who = read_roll(view), view.anyone
    attempt, body = plan.possible(), paying_body(view, plan.setup)
    if will_first(view, plan):
        raise Refusal("At 0 FP or less, the Will roll to act comes first.")
    rolled: tuple[int | None, str] = _total(view, args) if "total" in args else (None, "")
    result = resolve(body, attempt, rolled[0])
    values = choices(view, plan) | {name: text for name, text in view.form.values.items() if name == "acted"}
    if who is None:
        price = "" if result.body == body else f"It costs {cost(body, result.price)[0]}."
        return Effect(go=_told(view, values, result, rolled, [result.told, price]), announce=result.told)
    step = _landing(view, who, plan, attempt, result, rolled[0])
    lines = [result.told, differences(who, who.with_body(result.body)), *step.news]
    return Effect(
        step._replace(news=()),
        go=_told(view, values, result, rolled, lines),
        announce=" ".join([result.told, *step.news]),
    )


def act(view: View, args: Args) -> Effect:
    plan, who = read_roll(view), view.anyone
    if will_first(view, plan) is None:
        return Effect()
    total, faces = _total(view, args)
    result, values = resolve_will(paying_body(view, plan.setup), total), choices(view, plan)
    if result.outcome and result.outcome.succeeded:
        shown = f"{' + '.join(faces)} = {total}" if faces else total
        return Effect(go=str(Route("/roll", values | {"acted": "1"})), say=[f"Will roll {shown}. {result.told}"])
    step = pushing.fail_to_act(who, result, total)._replace(news=()) if who else None
    lines = [result.told, "Collapsed until FP is above 0."]
    return Effect(step, go=_told(view, values, result, (total, faces), lines), announce=" ".join(lines))


def check(view: View, args: Args) -> Effect:
    due, who = outcome.read_check(view), view.anyone
    if due is None:
        return Effect()
    view.form.must_be_valid()
    (kind, target), (total, faces) = due, _total(view, args)
    earlier = view.form.values.get("said", "")
    verdict = CHECKS[kind].verdict(judged := judge(total, target))
    said = f"{earlier}\n{CHECKS[kind].title}, rolled {total}: {verdict}" if earlier else f"{total}: {judged}\n{verdict}"
    told = {"said": said, "result": view.form.values.get("result", judged.value), "dice": faces}
    step = pushing.make_check(who, total, target) if who else None
    return Effect(step, go=str(Route("/outcome", outcome.asked(view) | told)), announce="" if step else verdict)


def save(view: View, _: Args) -> Effect:
    _plan, who, name, values = keep.read_keeping(view)
    view.form.must_be_valid()
    if view.form.fields["onto"].text == keep.NEW:
        who = who.changed(id=view.table.new_id())
        step = roster.add(view.table, [who])
    else:
        step = Step(f"Saved {name} to {who.name}", [who])
    return Effect(step, go=to("/effort", **{**values, "who": who.id}), say=[f"Saved {name} to {who.name}."])


ACTIONS: dict[str, Action] = {
    "pick": pick,
    "on": carry_on,
    "options": options,
    "roll": roll,
    "act": act,
    "check": check,
    "keep": save,
}
