"""The `pypong` command: picks the subcommand, and ends as a Unix program should."""

import importlib
import os
import signal
import sys

from pypong.checks import printable
from pypong.commands.errors import CommandError

# A command's module has `main(arguments) -> None`. Only the one that runs is imported.
_MODULES = {
    "simulate": "simulation",
    "dragon": "dragon",
    "battle": "fight",
    "odds": "chances",
    "quest": "quest",
}


def main() -> int:
    """Run the command line, and return its exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback.
    arguments = sys.argv[1:]
    module = _MODULES[arguments.pop(0).lower()] if arguments and arguments[0].lower() in _MODULES else "play"
    try:
        importlib.import_module(f"pypong.commands.{module}").main(arguments)
        print(end="", flush=True)
    except CommandError as error:
        return _fail(error, error.status)
    except ImportError as error:  # The checkout is not installed.
        return _fail(error, 1)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python's own last flush fails again.
        return 0 if isinstance(error, BrokenPipeError) else _fail(error, 1)
    return 0


def _fail(error: Exception, status: int) -> int:
    print(f"pypong: {printable(str(error))}", file=sys.stderr)
    return status
