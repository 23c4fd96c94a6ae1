import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overexert import alternatives_cost, trait_cost

PERCENTS = st.lists(st.integers(-100, 300), max_size=8)


@pytest.fixture
def gcs(shared):
    return json.loads((shared / "cases/gcs-costs.json").read_text())


def test_traits_cost_what_gcs_says(gcs):
    assert gcs["traits"]
    assert [
        row for row in gcs["traits"] if trait_cost(row["points"], row["percents"], row["levels"]) != row["cost"]
    ] == []


def test_alternatives_cost_what_gcs_says(gcs):
    assert gcs["alternatives"]
    assert [row for row in gcs["alternatives"] if alternatives_cost(row["members"]) != row["cost"]] == []


@pytest.mark.parametrize(
    ("points", "percents", "levels", "cost"),
    [
        (10, [-20, -10], 3, 21),
        (40, [-70], 1, 12),  # floats give 13
        (40, [-110], 1, 8),
        (40, [-110, 50], 1, 16),  # the floor is on the net
        (12, [-20, -20], 2, 15),  # rounded once, not a level at a time
        (-30, [-80], 1, -6),
        (-15, [-50], 1, -7),
        (40, [Fraction(5, 2)], 1, 41),
    ],
)
def test_percentages_add_and_the_price_rounds_up_once(points, percents, levels, cost):
    assert trait_cost(points, percents, levels) == cost


def test_multiplicatively_the_floor_is_on_the_limitations_alone():
    assert trait_cost(40, [-110, 50], multiplicative=True) == 12


def test_only_one_of_the_dearest_alternatives_costs_in_full():
    assert alternatives_cost([40, 40, 40, 30, 10, 10]) == 66
    assert alternatives_cost([21, 40, 11]) == 48
    assert alternatives_cost([]) == 0


@given(st.integers(1, 200), PERCENTS, st.integers(1, 30))
def test_agrees_with_whole_number_arithmetic(points, percents, levels):
    hundredths = points * levels * max(20, 100 + sum(percents))
    assert trait_cost(points, percents, levels) == (hundredths + 99) // 100
