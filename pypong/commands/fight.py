"""`pypong battle`: fights one battle and prints its log."""

import random

from pypong.combat.battles import battle
from pypong.commands.matchup import matchup_parser, read_fighters


def main(arguments: list[str]) -> None:
    parser = matchup_parser("battle", "Fight one battle and print its log.")
    parser.add_seed()
    options = parser.parse_intermixed_args(arguments)
    print(battle(*read_fighters(options.fighters), rng=random.Random(options.seed)))
