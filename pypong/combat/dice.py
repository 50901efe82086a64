"""Random rolls, and how likely each total of two dice is."""

import random
from collections import Counter
from itertools import product
from types import ModuleType
from typing import Protocol

from pypong.checks import whole_number

SIDES = 6
MAX_DICE = 1000

# In how many of their equally likely ways two dice give each total.
TWO_DICE = Counter(map(sum, product(range(1, SIDES + 1), repeat=2)))


class Rng(Protocol):
    """A source of random integers that includes both ends, as `random.Random` does."""

    def randint(self, a: int, b: int, /) -> int: ...


def rng_or_default(rng: Rng | None) -> Rng:
    """Return `rng`, or a new generator in place of None."""
    return random.Random() if rng is None else _checked(rng)


def roll(rng: Rng, lowest: int, highest: int) -> int:
    """Return a random whole number from `lowest` to `highest`."""
    return whole_number("the result of rng.randint", _checked(rng).randint(lowest, highest), lowest, highest)


def roll_dice(rng: Rng, count: int) -> int:
    """Return the total of `count` dice."""
    return sum(roll(rng, 1, SIDES) for _ in range(whole_number("count", count, 0, MAX_DICE)))


def _checked(rng: Rng) -> Rng:
    if isinstance(rng, type) or not callable(getattr(rng, "randint", None)):
        raise TypeError(f"rng must be an object with randint(a, b), such as random.Random(1), not {rng!r}")
    if (rng.__name__ if isinstance(rng, ModuleType) else type(rng).__module__).startswith("numpy.random"):
        raise TypeError("NumPy's randint never gives its upper bound: use an rng such as random.Random(1)")
    return rng
