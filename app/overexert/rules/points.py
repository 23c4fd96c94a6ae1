"""What a trait costs in character points."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

LEAST_NET = -80
ALTERNATIVE_SHARE = Fraction(1, 5)


def multiplier(percents: Iterable[int | Fraction], *, multiplicative: bool = False) -> Fraction:
    """What the modifiers do to a price. Multiplicatively, the limitations alone are held to -80%."""
    percents = list(percents)
    enhancements = sum(percent for percent in percents if percent > 0)
    limitations = sum(percent for percent in percents if percent < 0)
    if multiplicative:
        return Fraction(100 + enhancements, 100) * Fraction(100 + max(LEAST_NET, limitations), 100)
    return Fraction(100 + max(LEAST_NET, enhancements + limitations), 100)


def trait_cost(
    points: int, percents: Iterable[int | Fraction] = (), levels: int = 1, *, multiplicative: bool = False
) -> int:
    """`points` a level, with percentage modifiers, rounded up once."""
    return ceil(points * levels * multiplier(percents, multiplicative=multiplicative))


def alternative_shares(costs: Iterable[int]) -> list[int]:
    """What each member of a set pays: one dearest in full, each other a fifth, rounded up."""
    costs = list(costs)
    dearest = max(range(len(costs)), key=costs.__getitem__, default=0)
    return [cost if index == dearest else ceil(cost * ALTERNATIVE_SHARE) for index, cost in enumerate(costs)]


def alternatives_cost(costs: Iterable[int]) -> int:
    return sum(alternative_shares(costs))
