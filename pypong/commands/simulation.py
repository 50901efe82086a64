"""`pypong simulate`: bots against each other, at full speed."""

import sys
import time

from pypong.checks import SEEDS, whole_number
from pypong.commands.errors import CommandError
from pypong.commands.parsing import Parser
from pypong.engine import DEFAULT_POINTS, SIDES, lib, make_seed
from pypong.simulation import Totals, simulate

_PROGRESS_AFTER = 0.5  # seconds


def main(arguments: list[str]) -> None:
    parser = Parser("simulate", "Play bots against each other at full speed.")
    for side in SIDES:
        parser.add_argument(side, help="easy, normal or hard; or human, who stands still")
    parser.add_argument("--matches", type=int, default=10_000, metavar="N", help="10000 by default")
    parser.add_argument(
        "--points", type=int, default=DEFAULT_POINTS, metavar="N", help="1 to 99; %(default)s by default"
    )
    parser.add_argument("--workers", type=int, metavar="N", help="threads; one for each core by default")
    parser.add_seed()
    options = parser.parse_args(arguments)
    options.seed = make_seed(options.seed)
    start = time.perf_counter()

    def show_progress(totals: Totals) -> None:
        if sys.stderr.isatty() and time.perf_counter() - start > _PROGRESS_AFTER:
            played = sum(totals.wins)
            line = f"{played:,} of {options.matches:,} matches" if played < options.matches else ""
            print(f"\r{line}\033[K", end="", file=sys.stderr, flush=True)

    try:
        whole_number("matches", options.matches, 1, SEEDS)
        totals = simulate(**vars(options), progress=show_progress)
    except ValueError as error:
        raise CommandError(str(error)) from None
    seconds = time.perf_counter() - start

    matches = "1 match" if options.matches == 1 else f"{options.matches:,} matches"
    print(f"{matches} to {options.points}, from seed {options.seed}")
    for side, wins in zip(SIDES, totals.wins, strict=True):
        player = f"{side} ({getattr(options, side).strip().lower()})"
        print(f"{player:<15} wins {wins:,} ({wins / options.matches:.1%})")
    minutes = totals.ticks / options.matches / lib.PONG_TICKS_A_SECOND / 60
    print(f"rallies: {totals.hits / totals.rallies:.1f} hits on average, {totals.longest_rally} at most")
    print(f"a match: {minutes:.1f} minutes of real time on average")
    print(f"speed: {totals.ticks / seconds:,.0f} ticks a second")
