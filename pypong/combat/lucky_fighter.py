"""A fighter who also has luck, and a strategy for testing it."""

from dataclasses import dataclass, field
from typing import override

from pypong.checks import one_of, whole_number
from pypong.combat.dice import Rng, roll_dice
from pypong.combat.fighter import Blow, Fighter, check_fighter
from pypong.combat.luck import (
    ALL_WAYS,
    LUCK_COST,
    can_test,
    is_lucky,
    lucky_ways,
    pressed_damage,
    resisted_damage,
)
from pypong.combat.plans import Plan
from pypong.combat.profiles import Profile
from pypong.combat.rules import stat
from pypong.combat.strategies import STRATEGIES, Habit, Position, habit


@dataclass(frozen=True)
class LuckTest(Blow):
    """A blow that a test of luck has changed."""

    lucky: bool = field(kw_only=True)


class LuckyFighter(Fighter):
    """A fighter who may test luck to deal more damage or to take less."""

    def __init__(
        self, name: str, kind: str, skill: int, stamina: int, luck: int, strategy: str = "optimal"
    ) -> None:
        super().__init__(name, kind, skill, stamina)
        self.luck = stat("luck", luck)
        self.strategy = one_of("strategy", strategy, STRATEGIES)
        self._tactics: Habit | Plan | None = None

    @override
    def __str__(self) -> str:
        return f"{super().__str__()}; luck: {self.luck}"

    @property
    @override
    def title(self) -> str:
        return f"{self.strategy.capitalize()} {super().title}"

    @property
    def lucky_chance(self) -> float:
        """The chance that the next test is lucky."""
        return lucky_ways(self.luck) / ALL_WAYS

    @override
    def start_battle(self, opponent: Fighter) -> None:
        super().start_battle(opponent)
        self._tactics = self._choose_tactics(opponent)

    @override
    def end_battle(self) -> None:
        super().end_battle()
        self._tactics = None

    def wants_luck_in_attack(self, defender: Fighter) -> bool:
        """Decide whether to test luck on hitting. Asked only while there is luck left."""
        tactics = self._tactics or self._choose_tactics(defender)
        return tactics.tests_in_attack(self._position(defender))

    def wants_luck_in_defence(self, attacker: Fighter, damage: int) -> bool:
        """Decide whether to test luck on being hit for `damage`. Asked only while there is luck left."""
        tactics = self._tactics or self._choose_tactics(attacker)
        return tactics.tests_in_defence(self._position(attacker), whole_number("damage", damage, 0))

    @override
    def attack(self, defender: Fighter, rng: Rng) -> Blow:
        blow = super().attack(defender, rng)
        if not (can_test(self.luck) and self.wants_luck_in_attack(defender)):
            return blow
        lucky, story = self._test_luck("increase", rng)
        effect = "The damage is doubled!" if lucky else "The damage is halved!"
        return LuckTest(pressed_damage(blow.damage, lucky), (*blow.lines, *story, effect), lucky=lucky)

    @override
    def defend(self, attacker: Fighter, damage: int, rng: Rng) -> Blow:
        blow = super().defend(attacker, damage, rng)
        if not (can_test(self.luck) and self.wants_luck_in_defence(attacker, blow.damage)):
            return blow
        lucky, story = self._test_luck("resist", rng)
        left = resisted_damage(blow.damage, lucky)
        effect = f"{'partially' if left else 'fully'} resisted" if lucky else "made worse"
        return LuckTest(left, (*blow.lines, *story, f"The damage is {effect}!"), lucky=lucky)

    def _test_luck(self, aim: str, rng: Rng) -> tuple[bool, list[str]]:
        lucky = is_lucky(roll_dice(rng, 2), self.luck)
        self.luck -= LUCK_COST
        return lucky, [
            f"{self.name} tries to {aim} the damage...",
            f"{self.name} tests luck...",
            f"{self.name} is {'lucky' if lucky else 'unlucky'}!",
        ]

    def _choose_tactics(self, opponent: Fighter) -> Habit | Plan:
        strategy = one_of("strategy", self.strategy, STRATEGIES)
        if strategy != "optimal":
            return habit(strategy, self.stamina)
        try:
            return Plan(profile(self), profile(opponent))
        except ValueError:  # Past the solver's limits.
            return habit("average", self.stamina)

    def _position(self, opponent: Fighter) -> Position:
        foe_luck = opponent.luck if isinstance(opponent, LuckyFighter) else 0
        return Position(self.stamina, opponent.stamina, self.luck, foe_luck)


def profile(fighter: Fighter) -> Profile:
    """Return a fighter's numbers, checked anew because anyone may have changed them."""
    check_fighter(fighter)
    skill, stamina = stat("skill", fighter.skill), stat("stamina", fighter.stamina)
    if not isinstance(fighter, LuckyFighter):
        return Profile(skill, stamina)
    strategy = one_of("strategy", fighter.strategy, STRATEGIES)
    return Profile(skill, stamina, stat("luck", fighter.luck), strategy)
