"""A user's function as a player: FILE.py:FUNCTION."""

import importlib.util
import io
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from pypong.checks import whole_number
from pypong.game import Game, Move

# In some terminals Ctrl-C is only a key, which a game that is stuck in the function would never read.
SECONDS_FOR_A_MOVE = 10


class AgentError(Exception):
    """The function cannot be loaded, or has failed."""


class Agent:
    """Asks a function for a move, and holds the move for `frameskip` ticks."""

    def __init__(self, name: str, side: str, frameskip: int) -> None:
        self._name = name.strip()
        self._side = side
        self._frameskip = frameskip
        self.printed = io.StringIO()  # It is kept for after the game, as it would scroll the field away.
        self._ticks = 0
        self._move: int = Move.STAY
        file, _, function = self._name.rpartition(":")
        self._path = Path(file).expanduser().absolute()
        self._function = self._load(file, function)

    def __call__(self, game: Game) -> int:
        if self._ticks % self._frameskip == 0:
            self._move = self._ask(game.observe(self._side))
        self._ticks += 1
        return self._move

    def _load(self, file: str, name: str) -> Callable[[object], object]:
        spec = importlib.util.spec_from_file_location(f"pypong_{self._side}_agent", self._path)
        if spec is None or spec.loader is None or not self._path.is_file():
            raise AgentError(f"--{self._side} takes FILE.py:FUNCTION, and there is no Python file {file!r}")
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        sys.path.insert(0, str(self._path.parent))  # It imports its neighbours, as a script does.
        try:
            spec.loader.exec_module(module)
        except (Exception, SystemExit) as error:
            raise AgentError(f"{file} raised {self._describe(error)}") from error
        function: object = getattr(module, name, None)
        if not callable(function):
            raise AgentError(f"{file} has no function {name!r}")
        return function

    def _ask(self, observation: object) -> int:
        found_handler = signal.signal(signal.SIGALRM, _run_out_of_time)
        signal.alarm(SECONDS_FOR_A_MOVE)
        try:
            with redirect_stdout(self.printed), redirect_stderr(self.printed):
                action = self._function(observation)
        except BaseException as error:
            raise AgentError(f"{self._name} raised {self._describe(error)}") from error
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, found_handler)
        try:
            return whole_number("action", action, min(Move), max(Move))
        except TypeError, ValueError:
            raise AgentError(f"{self._name} returned {action!r}, not 0 (stay), 1 (up) or 2 (down)") from None

    def _describe(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
        return f"{type(error).__name__}{f' at line {lines[-1]}' if lines else ''}: {error}"


def _run_out_of_time(number: int, frame: object) -> None:
    raise TimeoutError(f"no move after {SECONDS_FOR_A_MOVE} seconds")
