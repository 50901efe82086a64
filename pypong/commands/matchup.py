"""The two fighters on the command line of `battle` and `odds`."""

from pypong.combat.examples import joe_and_alex
from pypong.combat.fighter import Fighter
from pypong.combat.notation import FORMS, parse_fighter
from pypong.combat.rules import STAT_RANGES
from pypong.combat.strategies import STRATEGIES
from pypong.commands.errors import CommandError
from pypong.commands.parsing import Parser

_RANGES = ", ".join(f"{name} {lowest} to {highest}" for name, (lowest, highest) in STAT_RANGES.items())
_EPILOG = f"""\
A fighter is [NAME:]SKILL/STAMINA[/LUCK[/STRATEGY]], or a line from a gamebook:
  Hero:10/20/12/aggressive  "GOBLIN SKILL 5 STAMINA 6"
Ranges: {_RANGES}.
Strategies: {", ".join(STRATEGIES)} (the default)."""


def matchup_parser(command: str, description: str) -> Parser:
    """Return a parser that takes `fighters`."""
    parser = Parser(command, description, _EPILOG)
    parser.add_argument(
        "fighters", nargs="*", metavar="FIGHTER", help="two fighters; Joe and Alex by default"
    )
    return parser


def read_fighters(texts: list[str]) -> tuple[Fighter, Fighter]:
    """Return the two fighters that `texts` describe, or Joe and Alex if there are none."""
    if not texts:
        return joe_and_alex()
    if len(texts) != 2:
        raise CommandError(f"give two fighters, not {len(texts)}, in quotes if they have spaces: {FORMS}")
    try:
        return parse_fighter(texts[0], "Hero"), parse_fighter(texts[1], "Opponent")
    except ValueError as error:
        raise CommandError(str(error)) from None
