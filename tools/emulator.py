"""A terminal around a program: pyte's screen, with the modes and answers that pyte lacks."""

import re
import time
from collections import deque
from collections.abc import Callable

import pyte

from tools.pty_program import PtyProgram

ALTERNATE_SCREEN, CURSOR = 1049, 25
PATIENCE = 20  # seconds; only a failing test waits so long

_PRIVATE_SEQUENCE = re.compile(rb"(\x1b\[(?:[?<>][\d;]*[a-z]|c))")
_UNFINISHED_SEQUENCE = re.compile(rb"\x1b(\[[?<>\d;]*)?\Z")


class Emulator:
    """Shows what a program draws, and answers its queries.

    `key_flags` are the kitty keyboard flags that it supports, if any. A mute one answers nothing. All that
    it sends is `delay` seconds on its way.
    """

    def __init__(self, program: PtyProgram, size: tuple[int, int], *, key_flags: int = 0) -> None:
        self.program = program
        self.key_flags = key_flags
        self.is_mute = False
        self.delay = 0.0
        self.modes = {CURSOR}
        self.pushed_flags: dict[bool, list[int]] = {False: [], True: []}  # by whether on the alternate screen
        self.output = b""
        self._screens = {alternate: pyte.Screen(*size) for alternate in (False, True)}
        self._streams = {alternate: pyte.ByteStream(screen) for alternate, screen in self._screens.items()}
        self._unfinished = b""
        self._on_its_way: deque[tuple[float, bytes]] = deque()

    @property
    def screen(self) -> pyte.Screen:
        return self._screens[ALTERNATE_SCREEN in self.modes]

    @property
    def text(self) -> str:
        rows, columns = range(self.screen.lines), range(self.screen.columns)
        return "\n".join("".join(self.screen.buffer[row][column].data for column in columns) for row in rows)

    def type(self, keys: str | bytes) -> None:
        data = keys.encode() if isinstance(keys, str) else keys
        self._on_its_way.append((time.monotonic() + self.delay, data))
        self._deliver()

    def resize(self, columns: int, rows: int) -> None:
        for screen in self._screens.values():
            screen.resize(rows, columns)
        self.program.resize(columns, rows)

    def run(self, seconds: float) -> bytes:
        """Let time pass, and return what the program wrote in it."""
        start, end = len(self.output), time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._feed(self.program.receive(min(left, 0.005)))
            self._deliver()
        return self.output[start:]

    def wait_until(self, is_so: Callable[[], object]) -> None:
        end = time.monotonic() + PATIENCE
        while not is_so():
            if time.monotonic() > end:
                raise TimeoutError(f"it never came to pass, and the screen shows:\n{self.text}")
            self.run(0.01)

    def wait_for(self, text: str) -> None:
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self) -> int:
        """Return the program's status, once all that was on its way has arrived."""
        self.wait_until(lambda: self.program.process.poll() is not None and not self._on_its_way)
        while data := self.program.receive(self.delay + 0.02):
            self._feed(data)
        self.wait_until(lambda: not self._on_its_way)
        return self.program.process.wait()

    def _deliver(self) -> None:
        while self._on_its_way and self._on_its_way[0][0] <= time.monotonic():
            self.program.send(self._on_its_way.popleft()[1])

    def _feed(self, data: bytes) -> None:
        self.output += data
        data = self._unfinished + data
        cut = found.start() if (found := _UNFINISHED_SEQUENCE.search(data)) else len(data)
        data, self._unfinished = data[:cut], data[cut:]
        for number, piece in enumerate(_PRIVATE_SEQUENCE.split(data)):
            if number % 2:
                self._obey(piece[2:].decode())
            else:
                self._streams[ALTERNATE_SCREEN in self.modes].feed(piece)

    def _obey(self, sequence: str) -> None:
        flags = self.pushed_flags[ALTERNATE_SCREEN in self.modes]
        match sequence[0], sequence[1:-1], sequence[-1]:
            case "?", mode, "h":
                self.modes.add(int(mode))
            case "?", mode, "l":
                self.modes.discard(int(mode))
            case ">", wanted, "u":
                flags.append(int(wanted) & self.key_flags)
            case "<", _, "u":
                del flags[-1:]
            case "?", _, "u" if self.key_flags and not self.is_mute:
                self.type(f"\x1b[?{flags[-1] if flags else 0}u")
            case "c", _, _ if not self.is_mute:
                self.type("\x1b[?62;22c")
