"""Which numbers a character has in each edition, and what follows from its attributes and its load (B15-17)."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from math import floor
from typing import Any, Literal, get_args

from overexert.rules.fatigue.body import Body, Edition, Fitness
from overexert.text.typed import MOST

Scores = Mapping[str, Any]  # by the names of a body's fields
Score = Literal["st", "dx", "iq", "ht", "will", "max_hp", "max_fp", "basic_speed", "basic_move", "dodge"]
SCORES: tuple[Score, ...] = get_args(Score)  # each after those that it follows
ATTRIBUTES = SCORES[:5]  # nothing but the player or a sheet can give one of these
SCORE_NAMES: dict[str, str] = dict(
    zip(SCORES, ("ST", "DX", "IQ", "HT", "Will", "HP", "FP", "Basic Speed", "Basic Move", "Dodge"), strict=True)
)
LOADS = (1, 2, 3, 6)  # times Basic Lift: the most at each level of encumbrance below the last
# Knowing Your Own Strength (Pyramid 3/83): Basic Lift at ST 10 to 19. Each 10 ST multiplies it by 10.
LOGARITHMIC_LIFTS = (20, 25, 32, 40, 50, 63, 80, 100, 126, 159)
STRONGEST_LOGARITHMIC = 120  # already over a trillion pounds

_FOURTH_ONLY = ("max_fp", "dodge", "lifting_st", "recover_energy", "fitness")
_USUAL: dict[str, Callable[[Scores], Fraction | int]] = {
    "will": lambda has: has["iq"],
    "max_hp": lambda has: has["ht" if has["edition"] == 3 else "st"],
    "max_fp": lambda has: max(1, has["ht"]),
    "basic_speed": lambda has: usual_speed(has["dx"], has["ht"]),
    "basic_move": lambda has: usual_move(has["basic_speed"]),
    "dodge": lambda has: min(MOST, usual_dodge(has["basic_speed"])),
}
_SOURCES = {
    "will": {"iq"},
    "max_fp": {"ht"},
    "basic_speed": {"dx", "ht"},
    "basic_move": {"basic_speed"},
    "dodge": {"basic_speed"},
}


def usual_speed(dx: int, ht: int) -> Fraction:
    return Fraction(dx + ht, 4)


def usual_move(basic_speed: Fraction) -> int:
    return floor(basic_speed)


def usual_water_move(basic_move: int) -> int:
    return max(1, basic_move // 5)


def usual_air_move(basic_speed: Fraction) -> int:
    """With Flight (B56)."""
    return floor(2 * basic_speed)


def enhanced_move(move: int, levels: Fraction) -> int:
    """The top speed. Each level doubles it, and a half level adds half (B52)."""
    doubled = move << min(max(0, floor(levels)), MOST.bit_length())
    return min(MOST, doubled * 3 // 2 if levels % 1 else doubled)


def usual_dodge(basic_speed: Fraction) -> int:
    return floor(basic_speed) + 3


def fatigue_score(edition: Edition) -> Score:
    """The one that is the size of the fatigue pool."""
    return "max_fp" if counts(edition, "max_fp") else "st"


def counts(edition: Edition, number: str) -> bool:
    """One that does not is kept all the same, for a return to the fourth edition."""
    return edition == 4 or number not in _FOURTH_ONLY


def least_score(number: str, body: Body) -> int:
    """Nobody is given an ST, HT or HP of 0, but one that a sheet came with may stay."""
    return min(1, getattr(body, number)) if number in ("st", "ht", "max_hp") else 0


def _sources(number: str, edition: Edition) -> set[str]:
    """The scores that its usual value is worked out from."""
    return {"ht" if edition == 3 else "st"} if number == "max_hp" else _SOURCES.get(number, set())


def still_assumed(assumed: Collection[str], given: Collection[str], edition: Edition) -> tuple[Score, ...]:
    """A number that the rules work out is known once all that it follows is."""
    left: list[Score] = []
    for name in SCORES:
        if name in assumed and name not in given and (name in ATTRIBUTES or _sources(name, edition).intersection(left)):
            left.append(name)
    return tuple(left)


def _follows(number: str, has: Scores) -> bool:
    """One that was given before what it would follow is its own, even at the usual value."""
    early = number not in has["assumed"] and _sources(number, has["edition"]).intersection(has["assumed"])
    own = early or (number == "max_hp" and has["own_hp"])
    return has[number] is None or (has[number] == _USUAL[number](has) and not own)


def following(number: str, before: Scores, now: Scores) -> Any:
    """A number that was unknown, or at its usual value for the old attributes, moves with them."""
    return _USUAL[number](now) if _follows(number, before) else before[number]


def followed(before: Scores, given: Scores) -> Scores:
    """With the `given` scores, and the others moved to suit."""
    now = {**before, **given}
    for name in _USUAL:
        if name not in given and before[name] is not None:
            now[name] = following(name, before, now)
    return now


def has_own_hp(before: Scores, now: Scores) -> bool:
    """HP that was bought up or down in one edition may be the usual HP of the other, and still must not follow."""
    by_chance = now["max_hp"] == before["max_hp"] == _USUAL["max_hp"](now) and not _follows("max_hp", before)
    return by_chance and (before["own_hp"] or now["edition"] != before["edition"])


def fatigue_pool(edition: Edition, st: int, max_fp: int | None, *, machine: bool) -> int | None:
    """FP, or in the third edition ST. None for those who never tire."""
    if machine or max_fp is None:
        return None
    return max_fp if counts(edition, "max_fp") else st or None


def fitness_in(edition: Edition, fitness: Fitness) -> Fitness:
    return fitness if counts(edition, "fitness") else Fitness.NONE


def lift_at(st: Fraction | int, *, logarithmic: bool = False) -> Fraction:
    """In pounds."""
    if st <= 0:
        return Fraction(0)
    tens, rest = divmod(min(floor(st), STRONGEST_LOGARITHMIC), 10)
    pounds = Fraction(LOGARITHMIC_LIFTS[rest] * 10**tens, 10) if logarithmic else Fraction(st**2, 5)
    return pounds if pounds < 10 else Fraction(floor(pounds + Fraction(1, 2)))


def encumbrance_under(pounds: Fraction, basic_lift: Fraction) -> int:
    return sum(pounds > times * basic_lift for times in LOADS)
