"""When to test luck: the names of the strategies, and the rules of the fixed ones."""

import math
from typing import NamedTuple

STRATEGIES = ("aggressive", "defensive", "average", "optimal")


class Position(NamedTuple):
    """All that changes in a battle, as one of the fighters sees it."""

    stamina: int
    foe_stamina: int
    luck: int
    foe_luck: int

    def swapped(self) -> Position:
        """Return the position as the foe sees it."""
        return Position(self.foe_stamina, self.stamina, self.foe_luck, self.luck)


class Habit(NamedTuple):
    """A fixed strategy."""

    presses: bool  # Whether it tests on every hit that it deals.
    resists_from: float  # It tests when hit at this stamina or less.

    def tests_in_attack(self, position: Position) -> bool:
        return self.presses

    def tests_in_defence(self, position: Position, damage: int) -> bool:
        return position.stamina <= self.resists_from


def habit(strategy: str, starting_stamina: int) -> Habit:
    """Return the rules of a fixed strategy, for a battle that starts at this stamina."""
    return {
        "aggressive": Habit(presses=True, resists_from=2),
        "defensive": Habit(presses=False, resists_from=math.inf),
        "average": Habit(presses=False, resists_from=starting_stamina // 2),
    }[strategy]
