"""A character as it is kept: its choices and current pools, from which the rest is derived."""

from decimal import Decimal
from fractions import Fraction
from itertools import count
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, model_validator

from overexert.rules.attributes import fatigue_pool, fitness_in
from overexert.rules.fatigue.body import Body, Edition, Fitness, Wear
from overexert.rules.fatigue.checks import Crippled
from overexert.rules.fatigue.spending import settled
from overexert.rules.fights.turn import Turn
from overexert.table.build import Build
from overexert.table.entries import Ability, Due, Entry, Importable, Pool, Power, Skill
from overexert.table.fights import KnownTurn, Uses, Weapon
from overexert.table.limits import MOST_ENTRIES, MOST_SPELLS, Count, Id, Level, Name, Record, Text
from overexert.table.requests import AnyRequest
from overexert.table.running import Favourite, Running
from overexert.table.spells import CASTINGS_REMEMBERED, LastCast, Spell, Spellbook, Stone
from overexert.text.refusal import Refusal
from overexert.text.typed import MOST

ListName = Literal[
    "skills", "pools", "powers", "abilities", "favourites", "builds", "weapons", "spells", "stones", "running"
]
LISTS: tuple[ListName, ...] = (
    "skills",
    "pools",
    "powers",
    "abilities",
    "favourites",
    "builds",
    "weapons",
    "spells",
    "stones",
    "running",
)
MOST_DELETED = 1000
MOST_RUNNING = 3 * MOST_ENTRIES  # every ability on and pushed, and as many spells

E = TypeVar("E", bound=Entry)
Listed = Annotated[tuple[E, ...], Field(max_length=MOST_ENTRIES)]


def entry(entries: tuple[E, ...], entry_id: str) -> E | None:
    return next((each for each in entries if each.id == entry_id), None)


def most_of(name: str) -> int:
    return {"spells": MOST_SPELLS, "running": MOST_RUNNING}.get(name, MOST_ENTRIES)


def as_decimal(speed: Fraction) -> Decimal:
    """How a Basic Speed is kept."""
    return Decimal(speed.numerator) / speed.denominator


def free_id(entries: tuple[Entry, ...]) -> str:
    """Short, since ids travel in links."""
    taken = {each.id for each in entries}
    return next(name for name in map(str, count(1)) if name not in taken)


