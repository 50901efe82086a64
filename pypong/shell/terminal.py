"""The terminal: raw mode, signals, the clock, and bytes in and out."""

import os
import select
import signal
import termios
import time

from pypong.engine import ffi, lib
from pypong.frame import Frame
from pypong.shell.keys import AWAY, READ_BYTES, Decoder, Key, pressed
from pypong.shell.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

STDIN, STDOUT = 0, 1
SECOND = 1_000_000

_FATAL_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT
_NOTED_SIGNALS = signal.SIGTSTP, signal.SIGWINCH, signal.SIGCONT
_SIGNAL_KEYS = {"ctrl-c": signal.SIGINT, "ctrl-\\": signal.SIGQUIT}


class Quit(Exception):  # noqa: N818
    """The player has left: by Q, by the end of input, or with the terminal."""


def now() -> int:
    """Return the time in microseconds, as the engine counts it."""
    return time.monotonic_ns() // 1000


def write(data: bytes) -> None:
    while data:
        try:
            data = data[os.write(STDOUT, data) :]
        except BlockingIOError:  # Another program left the terminal non-blocking.
            select.select((), [STDOUT], ())


class Terminal:
    """Owns the terminal inside a `with` block, and gives it back as it was found, however that ends.

    Quit ends the block quietly.
    """

    def __init__(self) -> None:
        self.has_keyboard = os.isatty(STDIN)
        self.has_screen = self.has_keyboard and os.isatty(STDOUT)
        self._painter = Painter()
        self._decoder = Decoder()
        self._is_changing = False  # A fatal signal waits while the terminal is half taken or half restored.
        self._fatal_signal = 0

    def __enter__(self) -> Self:
        if self.has_keyboard:
            self._notes, self._note_writer = os.pipe()
            os.set_blocking(self._note_writer, False)
            self._found_wakeup = signal.set_wakeup_fd(self._note_writer, warn_on_full_buffer=False)
            self._enter()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if self.has_keyboard:
            self._leave()
            signal.set_wakeup_fd(self._found_wakeup)
            os.close(self._notes)
            os.close(self._note_writer)
        return isinstance(error, Quit)

    @property
    def is_visible(self) -> bool:
        """Whether the player can see the whole field."""
        return not self.has_screen or self._painter.fits

    def show(self, frame: Frame) -> None:
        write(self._painter.paint(frame) if self.has_screen else bytes(frame))

    def read(self, wait: int | None = None) -> list[Key]:
        """Wait for input, a signal or the end of `wait` microseconds, and return what was typed."""
        if not self.has_keyboard:
            return self._take_input()
        ready = select.select((STDIN, self._notes), (), (), None if wait is None else wait / SECOND)[0]
        if not ready:
            return []
        keys = self._take_input() if STDIN in ready else []
        signals = os.read(self._notes, READ_BYTES) if self._notes in ready else b""
        return keys + self._obey_signals(keys, signals)

    def await_quiet(self) -> None:
        """Drop the keys that players are still hitting when a match ends."""
        won = now()
        while self.has_keyboard and (wait := lib.pong_wait_for_quiet(self._decoder.cdata, won, now())):
            self.read(wait)

    def _take_input(self) -> list[Key]:
        try:
            data = os.read(STDIN, READ_BYTES)
        except OSError:
            data = b""
        if not data:
            raise Quit
        return self._decoder.feed(data, now() if self.has_keyboard else 0)  # A pipe's timing means nothing.

    def _obey_signals(self, keys: list[Key], signals: bytes) -> list[Key]:
        """Act on signals and control keys. A key signals the whole job, as the terminal driver does."""
        names = set(map(pressed, keys))
        for name in names & _SIGNAL_KEYS.keys():
            os.kill(0, _SIGNAL_KEYS[name])
        if "ctrl-z" in names or signal.SIGTSTP in signals:
            self._leave()
            os.kill(0 if "ctrl-z" in names else os.getpid(), signal.SIGTSTP)
            self._enter()
            return [AWAY]
        if signal.SIGWINCH in signals or signal.SIGCONT in signals:
            self._measure_window()
        if signal.SIGCONT in signals:  # After a SIGSTOP, which cannot be caught, the shell set its own modes.
            self._set_raw_mode()
            return [AWAY]
        return []

    def _measure_window(self) -> None:
        if self.has_screen:
            self._painter.resize(*os.get_terminal_size(STDOUT))

    def _set_raw_mode(self) -> None:
        input_modes, output_modes, control_modes, local_modes, *speeds, characters = self._found_modes
        local_modes &= ~(termios.ICANON | termios.ECHO | termios.IEXTEN)  # Each key at once, and unseen.
        local_modes |= termios.NOFLSH  # Ctrl-C must not cut a sequence in two.
        input_modes &= ~(termios.IXON | termios.ISTRIP)  # Ctrl-S freezes nothing; UTF-8 stays whole.
        characters = list(characters)
        # Ctrl-Z is a key, so that the game tidies up before the shell wakes.
        characters[termios.VSUSP] = os.fpathconf(STDIN, "PC_VDISABLE")
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        modes = [input_modes, output_modes, control_modes, local_modes, *speeds, characters]
        termios.tcsetattr(STDIN, termios.TCSANOW, modes)

    def _enter(self) -> None:
        termios.tcdrain(STDIN)  # A job in the background stops here, until it has the terminal.
        if self.has_screen:  # Any wait for a stalled link comes while a signal can still end it.
            select.select((), [STDOUT], ())
        self._is_changing = True
        self._found_modes: list[Any] = termios.tcgetattr(STDIN)
        self._found_handlers = {number: signal.signal(number, self._die) for number in _FATAL_SIGNALS}
        for number in _NOTED_SIGNALS:  # The wakeup pipe carries their numbers to read().
            self._found_handlers[number] = signal.signal(number, lambda *_: None)
        self._set_raw_mode()
        self._decoder = Decoder()
        self._entered = now()
        self._measure_window()
        if self.has_screen:
            write(ffi.string(lib.pong_enter_sequence()))
        self._is_changing = False
        if self._fatal_signal:
            self._leave()

    def _die(self, number: int, frame: object) -> None:
        self._fatal_signal = number
        if not self._is_changing:
            self._leave()

    def _leave(self) -> None:
        """Put the terminal back. After a fatal signal, the program then dies of it."""
        self._is_changing = True
        try:
            try:
                if self.has_screen and select.select((), [STDOUT], (), lib.PONG_DRAIN_LIMIT / SECOND)[1]:
                    write(ffi.string(lib.pong_leave_sequence()))
                    self._await_last_answer()
            finally:
                termios.tcflush(STDIN, termios.TCIFLUSH)
                termios.tcsetattr(STDIN, termios.TCSANOW, self._found_modes)
        except OSError, Quit, termios.error:
            pass  # The terminal has gone, so there is nothing to put back.
        for number, handler in self._found_handlers.items():
            signal.signal(number, handler)
        if self._fatal_signal:
            signal.signal(self._fatal_signal, signal.SIG_DFL)
            signal.raise_signal(self._fatal_signal)

    def _await_last_answer(self) -> None:
        left = now()
        while wait := lib.pong_wait_for_answer(self._decoder.cdata, self._entered, left, now()):
            if select.select([STDIN], (), (), wait / SECOND)[0]:
                self._take_input()
