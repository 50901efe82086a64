"""A program on a real pty."""

import os
import select
import signal
import subprocess
import termios
from collections.abc import Sequence
from contextlib import suppress
from typing import Self


class PtyProgram:
    """Runs a command in a session of its own, with the pty as its controlling terminal."""

    def __init__(self, command: Sequence[str], size: tuple[int, int] = (80, 25), **environment: str) -> None:
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.found_modes = termios.tcgetattr(self.slave)
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            command,
            preexec_fn=lambda: os.login_tty(self.slave),
            env=inherited | {"TERM": "xterm-256color"} | environment,
        )

    def resize(self, columns: int, rows: int) -> None:
        termios.tcsetwinsize(self.master, (rows, columns))

    def send(self, data: bytes) -> None:
        while data:
            data = data[os.write(self.master, data) :]

    def receive(self, seconds: float) -> bytes:
        """Return the next output, or nothing if none comes in time."""
        return os.read(self.master, 65536) if select.select([self.master], [], [], seconds)[0] else b""

    def hang_up(self) -> None:
        """Take the terminal away, as closing its window does."""
        os.close(self.master)
        self.master = os.open(os.devnull, os.O_RDWR)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        os.close(self.master)
        os.close(self.slave)
        self.process.wait()
