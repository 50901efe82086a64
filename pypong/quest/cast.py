"""Who fights in the quest: the hero, and the dragon as a fighter."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from pypong.combat.dice import Rng, roll_dice
from pypong.combat.dragon import Dragon
from pypong.combat.fighter import Blow, Fighter
from pypong.combat.luck import can_test, pressed_damage, resisted_damage
from pypong.combat.lucky_fighter import LuckyFighter

DRAGON_SKILL = 18

# The dragon's health and damage dwarf a fighter's, so the hero's gear scales the blows both ways.
SWORD = 3
SHIELD = 6


@dataclass(frozen=True)
class Gamble:
    """A test of luck on offer: the damage without it, and with either outcome."""

    is_attack: bool
    chance: float
    plain: int
    lucky: int
    unlucky: int


class Hero(LuckyFighter):
    """A rolled fighter, who leaves each test of luck that could help to `decide`."""

    def __init__(self, rng: Rng, decide: Callable[[Gamble], bool]) -> None:
        skill, stamina, luck = roll_dice(rng, 1) + 6, roll_dice(rng, 2) + 12, roll_dice(rng, 1) + 6
        super().__init__("Hero", "Challenger", skill, stamina, luck, strategy="average")
        self.full_stamina, self.full_luck = stamina, luck
        self.has_dragon_gear = False
        self._decide = decide

    @property
    @override
    def title(self) -> str:
        return self.kind  # The strategy goes unused, and so unnamed.

    def rest(self, stamina: int, luck: int) -> None:
        """Regain up to so much of each."""
        self.stamina = min(self.stamina + stamina, self.full_stamina)
        self.luck = min(self.luck + luck, self.full_luck)

    @override
    def make_damage(self) -> int:
        return super().make_damage() * (SWORD if self.has_dragon_gear else 1)

    @override
    def defend(self, attacker: Fighter, damage: int, rng: Rng) -> Blow:
        return super().defend(attacker, round(damage / SHIELD) if self.has_dragon_gear else damage, rng)

    @override
    def wants_luck_in_attack(self, defender: Fighter) -> bool:
        damage = self.make_damage()
        may_resist = isinstance(defender, LuckyFighter) and can_test(defender.luck)
        least = resisted_damage(damage, True) if may_resist else damage
        return least < defender.stamina and self._offer(True, damage, pressed_damage)

    @override
    def wants_luck_in_defence(self, attacker: Fighter, damage: int) -> bool:
        return resisted_damage(damage, True) < self.stamina and self._offer(False, damage, resisted_damage)

    def _offer(self, is_attack: bool, damage: int, outcome: Callable[[int, bool], int]) -> bool:
        gamble = Gamble(is_attack, self.lucky_chance, damage, outcome(damage, True), outcome(damage, False))
        return gamble.chance > 0 and self._decide(gamble)


class DragonFighter(Fighter):
    """A dragon at the table. Its stamina is its health, and its blows are its own."""

    def __init__(self, dragon: Dragon) -> None:
        super().__init__(dragon.name, "Dragon", DRAGON_SKILL, dragon.health)
        self.dragon = dragon

    @override
    def make_damage(self) -> int:
        return self.dragon.make_damage()

    @override
    def take_damage(self, damage: int) -> None:
        self.dragon.take_damage(damage)
        self.stamina = self.dragon.health
