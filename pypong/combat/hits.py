"""One hit, from the attacker's blow to the defender's wound."""

from dataclasses import dataclass

from pypong.checks import whole_number
from pypong.combat.dice import Rng, rng_or_default
from pypong.combat.encounters import undone_on_error
from pypong.combat.fighter import Blow, Fighter


@dataclass(frozen=True)
class Hit:
    """What came of a hit."""

    attacker: Fighter
    defender: Fighter
    attack: Blow
    defence: Blow
    wound: int  # The stamina that the defender really lost.

    def __str__(self) -> str:
        return f"{self.attacker.name} hits {self.defender.name}"

    @property
    def lines(self) -> tuple[str, ...]:
        """What both fighters did about the damage. A plain hit has no lines."""
        return (*self.attack.lines, *self.defence.lines)


def resolve_hit(attacker: Fighter, defender: Fighter, rng: Rng | None = None) -> Hit:
    """Let `attacker` wound `defender`, once it is settled who hits."""
    rng = rng_or_default(rng)
    with undone_on_error(attacker, defender):
        stamina = defender.stamina
        attack = _checked(attacker.attack(defender, rng))
        defence = _checked(defender.defend(attacker, attack.damage, rng))
        defender.take_damage(defence.damage)
        return Hit(attacker, defender, attack, defence, stamina - defender.stamina)


def _checked(blow: Blow) -> Blow:
    if not isinstance(blow, Blow) or isinstance(blow.lines, str):
        raise TypeError(f"attack and defend must return a Blow, such as Blow(2, ('Ouch!',)), not {blow!r}")
    whole_number("damage", blow.damage, 0)
    return blow
