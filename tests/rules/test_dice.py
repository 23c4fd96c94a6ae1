from fractions import Fraction

import icepool
import pytest

from overexert import success_odds
from overexert.rules.dice import Outcome, contest_odds, judge, odds

THREE_DICE = 3 @ icepool.d6


def succeeds(total, target):
    return total <= 4 or (total <= target and total <= 16)


@pytest.mark.parametrize(
    ("target", "critical", "success", "disaster"),
    [
        (3, 4, 4, 56),
        (5, 4, 10, 20),
        (10, 4, 108, 4),
        (12, 4, 160, 4),
        (15, 10, 206, 4),
        (16, 20, 212, 1),
        (20, 20, 212, 1),
    ],
)
def test_odds_out_of_216(target, critical, success, disaster):
    found = odds(target)
    assert [216 * each for each in found] == [critical, success, 216 - success, disaster]
    assert success_odds(target) == Fraction(success, 216)


@pytest.mark.parametrize("target", range(-10, 25))
def test_odds_agree_with_icepool(target):
    def disaster(total):
        return total > 4 and (total >= target + 10 or total >= (18 if target > 15 else 17))

    assert odds(target).success == THREE_DICE.map(lambda total: succeeds(total, target)).probability(True)
    assert odds(target).critical_failure == THREE_DICE.map(disaster).probability(True)
    assert odds(target).critical_success == THREE_DICE.probability("<=", 6 if target > 15 else 5 if target == 15 else 4)
    assert sum(THREE_DICE.probability(total) for total in range(3, 19) if not judge(total, target).succeeded) == (
        1 - odds(target).success
    )


def test_nobody_may_try_below_3_but_a_forced_roll_succeeds_on_3_or_4():
    assert success_odds(2) == 0
    assert success_odds(2, forced=True) == Fraction(4, 216)
    assert [judge(total, 1) for total in (4, 10, 11)] == [
        Outcome.CRITICAL_SUCCESS,
        Outcome.FAILURE,
        Outcome.CRITICAL_FAILURE,
    ]


def test_17_is_an_ordinary_failure_only_from_16_up():
    assert judge(17, 15) is Outcome.CRITICAL_FAILURE
    assert judge(17, 16) is judge(17, 30) is Outcome.FAILURE


@pytest.mark.parametrize(("ours", "theirs"), [(12, 12), (14, 10), (8, 15), (20, 16), (3, 3), (19, 25)])
def test_quick_contests_agree_with_icepool(ours, theirs):
    def wins(mine, other):
        if succeeds(mine, ours) != succeeds(other, theirs):
            return succeeds(mine, ours)
        return ours - mine > theirs - other

    assert contest_odds(ours, theirs) == icepool.map(wins, THREE_DICE, THREE_DICE).probability(True)
