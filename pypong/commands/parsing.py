"""The argument parser that the subcommands share."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from pypong.checks import SEEDS, one_of, whole_number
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

    def add_choice(self, option: str, choices: Sequence[str], *, metavar: str, help: str) -> None:
        """Add an option that names one of `choices`, in any letter case. The first is the default."""

        def choice(text: str) -> str:
            try:
                return one_of(option, text, choices)
            except ValueError as error:
                self.error(str(error))

        self.add_argument(option, type=choice, default=choices[0], metavar=metavar, help=help)

    def error(self, message: str) -> NoReturn:
        raise CommandError(message)
