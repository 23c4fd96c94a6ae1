"""What differs between two versions of a character, a build or a party, in a player's words."""

from fractions import Fraction
from typing import NamedTuple

from overexert.play.importing.descriptions import described, joined, parts_of
from overexert.rules.abilities import KINDS
from overexert.rules.attributes import SCORE_NAMES, SCORES, fatigue_score
from overexert.rules.fatigue.body import EDITIONS, ENCUMBRANCE, Fitness
from overexert.rules.fatigue.condition import losses_in_words
from overexert.rules.options import SWITCHES, WHO_MAY
from overexert.table.character import Character
from overexert.table.entries import Ability, Entry, Importable
from overexert.table.party import Party
from overexert.table.sheet import LISTS
from overexert.text.figures import decimal

NOTHING = "none"


class Change(NamedTuple):
    """`before` is empty for something new, and `after` for something gone."""

    what: str
    before: str
    after: str


def _between(old: dict[str, str], new: dict[str, str]) -> list[Change]:
    return [Change(what, old[what], new[what]) for what in old if old[what] != new[what]]


def figures(who: Character) -> dict[str, str]:
    """Everything about a character that is not in one of its lists. A score that is only assumed is queried."""
    body = who.body
    shown = {
        "Name": who.name,
        "From the sheet": who.sheet_name or NOTHING,
        "Foe": "yes" if who.foe else "no",
        "Edition": EDITIONS[who.edition],
        "FP": NOTHING if body.max_fp is None else f"{decimal(body.fp)}/{decimal(body.max_fp)}",
        "HP": f"{decimal(body.hp)}/{decimal(body.max_hp)}",
        "ST": decimal(who.st),
        "DX": decimal(who.dx),
        "IQ": decimal(who.iq),
        "HT": f"{decimal(body.ht_now)}/{decimal(who.ht)}" if who.body.wear.ht_spent else decimal(who.ht),
        "Will": decimal(who.will),
        "Speed": decimal(Fraction(who.basic_speed), 4),
        "Move": decimal(who.basic_move),
        "Dodge": decimal(who.dodge),
        "Lifting ST bonus": decimal(who.lifting_st),
        "Encumbrance": ENCUMBRANCE[who.encumbrance],
        "Fitness": who.fitness.value.replace("_", " ").title(),
        "Recover Energy": decimal(who.recover_energy),
        "Machine": "yes" if who.machine else "no",
        "Trained by a Master": "yes" if who.trained_by_a_master else "no",
        "Weapon Master": "yes" if who.weapon_master else "no",
        "Strain": decimal(who.body.wear.strain),
        "Out": "dead" if who.body.wear.dead else who.body.wear.out or "no",
        "Rolls due": str(len(who.state.due)),
        "Healings today": str(sum(each.count for each in who.state.tries)),
    }
    scores = {SCORE_NAMES[each].removeprefix("Basic "): each for each in SCORES} | {"FP": fatigue_score(who.edition)}
    return {
        what: f"{text}?" if scores.get(what) in who.assumed and text != NOTHING else text
        for what, text in shown.items()
    }


def _losses(who: Character) -> dict[str, str]:
    return {"FP lost": losses_in_words(who.body) or NOTHING}


def traits(who: Character) -> list[str]:
    """Its HP, and whatever is out of the ordinary."""
    shown = figures(who)
    told = [
        f"HP {shown['HP']}",
        who.edition == 3 and EDITIONS[3],
        who.machine and "Machine",
        who.body.max_fp is None and "No FP",
        who.fitness is not Fitness.NONE and shown["Fitness"],
        who.encumbrance and f"{ENCUMBRANCE[who.encumbrance]} encumbrance",
        who.trained_by_a_master and "Trained by a Master",
        who.weapon_master and "Weapon Master",
        who.lifting_st and f"Lifting ST {who.lifting_st:+}",
        who.recover_energy and f"Recover Energy {who.recover_energy}",
    ]
    return [each for each in told if isinstance(each, str)]


def _entry_change(old: Character, was: Entry, new: Character, now: Entry, *, metric: bool) -> Change:
    pairs = zip(
        [was.name, *parts_of(old, was, metric=metric)], [now.name, *parts_of(new, now, metric=metric)], strict=True
    )
    if differing := [(before, after) for before, after in pairs if before != after]:
        before, after = (joined(list(side)) or NOTHING for side in zip(*differing, strict=True))
        return Change(now.name, before, after)
    if isinstance(was, Ability) and isinstance(now, Ability) and was.nature.kind != now.nature.kind:
        return Change(now.name, KINDS[was.nature.kind].name, KINDS[now.nature.kind].name)
    if isinstance(was, Importable) and isinstance(now, Importable) and now.sheet and not was.sheet:
        return Change(now.name, "added here", "follows the sheet")
    return Change(now.name, "as here", "changed")


def changes(old: Character, new: Character, *, metric: bool) -> list[Change]:
    """Empty only if the two are the same, wherever each of them sits."""
    found = _between(figures(old), figures(new))
    if (old.body.fp, old.body.max_fp) == (new.body.fp, new.body.max_fp):  # or else the total says enough
        found += _between(_losses(old), _losses(new))
    for olds, news in (
        *((getattr(old, name), getattr(new, name)) for name in LISTS),
        (old.state.running, new.state.running),
    ):
        here = {each.id: each for each in olds}
        for now in news:
            if (was := here.pop(now.id, None)) is None:
                found.append(Change(now.name, "", described(new, now, metric=metric) or "added"))
            elif was != now or parts_of(old, was, metric=metric) != parts_of(new, now, metric=metric):
                found.append(_entry_change(old, was, new, now, metric=metric))
        found += [Change(was.name, described(old, was, metric=metric) or "removed", "") for was in here.values()]
    if not found and old != new.but(party=old.party, order=old.order):
        return [Change("Small details, such as minutes rested", "as here", "changed")]
    return found


def party_changes(old: Party, new: Party) -> list[Change]:
    def settings(party: Party) -> dict[str, str]:
        options = party.options
        own = ", ".join(f"{each.name} ({each.cost} FP)" for each in options.house_options)
        return {
            "Name": party.name,
            "Edition": EDITIONS[party.edition],
            "Who may push": WHO_MAY[options.who_may],
            **{label: "on" if getattr(options, name) else "off" for name, (_, label, _) in SWITCHES.items()},
            "The table’s own options": own or NOTHING,
            "Mana": party.mana.replace("_", " "),
        }

    return _between(settings(old), settings(new))
