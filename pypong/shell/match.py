"""A game on the terminal, in real time or step by step."""

from pypong.engine import CData, ffi, lib, text_of
from pypong.frame import Frame
from pypong.game import Game
from pypong.shell.keys import Key, pressed
from pypong.shell.terminal import Quit, Terminal, now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Mapping


def congratulations(game: Game) -> str:
    """Return the line that names a finished game's winner."""
    line = ffi.new("char[]", lib.PONG_LINE_BYTES)
    lib.pong_congratulate(game.cdata, line)
    return text_of(line)


class Match:
    """Plays a game with the keyboard. `agents` gives the moves of any side that a function plays."""

    def __init__(
        self,
        terminal: Terminal,
        game: Game,
        *,
        glide: bool = False,
        agents: Mapping[str, Callable[[Game], int]] | None = None,
    ) -> None:
        self.terminal = terminal
        self.game = game
        self._agents = agents or {}
        self._controls = ffi.new("pong_controls *", {"glide": glide})
        self._frame = Frame()
        self._pace = lib.PONG_STEP_BY_STEP
        self._is_paused = False

    def draw(self, frame: Frame) -> None:
        """Draw the game as it stands."""
        lib.pong_draw_game(frame.cdata, self.game.cdata, self._pace)
        if self.terminal.has_screen and self.game.winner:
            lib.pong_draw_banner(frame.cdata, congratulations(self.game).encode())

    def play_step_by_step(self) -> None:
        """Play to the end, one step for each racket key or Space."""
        moves = ffi.new("pong_moves *")
        self._show()
        while not self.game.winner:
            for key in self.terminal.read():
                if pressed(key) == "q":
                    raise Quit
                if self.terminal.is_visible and lib.pong_key_step(self.game.cdata, key, moves):
                    self._play(lib.pong_game_step, moves)
                    self._show()
                    if self.game.winner:
                        return
            if self.terminal.has_screen:  # The window may have changed.
                self._show()

    def play_in_real_time(self) -> None:
        """Play to the end, 60 ticks a second."""
        while not self.game.winner:
            self.play_rally()

    def play_rally(self) -> int:
        """Play in real time until a side scores. Return 1 if left did, or -1."""
        point = 0
        self._pace = lib.PONG_REAL_TIME
        self._show()
        while not point:
            wait = None if self._is_paused else lib.pong_controls_wait(self._controls, now())
            for key in self.terminal.read(wait):
                self._obey(key)
            self._is_paused |= not self.terminal.is_visible
            time = now()
            if self._is_paused:
                lib.pong_controls_pause(self._controls)
            elif lib.pong_controls_wait(self._controls, time) == 0:
                moves = lib.pong_controls_tick(self._controls, self.game.cdata, time)
                point = self._play(lib.pong_game_tick, moves)
            self._show()
        return point

    def wait_for(self, names: Container[str], frame: Frame, patience: int | None = None) -> str:
        """Show a frame, with the game at rest, until one of the named keys is pressed.

        Return that name, or "" after `patience` microseconds. A pause stops that clock.
        """
        answer = ""
        while not answer and patience != 0:
            self._is_paused = patience is not None and (self._is_paused or not self.terminal.is_visible)
            self._frame.cdata[0] = frame.cdata[0]
            self._present()
            wait, start = None if self._is_paused else patience, now()
            for key in self.terminal.read(wait):
                self._obey(key)  # A racket key that is let go meanwhile must not stay down.
                if pressed(key) in names and self.terminal.is_visible and not answer:
                    answer, self._is_paused = pressed(key), False
            if wait:
                patience = max(0, wait - (now() - start))
        lib.pong_controls_pause(self._controls)
        return answer

    def _obey(self, key: Key) -> None:
        lib.pong_controls_key(self._controls, self.game.cdata, key)
        match pressed(key):
            case "q":
                raise Quit
            case "p":
                self._is_paused = not self._is_paused
            case "away":
                self._is_paused = True

    def _play(self, advance: Callable[[CData, int, int], int], moves: CData) -> int:
        for side, agent in self._agents.items():
            setattr(moves, side, agent(self.game))
        return advance(self.game.cdata, moves.left, moves.right)

    def _show(self) -> None:
        self.draw(self._frame)
        self._present()

    def _present(self) -> None:
        if self._is_paused:
            lib.pong_draw_pause(self._frame.cdata)
        self.terminal.show(self._frame)
