"""`pypong odds`: each side's chance, what each strategy would give, and advice for the coming round."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass

from pypong.combat.chances import winning_chance
from pypong.combat.fighter import Fighter
from pypong.combat.luck import LUCK_COST, pressed_damage
from pypong.combat.lucky_fighter import profile
from pypong.combat.plans import Plan
from pypong.combat.profiles import Profile, check_size, count_positions
from pypong.combat.rules import HIT_DAMAGE, ways_to_hit
from pypong.combat.strategies import STRATEGIES, Position
from pypong.commands.matchup import matchup_parser, read_fighters

SMALLEST_SHOWN = 1e-300  # Not far below this, floats lose their digits and then become 0.
LARGEST_SHOWN = 0.9999999
SLOW_POSITIONS = 1_000_000


@dataclass(frozen=True)
class Advice:
    """Whether optimal play tests luck in the coming round."""

    when_hitting: bool
    when_hit: dict[int, bool]  # For each damage that the opponent can deal.


@dataclass(frozen=True)
class Outlook:
    """One fighter's prospects. The last two are None if it has no luck."""

    name: str
    win: float
    strategies: dict[str, float] | None = None
    test_luck: Advice | None = None


def main(arguments: list[str]) -> None:
    parser = matchup_parser("odds", "Work out each fighter's chance to win, and when to test luck.")
    parser.add_argument(
        "--json", action="store_true", help='print JSON, where "win" is the first one\'s chance'
    )
    options = parser.parse_intermixed_args(arguments)
    first, second = read_fighters(options.fighters)
    try:
        check_size(profile(first), profile(second))
    except ValueError as error:
        parser.error(str(error))
    if (
        sys.stderr.isatty()
        and (positions := count_positions(profile(first), profile(second))) > SLOW_POSITIONS
    ):
        print(f"Solving {positions:,} positions for each strategy can take a minute...", file=sys.stderr)
    one, other = _outlook(first, second), _outlook(second, first)
    if options.json:
        print(json.dumps({"win": one.win, "lose": other.win, "fighters": [asdict(one), asdict(other)]}))
    else:
        print(*_describe(first, second, one), "", *_describe(second, first, other), sep="\n")


def _outlook(fighter: Fighter, opponent: Fighter) -> Outlook:
    # Each side is solved by itself: 1 minus the other's chance would round a tiny one to 0.
    me, foe = profile(fighter), profile(opponent)
    without_luck = float(winning_chance(me._replace(luck=0), foe))
    if not me.luck:
        return Outlook(fighter.name, without_luck)
    chances = {name: float(winning_chance(me._replace(strategy=name), foe)) for name in STRATEGIES}
    return Outlook(
        fighter.name, chances[me.strategy], {"without luck": without_luck, **chances}, _advice(me, foe)
    )


def _advice(me: Profile, foe: Profile) -> Advice:
    plan = Plan(me._replace(strategy="optimal"), foe)
    start = Position(me.stamina, foe.stamina, me.luck, foe.luck)
    when_hit = {HIT_DAMAGE: plan.tests_in_defence(start, HIT_DAMAGE)}
    if foe.luck:
        after_test = start._replace(foe_luck=foe.luck - LUCK_COST)
        for damage in (pressed_damage(HIT_DAMAGE, lucky) for lucky in (True, False)):
            when_hit[damage] = plan.tests_in_defence(after_test, damage)
    return Advice(plan.tests_in_attack(start), dict(sorted(when_hit.items())))


def _describe(fighter: Fighter, opponent: Fighter, outlook: Outlook) -> Iterator[str]:
    settled = not (ways_to_hit(fighter.skill, opponent.skill) and ways_to_hit(opponent.skill, fighter.skill))
    yield str(fighter)
    yield f"  Chance to win: {_percent(outlook.win, settled)}"
    if outlook.strategies:
        yield "  By strategy:"
        for name, chance in outlook.strategies.items():
            yield f"    {name:<14}{_percent(chance, settled)}"
    if advice := outlook.test_luck:
        yield "  Test luck in the coming round?"
        moments = {f"if hit for {damage}": tests for damage, tests in advice.when_hit.items()}
        for moment, tests in {"if hitting": advice.when_hitting, **moments}.items():
            yield f"    {moment:<14}{'yes' if tests else 'no'}"


def _percent(chance: float, settled: bool) -> str:
    """Return `chance` to seven digits, but as 0% or 100% only if the battle is settled before it starts."""
    if not settled and chance < SMALLEST_SHOWN:
        return f"under {SMALLEST_SHOWN * 100:.7g}%"
    if not settled and chance > LARGEST_SHOWN:
        return f"over {LARGEST_SHOWN * 100:.7g}%"
    return f"{chance * 100:.7g}%"
