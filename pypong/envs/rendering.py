"""The render modes."""

import os
import sys
import time
from typing import Any

import numpy as np

from pypong.engine import CData, ffi, lib
from pypong.envs.settings import PICTURE_SHAPE, Settings
from pypong.frame import game_text

ZOOM = 4

_CLEAR, _HOME = "\033[2J", "\033[H"

_COLOURS = {
    lib.PONG_GREY_FIELD: (12, 14, 28),
    lib.PONG_GREY_WALL: (90, 110, 190),
    lib.PONG_GREY_RACKET: (80, 220, 220),
    lib.PONG_GREY_BALL: (255, 255, 255),
}

# Each grey becomes ZOOM coloured pixels in a row, so that one look-up also widens the picture.
_WIDE_PIXELS = np.array([_COLOURS.get(grey, (0, 0, 0)) * ZOOM for grey in range(256)], np.uint8)


def render(game: CData, mode: str | None) -> Any:
    """Return what `render()` does in a mode. The "human" mode has shown each step already."""
    if mode == "ansi":
        return game_text(game)
    if mode == "rgb_array":
        greys = np.empty(PICTURE_SHAPE, np.uint8)
        lib.pong_game_picture(game, lib.PONG_LEFT, ffi.from_buffer(greys))
        rows = _WIDE_PIXELS.take(greys, axis=0)
        return rows.reshape(lib.PONG_PICTURE_SIDE, -1, 3).repeat(ZOOM, axis=0)
    return None


class Viewer:
    """Shows a game in the terminal, in real time.

    It changes no mode, so it leaves nothing to restore. Each frame is written whole, as the caller's own
    prints may have scrolled the one before.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._due = 0.0

    def show(self, game: CData) -> None:
        is_first = not self._due
        time.sleep(max(0.0, self._due - time.monotonic()))
        self._due = max(self._due, time.monotonic() - 0.001) + 1 / self._settings.metadata["render_fps"]
        if not sys.stdout.isatty():
            print(game_text(game), flush=True)
            return
        columns, rows = (size or 999 for size in os.get_terminal_size(sys.stdout.fileno()))  # 0 is unknown.
        field = "\n".join(line[:columns] for line in game_text(game).splitlines()[:rows])
        print(f"{_CLEAR if is_first else ''}{_HOME}{field}\033[{rows}H", end="", flush=True)

    def __reduce__(self) -> tuple[type[Viewer], tuple[Settings]]:
        return Viewer, (self._settings,)
