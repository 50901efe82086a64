"""The chance to win a battle in which nobody tests luck, in closed form."""

import math
from fractions import Fraction

from pypong.combat.profiles import Profile
from pypong.combat.rules import HIT_DAMAGE, ways_to_hit


def luckless_chance(first: Profile, second: Profile) -> Fraction:
    """Return the chance that `first` lands all the hits it needs before `second` does."""
    hit, miss = ways_to_hit(first.skill, second.skill), ways_to_hit(second.skill, first.skill)
    needed, fatal = math.ceil(second.stamina / HIT_DAMAGE), math.ceil(first.stamina / HIT_DAMAGE)
    # A negative binomial sum over the hits taken on the way, by Horner's rule. Draws change nothing.
    ways, term = 0, hit**needed
    for taken in range(fatal):
        ways = ways * (hit + miss) + term
        term = term * miss * (needed + taken) // (taken + 1)
    return Fraction(ways, (hit + miss) ** (needed + fatal - 1))
