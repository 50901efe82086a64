"""Backward induction over every position of a battle with luck. The only module here that needs NumPy."""

import math
import operator
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from pypong.combat.luck import ALL_WAYS, LUCK_COST, can_test, lucky_ways, pressed_damage, resisted_damage
from pypong.combat.profiles import Profile
from pypong.combat.rules import HIT_DAMAGE, ways_to_hit
from pypong.combat.strategies import Habit, Position, habit

# A hit takes 2 to 7 points off the sum of all stamina and luck. So positions whose sums are 2n and 2n + 1
# make one front that is solved at once, from the four fronts before it.
FRONT_WIDTH = 2
FRONTS_NEEDED = 4

ROUNDING = 1e-12  # A smaller relative gain than this is a tie.

type Numbers = Any  # One number, or an array with one for each position of a front.


class _Side(NamedTuple):
    """What stays the same for a fighter throughout a battle."""

    habit: Habit | None  # None plays optimally.
    better: np.ufunc  # Picks the one that it prefers from two of the first fighter's chances.
    has_luck: bool
    stamina_stride: int  # How far apart in the table two positions lie that differ by one point.
    luck_stride: int


class _Stance(NamedTuple):
    """A fighter in a position, or in each position of a front."""

    side: _Side
    position: Position
    lucky_ways: Numbers


