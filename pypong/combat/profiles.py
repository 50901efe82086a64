"""Fighters as the solver sees them, and the limits of what it takes on."""

from typing import NamedTuple

MAX_POSITIONS = 25_000_000
MAX_EXACT_POSITIONS = 1_000_000


class Profile(NamedTuple):
    """A fighter's numbers at the start of a battle. With no luck, the strategy makes no difference."""

    skill: int
    stamina: int
    luck: int = 0
    strategy: str = "optimal"


def count_positions(first: Profile, second: Profile) -> int:
    """Return the size of a battle: how many combinations of stamina and luck it has."""
    return first.stamina * second.stamina * (first.luck + 1) * (second.luck + 1)


def check_size(first: Profile, second: Profile, *, exact: bool = False) -> None:
    """Raise ValueError if the battle is too large to solve."""
    limit = MAX_EXACT_POSITIONS if exact else MAX_POSITIONS
    if (positions := count_positions(first, second)) > limit:
        raise ValueError(
            f"this battle is too large to solve{' exactly' if exact else ''}: "
            f"stamina * stamina * (luck + 1) * (luck + 1) must be at most {limit:,}, not {positions:,}"
        )
