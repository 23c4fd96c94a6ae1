"""Changing one character's pools: spending, regaining, injury, healing, repair and corrections."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from overexert.play.steps import Step, crossings, differences, step_for
from overexert.rules.fatigue import corrections, reserves, spending
from overexert.rules.fatigue.body import CAUSES, Body, Cause
from overexert.rules.fatigue.dangers import Danger, dangers
from overexert.rules.fatigue.reserves import Reserve
from overexert.table.character import Character
from overexert.table.entries import Loss, Pool
from overexert.table.spells import Stone
from overexert.table.taps import FP, HP, HT, Figure, FigureRequest
from overexert.text.figures import counted, decimal
from overexert.text.refusal import Refusal
from overexert.text.typed import MOST


class Reading(NamedTuple):
    name: str
    left: int
    size: int
    least: int = 0


def figures(who: Character) -> list[Figure]:
    """All that the character has."""
    return [
        *([FP] if who.body.max_fp is not None else []),
        *([HT] if who.machine else []),
        HP,
        *(Figure("reserve", each.id) for each in who.pools),
        *(Figure("stone", each.id) for each in who.stones),
    ]


def spent_figure(who: Character) -> Figure | None:
    """FP; or for those without, whatever they do spend."""
    reserves = (Figure("reserve", each.id) for each in who.pools if each.source and not each.is_tally)
    return FP if who.body.max_fp is not None else HT if who.machine else next(reserves, None)


def reading(who: Character, figure: Figure) -> Reading:
    body = who.body
    match figure.kind:
        case "fp":
            return Reading(body.fp_unit, body.fp, body.max_fp or 0, body.least_fp)
        case "hp":
            return Reading("HP", body.hp, body.max_hp, corrections.least_hp(body))
        case "ht":
            return Reading("HT", body.ht_now, body.ht, min(1, body.ht))
        case "reserve":
            pool = who.still_has(who.pools, figure.id, "pool")
            return Reading(pool.name, who.reserve(pool).figure, pool.size)
        case "stone":
            stone = who.still_has(who.stones, figure.id, "stone")
            return Reading(stone.name, who.store(stone).left, stone.size)


def tally(who: Character, figure: Figure) -> Reserve | None:
    """The figure's reserve, if it is a tally: that rises as it is drawn on, and may pass its size."""
    return next((each for each in who.body.reserves if each.tally and figure == Figure("reserve", each.id)), None)


def with_stone_at(who: Character, stone: Stone, left: int) -> Character:
    """The time toward its next point stands."""
    losses = {**who.state.stones, stone.id: Loss(stone.size - left, who.store(stone).toward)}
    return who.played(stones={key: loss for key, loss in losses.items() if loss.points})


def refilling_afresh(who: Character, pool: Pool) -> Character:
    """For a change of rate: the time toward its next point is dropped."""
    loss = who.state.pools.get(pool.id)
    return who if loss is None else who.played(pools={**who.state.pools, pool.id: Loss(loss.points)})


def bounds(who: Character, request: FigureRequest) -> tuple[int, int]:
    """The least and the most points that such a request can have."""
    if request.way != "set":
        return 1, MOST
    if tally(who, request.figure):
        return 0, MOST
    _, _, size, least = reading(who, request.figure)
    return (0, min(MOST, size - least)) if request.cause or request.strain else (least, size)


def dangers_of(who: Character, request: FigureRequest) -> list[Danger]:
    """What such a request would cross, by its points."""
    body = who.body
    if request.way == "lose" and (held := tally(who, request.figure)) and not held.calamity:
        return [Danger(held.out_of + 1 - held.figure, "over the threshold", grave=True)]
    if request.way != "lose" or request.figure not in (FP, HP):
        return []
    if request.figure == HP:
        return dangers(body, partial(spending.injure, body), tiring=False)
    spare = reserves.available(body.reserves, request.source)
    return dangers(body, lambda points: spending.lose(body, max(0, points - spare)), tiring=True)


def _lose_fp(who: Character, request: FigureRequest) -> Step:
    body, points, cause, source = who.body, request.points, request.cause, request.source
    spending.must_be_alive(body)
    if body.max_fp is None and not source:
        raise Refusal(f"{who.name} has no FP to spend.")
    if cause:
        after = spending.pay(body, points, cause, source)
    elif (after := spending.lose(body, points)) == body:
        raise Refusal(f"{who.name} has no {body.fp_name} left to spend.")
    if cause in (None, Cause.EXERTION, Cause.POWERS):
        reason = f" on {source or CAUSES[cause]}" if cause is Cause.POWERS else ""
        return step_for(who, who.with_body(after), f"spent {points} {body.fp_name}{reason}")
    return step_for(who, who.with_body(after), f"lost {points} {body.fp_name} to {CAUSES[cause]}")


def _regain_fp(who: Character, points: int, cause: Cause | None) -> Step:
    body = who.body
    spending.must_be_alive(body)
    if not body.wear.fatigue:
        raise Refusal(f"{who.name} is already at full {body.fp_unit}.")
    if cause and not body.wear.lost_to(cause):
        raise Refusal(f"{who.name} has lost nothing to {CAUSES[cause]}.")
    after = spending.regain(body, points, (cause,) if cause else tuple(Cause))
    lost = f" lost to {CAUSES[cause]}" if cause else ""
    return step_for(who, who.with_body(after), f"regained {after.fp - body.fp} {body.fp_name}{lost}")


