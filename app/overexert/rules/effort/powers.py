"""Extra effort with powers (GURPS Powers): trading fatigue for effect or for skill."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from overexert.rules.abilities import Nature, must_allow_effect, must_allow_skill
from overexert.rules.dice import BEST, LOWEST, contest_odds, success_odds
from overexert.rules.effort.attempt import GM_SAYS, Attempt, Interval, Mishap, Price, must_be_in_reach
from overexert.rules.effort.gain import GAIN_PER_PENALTY, MOST_GAIN, gain_aim, gain_of, penalty_for, power_penalty
from overexert.rules.effort.scales import Aim, Amount, Quantity, Scale, power_scale
from overexert.rules.fatigue.body import Body, Cause
from overexert.rules.fatigue.checks import Crippled
from overexert.rules.fatigue.spending import must_allow_machine
from overexert.rules.options import Options
from overexert.rules.working import Breakdown, Term
from overexert.text.figures import percent
from overexert.text.refusal import Refusal

EMERGENCY_BONUS = 5
MOST_FOCUS = 4
CLAIRSENTIENCE_FP = 2
SPENDS_LISTED = 16


class Pushed(NamedTuple):
    """An ability, as far as effort cares."""

    name: str
    nature: Nature
    base: Amount
    in_power: bool = False
    talent: int = 0
    source: str = ""
    own_cost: int = 0
    crippled: Crippled = ""
    roll: int = 12  # for its activation roll or Quick Contest
    best: int = BEST  # the highest total at which that roll can succeed
    hp_cost: int = 0
    giving: Breakdown | None = None  # in place of `roll`, for one that gives HP or FP

    @property
    def own_roll(self) -> Breakdown:
        return self.giving or Breakdown(Term("Skill", self.roll))

    def price(self, body: Body, effort: int, focus: int) -> Price:
        return Price(effort, focus, self.own_cost, Cause.POWERS, self.source, body.machine, self.hp_cost)


def next_step_in_reach(scale: Scale, base: Amount, roll: int) -> bool:
    """Whether Will and Talent that come to `roll` could buy the least gain there is, in an emergency."""
    gain = scale.stepped(base, 1).value / base.value - 1
    return gain <= MOST_GAIN and roll + EMERGENCY_BONUS - penalty_for(gain) >= LOWEST


def _must_be_able(body: Body, ability: Pushed, options: Options) -> None:
    must_allow_machine(body, allowed=options.machines)
    if ability.crippled:
        whole = "This ability’s whole power" if ability.in_power else "This ability"
        raise Refusal(f"{whole} is crippled {ability.crippled}. Clear the mark on the character once it has healed.")


def _must_allow_focus(ability: Pushed, focus: int, options: Options) -> None:
    must_allow_skill(ability.nature, in_power=ability.in_power, options=options)
    if focus > MOST_FOCUS and ability.nature.kind != "warp":
        raise Refusal(f"Effort adds at most +{MOST_FOCUS} to a roll.")


@dataclass(frozen=True)
class ForEffect:
    """`fp` above 1 is godlike effort, and `focus` is effort for skill on top."""

    ability: Pushed
    options: Options = Options()  # noqa: RUF009 - immutable
    emergency: bool = False
    fp: int = 1
    focus: int = 0
    operator: int = 0  # a machine's operator's skill, less the DX or IQ that it rests on
    modifier: int = 0

    @property
    def scale(self) -> Scale:
        return power_scale(self.ability.nature.unit, metric=self.options.metric)

    def _unpenalised(self, body: Body) -> Breakdown:
        """Powers ignore lost FP; only the body's own effort suffers for it."""
        roll = Breakdown(Term("HT", body.ht_now) if body.machine else Term("Will", body.will))
        return roll.plus(
            Term("operator’s skill", self.operator if body.machine else 0),
            Term("Talent", self.ability.talent if self.ability.in_power else 0),
            Term("emergency", EMERGENCY_BONUS if self.emergency else 0),
            Term(GM_SAYS, self.modifier),
        )

    def _must_be_allowed(self, body: Body) -> None:
        ability, options = self.ability, self.options
        must_allow_effect(ability.nature, in_power=ability.in_power, options=options)
        _must_be_able(body, ability, options)
        if self.fp > 1 and not options.godlike:
            raise Refusal("More than 1 FP for effect is godlike effort, which is off.", switch=("godlike", True))
        if self.focus:
            _must_allow_focus(ability, self.focus, options)
            if not options.combine:
                raise Refusal("This table does not combine effort for effect and for skill.", switch=("combine", True))

    def aim(self, body: Body) -> Aim | None:
        self._must_be_allowed(body)
        if self.ability.nature.kind == "clairsentience":
            return None
        top = self._unpenalised(body).total

        def gain_at(target: int) -> Fraction:
            gain = (top - target) * GAIN_PER_PENALTY * self.fp
            return gain if self.options.godlike else min(gain, MOST_GAIN)

        return gain_aim("Wanted", self.scale, self.ability.base, gain_at)

    def attempt(self, body: Body, wanted: Amount | None) -> Attempt:
        self._must_be_allowed(body)
        ability = self.ability
        show, every = self.scale.show, Interval.MINUTE if ability.nature.maintained else None
        if ability.nature.kind == "clairsentience":
            far, price = Quantity(2 * ability.base.value), ability.price(body, 0, CLAIRSENTIENCE_FP)
            told = f"Range is {show(far)} for a minute."
            return Attempt(ability.name, show(far), None, price, told, every=Interval.MINUTE, held=(self.scale, far))
        wanted = wanted or ability.base
        gain = gain_of(self.scale, ability.base, wanted)
        penalty = power_penalty(gain, self.fp if self.options.godlike else None)
        focused = f" Its own roll is at {ability.own_roll.total + self.focus}." if self.focus else ""
        span = " for this minute" if every else ""
        then = "" if every else " Now use it: its own roll, if it has one, can still fail."
        return Attempt(
            ability.name,
            show(wanted),
            self._unpenalised(body).plus(Term(f"{percent(gain)} more", -penalty)),
            ability.price(body, self.fp, self.focus),
            success=f"{show(wanted)}{span}.{focused or then}",
            failure=f"No gain: it works at {show(ability.base)}{span}.{focused}",
            mishap=Mishap(f"The attempt is lost, and {ability.name} stops for one second.", checks=("crippling",)),
            every=every,
            held=(self.scale, wanted),
        )

    def spends(self, body: Body, wanted: Amount) -> list[int]:
        """For godlike effort, the fewest FP that reach `wanted` at each target. Any spend between buys nothing."""
        points = gain_of(self.scale, self.ability.base, wanted) / GAIN_PER_PENALTY
        dearest = self._unpenalised(body).total - LOWEST
        penalties = range(dearest, max(0, dearest - SPENDS_LISTED), -1)
        return sorted({ceil(points / penalty) for penalty in penalties})