class Solution:
    """The first fighter's chance to win from every position, and the best decisions in each."""

    @np.errstate(under="ignore")  # A chance too small for a float becomes 0, whatever the caller has set.
    def __init__(self, first: Profile, second: Profile, *, exact: bool = False) -> None:
        hit, miss = ways_to_hit(first.skill, second.skill), ways_to_hit(second.skill, first.skill)
        self._shape = (first.stamina + 1, second.stamina + 1, first.luck + 1, second.luck + 1)
        fronts = _fronts(self._shape)
        # Exact chances are integers over one denominator, so large that every division comes out even.
        self._certain = (hit + miss) ** len(fronts) * ALL_WAYS ** (first.luck + second.luck) if exact else 1
        self._divide = operator.floordiv if exact else operator.truediv
        table = np.zeros(self._shape, dtype=object if exact else float)
        table[1:, 0] = self._certain
        self._table = table.ravel()
        strides = [stride // table.itemsize for stride in table.strides]
        self._sides = _side(first, np.maximum, *strides[0::2]), _side(second, np.minimum, *strides[1::2])
        self._lucky_ways = np.array(
            [lucky_ways(luck) for luck in range(max(first.luck, second.luck) + 1)], dtype=table.dtype
        )

        for number, cells in enumerate(fronts):
            one, other = self._stances(Position(*np.unravel_index(cells, self._shape)))
            self._table[cells] = self._mix(
                hit, hit + miss, self._attack(cells, one, other), self._attack(cells, other, one)
            )
            if exact and number >= FRONTS_NEEDED:
                self._table[fronts[number - FRONTS_NEEDED]] = 0  # Or the long integers fill a gigabyte.

    @property
    def chance(self) -> Fraction:
        """The first fighter's chance at the start."""
        return Fraction(self._table[-1]) / self._certain

    def should_press(self, attacker: int, position: Position) -> bool:
        """Return whether fighter 0 or 1 gains by a test on hitting. `position` is as fighter 0 sees it."""
        cell, me, foe = self._locate(attacker, position)
        return _gains(me, self._pressed(cell, me, foe), self._defence(cell, foe, HIT_DAMAGE))

    def should_resist(self, defender: int, position: Position, damage: int) -> bool:
        """Return whether fighter 0 or 1 gains by a test on being hit for `damage`."""
        cell, me, _ = self._locate(defender, position)
        return _gains(me, self._resisted(cell, me, damage), self._wounded(cell, me, damage))

    def _locate(self, fighter: int, position: Position) -> tuple[Numbers, _Stance, _Stance]:
        stances = self._stances(position)
        return np.ravel_multi_index(position, self._shape), stances[fighter], stances[1 - fighter]

    def _stances(self, position: Position) -> list[_Stance]:
        return [
            _Stance(side, seen, self._lucky_ways[seen.luck])
            for side, seen in zip(self._sides, (position, position.swapped()), strict=True)
        ]

    # The steps of a hit, in order. Each returns the first fighter's chance from that step on.

    def _attack(self, cells: Numbers, attacker: _Stance, defender: _Stance) -> Numbers:
        untested = self._defence(cells, defender, HIT_DAMAGE)
        side = attacker.side
        if not side.has_luck or (side.habit and not side.habit.tests_in_attack(attacker.position)):
            return untested
        tested = self._pressed(cells, attacker, defender)
        chosen = tested if side.habit else side.better(tested, untested)
        return np.where(can_test(attacker.position.luck), chosen, untested)

    def _pressed(self, cells: Numbers, attacker: _Stance, defender: _Stance) -> Numbers:
        cells = _after_test(cells, attacker)
        outcomes = [
            self._defence(cells, defender, pressed_damage(HIT_DAMAGE, lucky)) for lucky in (True, False)
        ]
        return self._mix(attacker.lucky_ways, ALL_WAYS, *outcomes)

    def _defence(self, cells: Numbers, defender: _Stance, damage: int) -> Numbers:
        untested = self._wounded(cells, defender, damage)
        side = defender.side
        if not side.has_luck:
            return untested
        tested = self._resisted(cells, defender, damage)
        able = can_test(defender.position.luck)
        if side.habit:
            return np.where(able & side.habit.tests_in_defence(defender.position, damage), tested, untested)
        return np.where(able, side.better(tested, untested), untested)

    def _resisted(self, cells: Numbers, defender: _Stance, damage: int) -> Numbers:
        cells = _after_test(cells, defender)
        outcomes = [self._wounded(cells, defender, resisted_damage(damage, lucky)) for lucky in (True, False)]
        return self._mix(defender.lucky_ways, ALL_WAYS, *outcomes)

    def _wounded(self, cells: Numbers, defender: _Stance, damage: int) -> Numbers:
        return self._table[
            cells - np.minimum(defender.position.stamina, damage) * defender.side.stamina_stride
        ]

    def _mix(self, ways: Numbers, all_ways: int, if_so: Numbers, if_not: Numbers) -> Numbers:
        # Nothing is subtracted from a chance, so even a tiny one keeps its digits.
        return self._divide(ways * if_so + (all_ways - ways) * if_not, all_ways)


def _side(profile: Profile, better: np.ufunc, stamina_stride: int, luck_stride: int) -> _Side:
    fixed = None if profile.strategy == "optimal" else habit(profile.strategy, profile.stamina)
    return _Side(fixed, better, can_test(profile.luck), stamina_stride, luck_stride)


def _after_test(cells: Numbers, tester: _Stance) -> Numbers:
    # With no luck left this lands on some other cell, whose chance the caller then leaves unused.
    return cells - LUCK_COST * tester.side.luck_stride


def _gains(fighter: _Stance, tested: Numbers, untested: Numbers) -> bool:
    tie = math.isclose(tested, untested, rel_tol=ROUNDING)
    return bool(not tie and fighter.side.better(tested, untested) == tested)


def _fronts(shape: tuple[int, ...]) -> list[Numbers]:
    """Return the cells in which both fighters live, in groups that depend only on earlier groups."""
    numbers: Numbers = sum(np.indices(shape, dtype=np.int16, sparse=True)) // FRONT_WIDTH
    numbers[0] = numbers[:, 0] = 0  # The dead take up front 0, which has nobody else.
    cells = np.argsort(numbers, axis=None, kind="stable")
    return np.split(cells, np.bincount(numbers.ravel()).cumsum()[:-1])[1:]
