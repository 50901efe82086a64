"""The optimal strategy: a battle solved once, then looked up at each decision."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from pypong.combat.luckless import luckless_chance
from pypong.combat.profiles import Profile, check_size, count_positions
from pypong.combat.strategies import Position

if TYPE_CHECKING:
    from pypong.combat.solver import Solution

MAX_REMEMBERED_POSITIONS = 250_000


class Plan:
    """The best decisions of `me` against `foe`. Raises ValueError if their battle is too large to solve."""

    def __init__(self, me: Profile, foe: Profile) -> None:
        check_size(me, foe)
        self._start = Position(me.stamina, foe.stamina, me.luck, foe.luck)
        # The underdog goes first: floats tell small chances apart, but not those next to 1.
        self._my_place = 0 if luckless_chance(me, foe) <= 0.5 else 1
        self._profiles = (foe, me) if self._my_place else (me, foe)

    def tests_in_attack(self, position: Position) -> bool:
        return self._solution.should_press(self._my_place, self._in_table(position))

    def tests_in_defence(self, position: Position, damage: int) -> bool:
        return self._solution.should_resist(self._my_place, self._in_table(position), damage)

    @cached_property
    def _solution(self) -> Solution:
        small = count_positions(*self._profiles) <= MAX_REMEMBERED_POSITIONS
        return (remembered_solution if small else _solve)(*self._profiles)

    def _in_table(self, position: Position) -> Position:
        # A subclass may heal past its starting stats, where the table ends.
        nearest = Position(*(min(int(now), start) for now, start in zip(position, self._start, strict=True)))
        return nearest.swapped() if self._my_place else nearest


def _solve(first: Profile, second: Profile) -> Solution:
    from pypong.combat.solver import Solution  # NumPy is slow to load, so it waits until it is needed.

    return Solution(first, second)


# A simulation fights the same battle thousands of times.
remembered_solution = lru_cache(maxsize=4)(_solve)
