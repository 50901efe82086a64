"""The two fighters that the commands and the quest start from."""

from pypong.combat.fighter import Fighter
from pypong.combat.lucky_fighter import LuckyFighter


def joe_and_alex() -> tuple[Fighter, LuckyFighter]:
    """Return them both, fresh."""
    joe = Fighter("Joe", "Human Warrior", skill=16, stamina=12)
    return joe, LuckyFighter("Alex", "Elf Lord", skill=18, stamina=6, luck=11, strategy="defensive")
