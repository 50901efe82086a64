"""The chance to win a battle, worked out rather than simulated."""

from fractions import Fraction
from typing import Literal, overload

from pypong.combat.encounters import check_opponents
from pypong.combat.fighter import Fighter
from pypong.combat.luckless import luckless_chance
from pypong.combat.lucky_fighter import LuckyFighter, profile
from pypong.combat.profiles import Profile, check_size
from pypong.combat.rules import STAT_RANGES


@overload
def odds(first: Fighter, second: Fighter, *, exact: Literal[False] = False) -> float: ...
@overload
def odds(first: Fighter, second: Fighter, *, exact: Literal[True]) -> Fraction: ...
@overload
def odds(first: Fighter, second: Fighter, *, exact: bool) -> float | Fraction: ...
def odds(first: Fighter, second: Fighter, *, exact: bool = False) -> float | Fraction:
    """Return the chance that `first` beats `second`, as a Fraction if `exact`. Changes nobody."""
    if not isinstance(exact, bool):
        raise TypeError(f"exact must be True or False, not {exact!r}")
    check_opponents(first, second)
    _check_known_rules(first)
    _check_known_rules(second)
    chance = winning_chance(profile(first), profile(second), exact=exact)
    return chance if exact else float(chance)


def winning_chance(first: Profile, second: Profile, *, exact: bool = False) -> Fraction:
    """Return the chance that `first` wins. With luck in play it has a float's precision, unless `exact`."""
    if not (first.luck or second.luck):
        return luckless_chance(first, second)
    check_size(first, second, exact=exact)
    from pypong.combat.solver import Solution  # NumPy is slow to load, so it waits until it is needed.

    return Solution(first, second, exact=exact).chance


def _check_known_rules(fighter: Fighter) -> None:
    """Refuse a fighter whose class or instance replaces anything that may bear on a battle."""
    base = LuckyFighter if isinstance(fighter, LuckyFighter) else Fighter
    methods = {name for name in dir(base) if not name.startswith("__")} - {"title"}
    rules = {*methods, *STAT_RANGES, "strategy", "__getattribute__", "__setattr__"}
    added = {name for cls in type(fighter).__mro__ if cls not in base.__mro__ for name in vars(cls)}
    if replaced := (added & rules) | (vars(fighter).keys() & methods):
        raise TypeError(
            f"odds cannot know the rules of {type(fighter).__name__}, which overrides "
            f"{', '.join(sorted(replaced))}; count its wins in many battles instead"
        )
