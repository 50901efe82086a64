"""A battle to the death, and its log."""

from dataclasses import dataclass, field

from pypong.combat.dice import Rng, rng_or_default, roll_dice
from pypong.combat.encounters import encounter
from pypong.combat.fighter import Fighter
from pypong.combat.hits import Hit, resolve_hit

MAX_ROUNDS = 50_000  # The largest fighters need about 1,200.
RULE = "-" * 30


@dataclass(frozen=True)
class Round:
    """One round. Each pair names the first fighter first."""

    totals: tuple[int, int]  # Two dice plus skill.
    hit: Hit | None  # None in a draw.
    staminas: tuple[int, int]  # After the round.
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Result:
    """How a battle went. As a string, it is the log."""

    winner: Fighter | None  # None only if a subclass makes both fall at once.
    rounds: tuple[Round, ...] = field(repr=False)
    log: str = field(repr=False)

    def __str__(self) -> str:
        return self.log


def battle(first: Fighter, second: Fighter, rng: Rng | None = None) -> Result:
    """Fight until one is dead. Both keep their wounds, unless the battle ends in an error."""
    rng = rng_or_default(rng)
    rounds: list[Round] = []
    with encounter(first, second):
        opening = f"At start of battle, stats are:\n{first}\n{second}"
        while not (first.is_dead or second.is_dead):
            if len(rounds) == MAX_ROUNDS:
                raise RuntimeError(f"neither {first.name} nor {second.name} fell in {MAX_ROUNDS:,} rounds")
            rounds.append(_fight_round(first, second, rng))
    winner = next((fighter for fighter in (first, second) if not fighter.is_dead), None)
    ending = f"End of battle, {'nobody' if winner is None else winner} wins!"
    log = f"\n{RULE}\n".join([opening, *("\n".join(each.lines) for each in rounds), ending])
    return Result(winner, tuple(rounds), log)


def _fight_round(first: Fighter, second: Fighter, rng: Rng) -> Round:
    totals = roll_dice(rng, 2) + first.skill, roll_dice(rng, 2) + second.skill
    if totals[0] == totals[1]:
        hit, lines = None, [f"{first.name} draws with {second.name}"]
    else:
        attacker, defender = (first, second) if totals[0] > totals[1] else (second, first)
        hit = resolve_hit(attacker, defender, rng)
        lines = [f"{hit}, stats are:", *hit.lines, str(first), str(second)]
    return Round(totals, hit, (first.stamina, second.stamina), tuple(lines))
