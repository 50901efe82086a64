"""Whole commands, from start to exit, on small and large inputs."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, seconds_each

PYPONG = [sys.executable, "-m", "pypong"]
MATCH = ["--seed", "1", "--left", "hard", "--right", "hard", "--points", "99"]
INPUTS = {"5 steps": b"aa  k", "20,000 steps": b" " * 20_000, "1 MB of other keys": b"hello!\n" * 150_000}
COMMANDS = [
    "dragon",
    "battle",
    "odds 10/20/12 12/24",
    "odds 10/200/12 12/240",
    "quest --hero hard --seed 1",
    "simulate hard normal --matches 10",
]


def rows() -> Iterator[Row]:
    runs = {
        f"{name}, {size} on a pipe": ([*shell, *MATCH], keys)
        for name, shell in (("./pong", ["./pong"]), ("pypong", PYPONG))
        for size, keys in INPUTS.items()
    }
    runs |= {f"pypong {command}": ([*PYPONG, *command.split()], b"") for command in COMMANDS}
    for name, (command, keys) in runs.items():
        run = partial(subprocess.run, command, input=keys, stdout=subprocess.DEVNULL, check=True)
        yield Row(name, seconds_each(run)[0] * 1e3, "ms")
