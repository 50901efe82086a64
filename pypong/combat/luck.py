"""The rules of luck, which the fighters play by and the solver counts with."""

from pypong.combat.dice import TWO_DICE

LUCK_COST = 1
ALL_WAYS = TWO_DICE.total()


def can_test(luck: int) -> bool:
    """Return whether there is luck left to pay for a test."""
    return luck >= LUCK_COST


def is_lucky(total: int, luck: int) -> bool:
    """Return whether two dice with this total pass a test."""
    return total <= luck


def lucky_ways(luck: int) -> int:
    """Return in how many of `ALL_WAYS` two dice pass a test."""
    return sum(ways for total, ways in TWO_DICE.items() if is_lucky(total, luck))


def pressed_damage(damage: int, lucky: bool) -> int:
    """Return what the attacker's test makes of a hit: the usual 2 becomes 4 or 1."""
    return damage * 2 if lucky else damage // 2


def resisted_damage(damage: int, lucky: bool) -> int:
    """Return what the defender's test makes of a hit."""
    return max(0, damage - 1) if lucky else damage + 1
