"""What the tests share."""

import re
import select
import subprocess
import sys
import termios
import tty
from pathlib import Path

from tools.emulator import CURSOR

ROOT = Path(__file__).parent.parent
SHELLS = {"c": [str(ROOT / "pong")], "python": [sys.executable, "-m", "pypong"]}
PYPONG = SHELLS["python"]
PLAYERS = ["human", "easy", "normal", "hard"]
PONG = "pypong.envs:PyPong-v0"


def run(command, keys=b"", **options):
    """Run a command on pipes, and return the finished process."""
    keys = keys.encode() if isinstance(keys, str) else keys
    return subprocess.run(command, input=keys, capture_output=True, timeout=100, **options)


def cells(text, character):
    """Return the (column, row) of each such character below the top wall."""
    lines = text.splitlines()
    return [
        (found.start(), row) for row in range(1, len(lines)) for found in re.finditer(character, lines[row])
    ]


def rackets(text):
    """Return the middle row of each racket, or None unless both are whole."""
    found = sorted(cells(text, "#"))
    whole = len(found) == 6 and all(found[i + 2] == (found[i][0], found[i][1] + 2) for i in (0, 3))
    return (found[1][1], found[4][1]) if whole else None


def assert_restored(terminal):
    """Assert that the modes are as they were found, and that nothing waits for the shell's prompt."""
    slave = terminal.program.slave
    assert terminal.modes == {CURSOR}
    assert terminal.pushed_flags == {False: [], True: []}
    assert termios.tcgetattr(slave) == terminal.program.found_modes
    assert "^[" not in terminal.text
    tty.setcbreak(slave, termios.TCSANOW)  # Or an unfinished line would stay out of sight.
    waiting = select.select([slave], [], [], 0)[0]
    termios.tcsetattr(slave, termios.TCSANOW, terminal.program.found_modes)
    assert not waiting
