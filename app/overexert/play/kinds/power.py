"""Effort with an ability, for effect or for skill."""

from dataclasses import dataclass

from overexert.play.kinds.setup import Setup, scored
from overexert.play.running import ended, kept_up, next_minute, own_costs, switched_on, without_alternatives
from overexert.rules.abilities import NAMED, UNNAMED
from overexert.rules.dice import Outcome
from overexert.rules.effort.attempt import Attempt, Effort, Result
from overexert.rules.effort.powers import ForEffect, ForSkill, Pushed
from overexert.rules.effort.scales import power_scale, starting_amount, write_stored
from overexert.rules.fatigue.checks import CheckKind
from overexert.rules.fatigue.reserves import lone_source
from overexert.rules.healing import roll_to_give
from overexert.rules.own_costs import COSTLY_ABILITIES, OwnCost
from overexert.rules.working import Breakdown
from overexert.table.character import Character
from overexert.table.entries import Ability, Power
from overexert.table.party import Party
from overexert.table.requests import PowerRequest, Request
from overexert.table.sheet import entry, free_id
from overexert.table.state import Due


@dataclass(frozen=True)
class PowerSetup(Setup):
    who: Character
    ability: Ability  # as the request describes it, with the saved one's id or a free one
    power: Power | None  # likewise
    pushed: Pushed

    def leave(self, who: Character, request: Request, attempt: Attempt, result: Result) -> tuple[Character, Request]:
        """Its own cost is now paid, so one that can stay on is on.

        One that was only typed joins the character if it stays on, or if nothing else could bear a crippling mark.
        """
        saved = entry(who.abilities, self.ability.id)
        if result.outcome is Outcome.CRITICAL_FAILURE:
            if "crippling" in result.checks and not (saved or self._saved_power(who)):
                who, request = self._joined(who, request)
            who = ended(who, lambda each: each.ability == self.ability.id)
            return without_alternatives(who, self.ability), request
        if not (attempt.every or (saved or self.ability).can_stay_on):
            return without_alternatives(who, self.ability), request
        if saved is None:
            who, request = self._joined(who, request)
        ability, request = who.ability(self.ability.id), request.but(own_cost=None)
        who = switched_on(next_minute(who, ability) if attempt.every else who, ability)
        return kept_up(who, request.but(focus=0), attempt, result), request

    def _saved_power(self, who: Character) -> Power | None:
        return self.power and entry(who.powers, self.power.id)

    def _joined(self, who: Character, request: Request) -> tuple[Character, Request]:
        """With the ability saved, and the request naming it there."""
        untyped = {"named": "", "called": "", "power": None, "empowered": False, "source": None, "own_cost": None}
        who = who.with_ability(self.ability, self._saved_power(who) or self.power)
        return who, request.but(**untyped | {"ability": self.ability.id})

    def due(self, who: Character, check: CheckKind) -> Due:
        if not entry(who.abilities, self.ability.id) and (power := self._saved_power(who)):
            return Due(check=check, power=power.id)
        return Due(check=check, ability=self.ability.id)

    def own_costs(self, attempt: Attempt, rolls: int) -> tuple[int, ...]:
        return (attempt.price.own, *own_costs(self.who, self.ability, rolls)[1:])


def base_ability(who: Character, request: PowerRequest) -> Ability:
    """Before anything is typed over it. One that is not saved stands alone."""
    if request.ability:
        return who.ability(request.ability)
    nature, amount = NAMED.get(request.named, UNNAMED)
    name = request.named or request.called or "Ability"
    return Ability(
        id=free_id(who.abilities), name=name, nature=nature, amount=amount, source=lone_source(who.body.reserves)
    )


def _power(who: Character, base: Ability, request: PowerRequest) -> Power | None:
    """A Talent typed for a lone ability puts it in a power of its own."""
    power = entry(who.powers, base.power if request.power is None else request.power)
    if power is None and (request.empowered or request.talent):
        source = base.source if request.source is None else request.source
        power = Power(id=free_id(who.powers), name=source or base.name, source=source)
    return power if power is None or request.talent is None else power.but(talent=request.talent)


def usual_cost(who: Character, ability: Ability, *, for_skill: bool) -> int:
    """Effort for skill on something that is on starts no new minute of it."""
    return 0 if for_skill and who.switch(ability) else own_costs(who, ability, 1)[0]


def giving_roll(who: Character, ability_id: str) -> Breakdown | None:
    """Of a saved ability that gives HP or FP. It is the same whether that is used or pushed."""
    ability = entry(who.abilities, ability_id)
    if not (ability and ability.gift):
        return None
    owner, own = who.owner(ability), None if ability.nature.rolled == "no" else ability.roll
    return roll_to_give(ability.gift, who.iq, own, owner.talent if isinstance(owner, Power) else 0)


def _effort(party: Party, request: PowerRequest, pushed: Pushed) -> Effort:
    options = party.options
    if request.for_skill:
        opposing = request.opposing if pushed.nature.rolled == "contest" else None
        return ForSkill(pushed, options, request.bonus, opposing, request.modifier)
    if pushed.nature.kind == "clairsentience":
        return ForEffect(pushed, options)
    operator = request.operator.skill - request.operator.attribute if request.operator else 0
    return ForEffect(pushed, options, request.emergency, request.fp, request.focus, operator, request.modifier)


def prepare(party: Party, who: Character, request: PowerRequest) -> PowerSetup:
    base = base_ability(who, request)
    nature, power, on = request.nature or base.nature, _power(who, base, request), who.switch(base)
    amount = request.amount or starting_amount(power_scale(nature.unit), base.amount)
    source = base.source if request.source is None else request.source
    own = usual_cost(who, base, for_skill=request.for_skill) if request.own_cost is None else request.own_cost
    ability = base.but(
        nature=nature,
        amount=write_stored(amount) if nature.has_amount else "",
        roll=base.roll if request.roll is None else request.roll,
        power=power.id if power else "",
        source="" if power else source,
        cost=base.cost if on else own,
        operator=request.operator,
    )
    namesakes = (each for each in who.abilities if each.name.casefold() == base.name.casefold())
    marked = base if request.ability else next(namesakes, base)  # typing its name afresh does not heal it
    pushed = Pushed(
        name=ability.name,
        nature=nature,
        base=amount,
        in_power=power is not None,
        talent=power.talent if power else 0,
        source=(power or ability).source,
        own_cost=own,
        hp_cost=0 if on else base.hp_cost,
        crippled=(power and who.crippling(power)) or who.crippling(marked),
        roll=ability.roll,
        best=COSTLY_ABILITIES.get(base.rule, OwnCost()).best,
        giving=giving_roll(who, request.ability),
    )
    return PowerSetup(_effort(party, request, pushed), scored(who, request), who, ability, power, pushed)
