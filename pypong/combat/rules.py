"""The numbers of a round: the range of each stat, who hits, and how hard."""

from pypong.checks import whole_number
from pypong.combat.dice import TWO_DICE

STAT_RANGES = {"skill": (1, 99), "stamina": (1, 999), "luck": (0, 99)}
HIT_DAMAGE = 2


def stat(name: str, value: object) -> int:
    """Return `value` as an int, if it is in the range of the stat called `name`."""
    return whole_number(name, value, *STAT_RANGES[name])


def ways_to_hit(skill: int, foe_skill: int) -> int:
    """Return in how many of the ways that a round's four dice fall `skill` hits `foe_skill`."""
    return sum(
        ways * foe_ways
        for total, ways in TWO_DICE.items()
        for foe_total, foe_ways in TWO_DICE.items()
        if total + skill > foe_total + foe_skill
    )