@dataclass(frozen=True)
class ForSkill:
    """No roll and no risk: each FP adds 1 to the ability's own roll. `opposing` makes that a Quick Contest."""

    ability: Pushed
    options: Options = Options()  # noqa: RUF009 - immutable
    fp: int = 1
    opposing: int | None = None
    modifier: int = 0

    def aim(self, body: Body) -> None:
        _must_allow_focus(self.ability, 0, self.options)
        _must_be_able(body, self.ability, self.options)

    def roll(self, fp: int) -> Breakdown:
        return self.ability.own_roll.plus(Term("effort", fp), Term(GM_SAYS, self.modifier))

    def chance(self, fp: int) -> Fraction:
        target = self.roll(fp).total
        return (
            success_odds(min(target, self.ability.best))
            if self.opposing is None
            else contest_odds(target, self.opposing)
        )

    def spends(self) -> list[int]:
        """Warp has no cap, so its list runs on while FP still helps."""
        if self.ability.nature.kind != "warp":
            return list(range(1, MOST_FOCUS + 1))
        first = max(1, LOWEST - self.roll(0).total)
        helpful = [fp for fp in range(first, first + SPENDS_LISTED) if self.chance(fp) > self.chance(fp - 1)]
        return helpful or [1]

    def attempt(self, body: Body, _: Amount | None) -> Attempt:
        self.aim(body)
        _must_allow_focus(self.ability, self.fp, self.options)
        must_be_in_reach(self.roll(self.fp))
        told = f"Now roll for {self.ability.name} at {self.roll(self.fp).total}."
        told += f" {self.ability.best + 1} or more fails." if self.ability.best < BEST else ""
        return Attempt(self.ability.name, f"+{self.fp} to the roll", None, self.ability.price(body, 0, self.fp), told)
