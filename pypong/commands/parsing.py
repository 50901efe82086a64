"""The argument parser that the subcommands share."""

import argparse
from typing import NoReturn

from pypong.checks import SEEDS, whole_number
from pypong.commands.errors import CommandError


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line long."""

    def __init__(self, command: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog=f"pypong {command}",
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def add_seed(self) -> None:
        """Add `--seed`, which is None when left out."""

        def seed(text: str) -> int:
            try:
                return whole_number("--seed", int(text), 0, SEEDS - 1)
            except ValueError:
                self.error(f"--seed takes a whole number from 0 to {SEEDS - 1}, not {text!r}")

        self.add_argument("--seed", type=seed, metavar="N", help=f"0 to {SEEDS - 1}; random by default")

    def error(self, message: str) -> NoReturn:
        raise CommandError(message)
