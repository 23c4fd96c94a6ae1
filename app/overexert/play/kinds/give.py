"""Giving HP or FP with an ability."""

from dataclasses import dataclass, replace
from random import Random

from overexert.play.kinds import power
from overexert.play.kinds.setup import Offer, Setup
from overexert.play.kinds.use import using
from overexert.play.running import aimed_name, without_alternatives
from overexert.rules.abilities import NAMED
from overexert.rules.dice import FACES
from overexert.rules.effort.attempt import Attempt, Result
from overexert.rules.effort.powers import ForSkill
from overexert.rules.gifts import HEALING, Gift
from overexert.rules.healing import Bestowing
from overexert.table.character import Character
from overexert.table.entries import Ability
from overexert.table.party import Party
from overexert.table.requests import GiveRequest, PowerRequest, Request
from overexert.text.refusal import Refusal


@dataclass(frozen=True)
class GiveSetup(Setup):
    effort: Bestowing
    ability: Ability

    def aimed(self, subject: Character | None, dice: Random) -> Setup:
        out = self.effort.unconscious or bool(subject and subject.body.wear.out == "unconscious")
        effort = replace(self.effort, unconscious=out, dice=(dice.choice(FACES), dice.choice(FACES)))
        return replace(self, effort=effort, offer=Offer(effort.gift, effort.points, effort.wound))

    def did(self, attempt: Attempt, result: Result) -> str:
        return f"{'used' if result.worked else 'failed with'} {attempt.title}"

    def leave(self, who: Character, request: Request, attempt: Attempt, result: Result) -> tuple[Character, Request]:
        return without_alternatives(who, self.ability), request


def gift_in(ability: Ability) -> Gift:
    if ability.gift is None:
        raise Refusal(f"{ability.name} no longer gives HP or FP.")
    return ability.gift


def _effort(party: Party, who: Character, request: GiveRequest) -> ForSkill | None:
    if not request.bonus:
        return None
    nature = NAMED["Healing"][0] if who.ability(request.ability).gift == HEALING else None  # however it was typed
    pushed = power.prepare(party, who, PowerRequest(ability=request.ability, nature=nature, for_skill=True)).pushed
    return ForSkill(pushed, party.options, request.bonus)


def prepare(party: Party, who: Character, request: GiveRequest) -> Setup:
    ability = who.ability(request.ability)
    gift = gift_in(ability)
    use = replace(using(who, ability), name=aimed_name(ability.name, request))
    effort = Bestowing(
        use,
        gift,
        request.points,
        power.giving_roll(who, ability.id),
        request.modifier,
        request.unconscious,
        effort=_effort(party, who, request),
    )
    return GiveSetup(effort, who.body, ability, offer=Offer(gift, request.points))
