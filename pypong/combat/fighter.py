"""A fighter with skill and stamina."""

from dataclasses import dataclass

from pypong.checks import whole_number
from pypong.combat.dice import Rng
from pypong.combat.names import clean_name
from pypong.combat.rules import HIT_DAMAGE, stat


@dataclass(frozen=True)
class Blow:
    """The damage of a hit on its way, and any lines that tell how it came to that."""

    damage: int
    lines: tuple[str, ...] = ()


class Fighter:
    """A fighter such as Joe, of a kind such as Human Warrior. A subclass may override any step of a hit."""

    def __init__(self, name: str, kind: str, skill: int, stamina: int) -> None:
        self.name = clean_name("name", name)
        self.kind = clean_name("kind", kind)
        self.skill = stat("skill", skill)
        self.stamina = stat("stamina", stamina)

    def __str__(self) -> str:
        return f"{self.name} - {self.title} - skill: {self.skill}; stamina: {self.stamina}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    @property
    def title(self) -> str:
        return self.kind

    @property
    def is_dead(self) -> bool:
        return self.stamina <= 0

    def start_battle(self, opponent: Fighter) -> None:
        """Get ready, before the first round."""

    def end_battle(self) -> None:
        """Tidy up, after the last round."""

    # The steps of a hit, in order.

    def make_damage(self) -> int:
        """Return the damage of a plain hit."""
        return HIT_DAMAGE

    def attack(self, defender: Fighter, rng: Rng) -> Blow:
        """Return the blow that this fighter deals."""
        return Blow(self.make_damage())

    def defend(self, attacker: Fighter, damage: int, rng: Rng) -> Blow:
        """Return what gets through of a blow."""
        return Blow(whole_number("damage", damage, 0))

    def take_damage(self, damage: int) -> None:
        """Lose stamina, down to 0."""
        self.stamina = max(0, self.stamina - whole_number("damage", damage, 0))


def check_fighter(fighter: object) -> None:
    if not isinstance(fighter, Fighter):
        raise TypeError(f"a fighter must be a Fighter or one of its subclasses, not {fighter!r}")