def _refilled(body: Body, figure: Figure, points: Callable[[int], int]) -> Body:
    """With a reserve or a stone changed. `points` gives the change, from what it has left."""
    held: Any = body.reserves if figure.kind == "reserve" else body.stones
    held = tuple(each.changed_by(points(each.left)) if each.id == figure.id else each for each in held)
    return body.with_reserves(held) if figure.kind == "reserve" else replace(body, stones=held)


def _change_pool(who: Character, figure: Figure, points: int) -> Step:
    spending.must_be_alive(who.body)
    pool = who.still_has(who.pools, figure.id, "pool")
    after = who.with_body(_refilled(who.body, figure, lambda _: points))
    if not (moved := abs(after.reserve(pool).lost - who.reserve(pool).lost)):
        raise Refusal(f"{pool.name} is {'empty' if (points > 0) == pool.is_tally else 'full'}.")
    regained, spent = ("took off", "added") if pool.is_tally else ("regained", "spent")
    return step_for(who, after, f"{regained if points > 0 else spent} {moved}")


def _injure(who: Character, points: int, *, strain: bool) -> Step:
    after = spending.injure(who.body, points, strain=strain)
    return step_for(who, who.with_body(after), f"took {counted(points, 'point')} of {'strain' if strain else 'injury'}")


def _heal(who: Character, points: int, *, strain: bool) -> Step:
    body = who.body
    spending.must_be_alive(body)
    after = spending.heal(body, points, strain=strain)
    if after == body:
        if body.wear.strain and not strain:
            raise Refusal(
                "Only strains are left, and First Aid does not heal those. Rest does: choose Strain on the HP pad."
            )
        raise Refusal(f"{who.name} has no {'strain' if strain else 'injury'} to heal.")
    healed = counted(after.hp - body.hp, "point")
    return step_for(who, who.with_body(after), f"rested off {healed} of strain" if strain else f"healed {healed}")


def _change_ht(who: Character, points: int) -> Step:
    """A machine's: strained by use, or repaired."""
    body = who.body
    spending.must_be_alive(body)
    after = spending.repair(body, points) if points > 0 else spending.burn_ht(body, -points)
    if after == body:
        raise Refusal(f"{who.name} needs no repair.")
    return step_for(who, who.with_body(after), "was repaired" if points > 0 else "was strained")


def _change_stone(who: Character, figure: Figure, points: int) -> Step:
    stone = who.still_has(who.stones, figure.id, "stone")
    if (after := _refilled(who.body, figure, lambda _: points)) == who.body:
        raise Refusal(f"{stone.name} is {'full' if points > 0 else 'empty'}.")
    return step_for(who, who.with_body(after), f"{'refilled' if points > 0 else 'drew on'} {stone.name}")


def corrected(who: Character, request: FigureRequest) -> Body:
    """With a figure set."""
    body, figure, points, down = who.body, request.figure, request.points, request.down
    match figure.kind:
        case "fp" if request.cause:
            return corrections.with_loss(body, request.cause, points)
        case "fp":
            body = corrections.with_fp(body, points)
            return body if down is None else corrections.with_collapse(body, out=down)
        case "hp":
            body = corrections.with_hp(
                body, *((min(body.hp, body.max_hp - points), points) if request.strain else (points, body.wear.strain))
            )
            dead = body.wear.dead if down is None else down
            return body.worn(dead=dead and corrections.can_have_died(who.body, body))
        case "ht":
            return corrections.with_ht(body, points)
        case "reserve" if old := tally(who, figure):
            return _refilled(body, figure, lambda _: old.figure - points)
        case "reserve" | "stone":
            return _refilled(body, figure, lambda left: points - left)


def _correct(who: Character, request: FigureRequest) -> Step:
    after = who.with_body(corrected(who, request))
    if after == who:
        raise Refusal("That would change nothing.")
    mark = ("now dead" if after.body.wear.dead else "alive again") if after.body.wear.dead != who.body.wear.dead else ""
    changes = ", ".join(filter(None, (differences(who, after), mark))) or "same totals"
    return Step(f"{who.name} was corrected by hand", [after], news=crossings(who, after), changes=changes)


def change(who: Character, request: FigureRequest) -> Step:
    least, most = bounds(who, request)
    if not least <= request.points <= most:
        raise Refusal(f"Nothing was changed. Use a number from {decimal(least)} to {decimal(most)}.")
    if request.way == "set":
        return _correct(who, request)
    figure, points, losing = request.figure, request.points, request.way == "lose"
    by = -points if losing else points
    match figure.kind:
        case "fp":
            return _lose_fp(who, request) if losing else _regain_fp(who, points, request.cause)
        case "hp":
            return (_injure if losing else _heal)(who, points, strain=request.strain)
        case "ht":
            return _change_ht(who, by)
        case "reserve":
            return _change_pool(who, figure, by)
        case "stone":
            return _change_stone(who, figure, by)
