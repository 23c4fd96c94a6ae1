"""The terms on which a character casts a spell and keeps it up, from its listing and what was typed for it."""

from dataclasses import dataclass

from overexert.play.running import aimed_name
from overexert.rules.effort.attempt import Attempt
from overexert.rules.effort.scales import Amount
from overexert.rules.fatigue.body import Body
from overexert.rules.fatigue.reserves import source_key
from overexert.rules.fatigue.tally import TALLY
from overexert.rules.magic.casting import MAGIC, Casting, Known, paying_mana, standing_penalties
from overexert.rules.magic.cost import offered, upkeep_cost
from overexert.rules.mana import Mana
from overexert.table.character import Character
from overexert.table.requests import SpellRequest
from overexert.table.running import Maintenance, Running
from overexert.table.spells import Spell
from overexert.table.state import LastCast
from overexert.text.refusal import Refusal
from overexert.text.typed import MOST

MOST_ENERGIES = 100  # that are looked through for a remembered one


@dataclass(frozen=True)
class Unready:
    """A spell that cannot be cast. Mostly it lacks a number, which the player is asked for."""

    reason: str

    def aim(self, _: Body) -> None:
        raise Refusal(self.reason)

    def attempt(self, _body: Body, _wanted: Amount | None, /) -> Attempt:
        raise Refusal(self.reason)


def casting(
    spell: Spell, request: SpellRequest, mana: Mana, on: tuple[Running, ...] = (), *, tallied: str = ""
) -> Casting | Unready:
    """`on` holds the spells that are on already. Those of the `tallied` source go on a tally."""
    if spell.passive:
        return Unready(f"{spell.name} is not cast. At level 15 or more it speeds every rest by itself.")
    terms = spell.terms
    cost, level = terms.cost, request.level if spell.level is None else spell.level
    energy = cost.least if request.energy is None else request.energy
    if level is None or energy is None:
        lacks = " and ".join(name for name, figure in (("level", level), ("cost", energy)) if figure is None)
        return Unready(f"Enter the {lacks} of {spell.name}. It will be remembered.")
    if request.keep and request.upkeep is None and terms.asks_upkeep:
        return Unready(f"To keep {spell.name} up, enter its cost to maintain. It will be remembered.")
    upkeep, seconds, classes = terms.upkeep, terms.seconds, terms.classes
    source, gift = spell.source or MAGIC, spell.gift
    return Casting(
        Known(
            aimed_name(spell.name, request),
            level,
            cost,
            upkeep,
            seconds,
            classes,
            TALLY if source_key(source) == tallied else source,
        ),
        energy,
        mana,
        lends=bool(gift and gift.lends),
        distance=request.distance,
        radius=request.radius,
        size=request.size,
        as_block=request.as_block,
        hp=request.hp,
        stone=request.stone,
        modifier=request.modifier,
        spells_on=len(on),
        concentrating=sum(each.concentrating for each in on),
        asked_upkeep=request.upkeep,
    )


def as_typed(who: Character, spell: Spell, request: SpellRequest) -> SpellRequest:
    """With the figures that were last typed for what the spell lists in words, unless it has its own."""
    cost = who.state.typed_costs.get(spell.id) if spell.listed.least is None else None
    typed = {"energy": cost, "upkeep": who.state.typed_upkeeps.get(spell.id)}
    return request.but(**{name: figure for name, figure in typed.items() if getattr(request, name) is None})


def usual_request(who: Character, spell: Spell) -> SpellRequest:
    """As it was last cast: its radius, whether as a Blocking spell, and the energy if there is a choice of that."""
    last = who.last_cast_of(spell.id) or LastCast(spell.id)
    energy = None if spell.listed.shape in ("fixed", "unknown") else last.energy
    return as_typed(who, spell, SpellRequest(spell=spell.id, energy=energy, radius=last.radius, as_block=last.as_block))


def still_usual(last: LastCast, old: Spell | None, new: Spell) -> LastCast:
    """An energy outlives a change of the listed cost only if the new one offers it."""
    if old is None or old.listed == new.listed:
        return last
    energies = offered(new.listed, new.magery, MOST_ENERGIES, missile=new.terms.classes.missile)
    return last if last.energy in energies else last._replace(energy=None)


def maintenance(cast: Casting | Unready) -> Maintenance | None:
    if isinstance(cast, Unready) or cast.full_upkeep is None:
        return None
    return Maintenance(cost=min(MOST, cast.full_upkeep), level=cast.spell.level, blocking=cast.blocking)


def with_terms(who: Character, running: Running) -> Running:
    """A spell that is on with no terms for keeping it up takes its listing's, as soon as that has a figure."""
    request, spell = running.request, who.spells.by_id.get(running.spell)
    if running.maintenance or running.left is None or not (spell and isinstance(request, SpellRequest)):
        return running
    charged = Maintenance(cost=running.upkeep) if running.upkeep else None
    return running.but(maintenance=maintenance(casting(spell, as_typed(who, spell, request), "normal")) or charged)


def to_keep_up(who: Character) -> tuple[list[Running], bool]:
    """What a forecast is for, and whether anything else will run out.

    That is what is marked to be kept up; or, until something that costs is, every spell that could be.
    """
    timed = [with_terms(who, each) for each in who.state.running if each.left is not None]
    if not any(each.terms.due_in is not None for each in timed):
        timed = [each.but(kept=True) if each.maintenance else each for each in timed]
    kept = [each for each in timed if each.terms.kept]
    return kept, len(kept) < len(timed)


def standing_penalty(who: Character, mana: Mana) -> int:
    """To every casting, as things stand."""
    on = who.spells_on
    return sum(each.value for each in standing_penalties(mana, len(on), sum(each.concentrating for each in on)))


def repriced(running: Running, mana: Mana) -> Running:
    """The time that was paid for stands, and so does the mark to keep it up while there is no mana."""
    if not running.spell:
        return running
    if (terms := running.maintenance) is None:
        return running.but(kept=False)
    upkeep = upkeep_cost(terms.cost, terms.level, paying_mana(mana, running.source), blocking=terms.blocking)
    return running.but(upkeep=upkeep, stalled=mana == "none")


def with_spell(who: Character, spell: Spell) -> Character:
    """Recover Energy is also a fact about how the character rests."""
    after = who.with_entry("spells", spell)
    if spell.passive and spell.level is not None:
        return after.changed(recover_energy=max(0, spell.level))
    return after
