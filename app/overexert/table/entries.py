"""The entries in a character's lists: skills, traits, pools, powers and abilities."""

from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from overexert.rules.abilities import Nature
from overexert.rules.fatigue.reserves import Rate
from overexert.rules.gifts import ABILITY_GIFTS, HEALING, WAYS, Gift, gift_of
from overexert.rules.traits import TRAITS
from overexert.table.limits import LONGEST_PERIOD, Count, Id, Level, Name, Record, Text, one_of
from overexert.text.spans import MINUTE
from overexert.text.typed import MOST


class Entry(Record):
    """`id` is unique within its list."""

    id: Id
    name: Name


class Importable(Entry):
    """An entry of a kind that a character sheet can bring."""

    sheet: Text = ""  # its name there, by which the next import knows it; none if it was added here


class Giver(Importable):
    """A spell or an ability, which may give its subject HP or FP."""

    known_gifts: ClassVar[dict[str, Gift]] = ABILITY_GIFTS
    gives: Annotated[str, one_of(WAYS, "gift")] = ""  # as set by hand; none: whatever its name says
    per_point: Annotated[int, Field(ge=1, le=MOST)] = 1

    @property
    def gift(self) -> Gift | None:
        return gift_of(self.known_gifts, self.gives, self.per_point, self.name, self.sheet)


class Skill(Importable):
    level: Level | None = 10  # none, until it is asked for, if the sheet had none
    cost: Count = 0  # in FP, for each attempt
    source: Text = ""

    @property
    def bare_name(self) -> str:
        """For matching: no specialty, and no capitals."""
        return self.name.partition("(")[0].strip().casefold()


class Trait(Importable):
    """Its name is its row in the rules' table."""

    name: Annotated[str, one_of(TRAITS, "trait")]
    level: Annotated[int, Field(ge=1, le=MOST)] = 1
    variants: Annotated[tuple[Text, ...], Field(max_length=10)] = ()  # those that are not the usual ones


class Loss(NamedTuple):
    """Of a pool or a stone. It may be more than a smaller size now holds, so that the old size brings it back."""

    points: Annotated[int, Field(ge=0, le=2 * MOST)] = 0
    toward: Count = 0  # the next point, in its own rule's measure


class Pool(Importable):
    size: Count = 0  # or a tally's threshold
    source: Text = ""  # for a tally, that of the spells which go on it
    rate: Rate = "10min"
    daily: Count | None = None  # what comes off a tally each day; None for any other pool
    own: bool = False  # a caster's by some house rule, so that the player says whether it pays

    @property
    def is_tally(self) -> bool:
        return self.daily is not None

    @property
    def replaces_fp(self) -> bool:
        """Whether a caster counts in it, and not in FP."""
        return self.own or self.is_tally


class Power(Importable):
    source: Text = ""
    talent: Count = 0


class Operator(Record):
    """Whoever runs a machine."""

    skill: Count
    attribute: Count = 10  # the DX or IQ that the skill rests on


class Ability(Giver):
    """`source` counts only when it is in no power."""

    nature: Nature = Nature()
    amount: Text = ""
    roll: Level = 12  # for its activation roll or Quick Contest
    power: Text = ""  # the power's id
    own_tie: bool = False  # whether the player chose that
    source: Text = ""
    cost: Count = 0
    hp_cost: Count = 0  # for each use, by Costs Hit Points
    hp_every: Count = 0  # the seconds that it buys, where the sheet tells
    upkeep: Count = 0
    every: Annotated[int, Field(ge=1, le=LONGEST_PERIOD)] = MINUTE  # seconds between payments of upkeep
    operator: Operator | None = None  # for a machine's
    rule: Text = ""  # its key in `rules.own_costs.COSTLY_ABILITIES`, if it has one
    alternatives: Text = ""  # the name of its set of alternative abilities
    together: Text = ""  # a name that it shares with those of its set that work at the same time

    @property
    def can_stay_on(self) -> bool:
        """One that takes HP for each stretch of time is used afresh for each."""
        return (self.nature.maintained or bool(self.upkeep)) and not (self.hp_cost and self.hp_every)

    @property
    def has_own_roll(self) -> bool:
        """Whether `roll` counts. Healing is rolled against IQ and Talent as they stand."""
        return self.nature.rolled != "no" and self.gift != HEALING

    def excludes(self, other: "Ability") -> bool:
        """Whether the two are alternatives."""
        same_set = bool(self.alternatives) and self.alternatives.casefold() == other.alternatives.casefold()
        at_once = bool(self.together) and self.together.casefold() == other.together.casefold()
        return same_set and not at_once and self.id != other.id