class Character(Record):
    """Defaults are part of the stored format: a field at its default is left out of saves and links."""

    __slots__ = ("_body",)  # not a cached property, which `model_copy` would carry over to a changed character

    id: Id
    name: Name
    party: Text = ""  # the party's id
    order: Annotated[int, Field(ge=0)] = 0  # within the party
    sheet_id: Text = ""  # of the sheet that it came from, if that has one
    sheet_name: Text = ""  # its name there
    deleted: Annotated[tuple[tuple[ListName, Text], ...], Field(max_length=MOST_DELETED)] = ()  # by their names there
    foe: bool = False
    edition: Edition = 4
    st: Count = 10
    dx: Count = 10
    iq: Count = 10
    ht: Count = 10
    will: Count = 10
    max_hp: Count = 10
    own_hp: bool = False  # whether it is the usual one only by chance, after a change of edition
    max_fp: Annotated[int, Field(ge=1, le=MOST)] | None = 10  # a machine's is unused, and the third edition's is ST
    idle_fp: Count = 0  # what `max_fp` was, while it is None
    basic_speed: Annotated[Decimal, Field(ge=0, le=MOST, decimal_places=4)] = Decimal(5)
    basic_move: Count = 5
    dodge: Level = 8  # before encumbrance and halving
    lifting_st: Level = 0  # the bonus alone
    logarithmic_st: bool = False  # by Knowing Your Own Strength, which only a sheet sets
    encumbrance: Annotated[int, Field(ge=0, le=4)] = 0
    fitness: Fitness = Fitness.NONE
    recover_energy: Count = 0
    machine: bool = False
    wear: Wear = Wear()
    uncut: Wear | None = None  # as it was before an edit cut it to fit, until it next changes
    skills: Listed[Skill] = ()
    pools: Listed[Pool] = ()
    powers: Listed[Power] = ()
    abilities: Listed[Ability] = ()
    favourites: Listed[Favourite] = ()
    builds: Listed[Build] = ()
    spells: Spellbook = Spellbook()
    last_cast: Annotated[tuple[LastCast, ...], Field(max_length=CASTINGS_REMEMBERED)] = ()  # the latest first
    stones: Listed[Stone] = ()
    uses: Annotated[tuple[Uses, ...], Field(max_length=MOST_ENTRIES)] = ()
    weapons: Listed[Weapon] = ()
    trained_by_a_master: bool = False
    weapon_master: bool = False
    turn: KnownTurn = Turn()
    running: Annotated[tuple[Running, ...], Field(max_length=MOST_RUNNING)] = ()
    due: Annotated[tuple[Due, ...], Field(max_length=MOST_ENTRIES)] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        losses = [lost for wear in (self.wear, self.uncut) if wear for lost in vars(wear).values()]
        if any(not 0 <= lost <= 2 * MOST for lost in losses if isinstance(lost, int)):
            raise ValueError("a loss is out of range")
        body = self.body
        if body.fp < body.least_fp:
            raise ValueError("more FP is lost than can be")
        for name in LISTS:
            entries = getattr(self, name)
            if name != "spells" and len({each.id for each in entries}) < len(entries):
                raise ValueError(f"two {name} share an id")
        return self

    @property
    def body(self) -> Body:
        try:
            body: Body = object.__getattribute__(self, "_body")
        except AttributeError:
            object.__setattr__(self, "_body", body := self._derived_body())
        return body

    def _derived_body(self) -> Body:
        return Body(
            edition=self.edition,
            st=self.st,
            dx=self.dx,
            iq=self.iq,
            ht=self.ht,
            will=self.will,
            max_hp=self.max_hp,
            max_fp=fatigue_pool(self.edition, self.st, self.max_fp, machine=self.machine),
            basic_speed=Fraction(self.basic_speed),
            basic_move=self.basic_move,
            dodge=self.dodge,
            lifting_st=self.lifting_st,
            logarithmic_st=self.logarithmic_st,
            encumbrance=self.encumbrance,
            fitness=fitness_in(self.edition, self.fitness),
            recover_energy=self.recover_energy,
            machine=self.machine,
            reserves=tuple(each.reserve for each in self.pools),
            wear=self.wear,
            stones=tuple(each.store for each in self.stones),
        )

    def changed(self, **changes: Any) -> "Character":
        """Validated, with what was lost brought within any new maximum."""
        draft = self.model_copy(update=changes)
        if self.uncut and draft.wear != self.wear:
            draft = draft.model_copy(update={"uncut": None})
        return Character.model_validate(draft.__dict__ | {"wear": settled(draft.body).wear})

    def with_body(self, body: Body, **changes: Any) -> "Character":
        """Takes the wear, reserves and stones that a rule left on `self.body`, with any other changes."""
        pools = tuple(
            pool if reserve == pool.reserve else pool.holding(reserve.lost, reserve.waited)
            for pool, reserve in zip(self.pools, body.reserves, strict=True)
        )
        stones = tuple(stone.holding(store) for stone, store in zip(self.stones, body.stones, strict=True))
        return self.changed(wear=body.wear, pools=pools, stones=stones, **changes)

    def with_entry(self, name: ListName, new: Entry) -> "Character":
        """Replaces the entry with that id, or adds it."""
        entries = getattr(self, name)
        if entry(entries, new.id):
            return self.changed(**{name: tuple(new if each.id == new.id else each for each in entries)})
        if len(entries) >= (most := most_of(name)):
            raise Refusal(f"{self.name} cannot take {new.name}: a character can have at most {most} {name}.")
        return self.changed(**{name: (*entries, new)})

    def with_ability(self, ability: Ability, power: Power | None) -> "Character":
        """Saves both, with the ability in that power."""
        if power is None:
            return self.with_entry("abilities", ability)
        return self.with_entry("powers", power).with_entry("abilities", ability.model_copy(update={"power": power.id}))

    def without_entry(self, name: ListName, entry_id: str) -> "Character":
        """A removed power leaves its abilities with its source and its mark."""
        abilities = self.abilities
        if name == "powers" and (power := entry(self.powers, entry_id)):
            lone = {"power": "", "source": power.source, "crippled": power.crippled}
            abilities = tuple(each.model_copy(update=lone) if each.power == power.id else each for each in abilities)
        others = tuple(each for each in getattr(self, name) if each.id != entry_id)
        deleted, gone = self.deleted, entry(getattr(self, name), entry_id)
        if isinstance(gone, Importable) and gone.sheet:  # so that the next import leaves it out
            deleted = (*deleted, (name, gone.sheet))[-MOST_DELETED:]
        return self.changed(**{"abilities": abilities, "deleted": deleted, name: others})

    def skill(self, name: str) -> int | None:
        """The best level under that name, whatever the specialty."""
        levels = (each.level for each in self.skills if each.bare_name == name.casefold())
        return max((level for level in levels if level is not None), default=None)

    def ability(self, ability_id: str) -> Ability:
        if ability := entry(self.abilities, ability_id):
            return ability
        raise Refusal(f"{self.name} no longer has that ability.")

    def spell(self, spell_id: str) -> Spell:
        if spell := self.spells.by_id.get(spell_id):
            return spell
        raise Refusal(f"{self.name} no longer has that spell.")

    def last_cast_of(self, spell_id: str) -> LastCast | None:
        return next((each for each in self.last_cast if each.spell == spell_id), None)

    @property
    def spells_on(self) -> tuple[Running, ...]:
        return tuple(each for each in self.running if each.spell)

    def switch(self, ability: Ability) -> Running | None:
        """The entry that says that it is on."""
        return next((each for each in self.running if each.ability == ability.id and not each.effort), None)

    def push(self, ability: Ability) -> Running | None:
        return next((each for each in self.running if each.ability == ability.id and each.effort), None)

    def may_ask(self, kind: AnyRequest | type[AnyRequest]) -> bool:
        """Whether its edition has that kind of request."""
        return kind.edition in (None, self.edition)

    @property
    def usable_favourites(self) -> list[Favourite]:
        """Those of the present edition."""
        return [each for each in self.favourites if self.may_ask(each.request)]

    def owner(self, ability: Ability) -> Power | Ability:
        """What holds the ability's source and its crippling mark: its power, or itself."""
        return entry(self.powers, ability.power) or ability

    def marked(self, owner: Power | Ability, crippled: Crippled) -> "Character":
        name: ListName = "powers" if isinstance(owner, Power) else "abilities"
        return self.with_entry(name, owner.model_copy(update={"crippled": crippled}))
