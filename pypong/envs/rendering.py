"""The render modes."""

import os
import sys
import time
from typing import Any

import numpy as np

from pypong.engine import CData, ffi, lib
from pypong.envs.settings import PICTURE_SHAPE, Settings
from pypong.frame import Frame, Painter, game_text

ZOOM = 4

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
    """Shows a game in the terminal, in real time. It changes no mode, so it leaves nothing to restore."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._frame = Frame()
        self._painter = Painter()
        self._size = 0, 0
        self._due = 0.0

    def show(self, game: CData) -> None:
        time.sleep(max(0.0, self._due - time.monotonic()))
        self._due = max(self._due, time.monotonic() - 0.001) + 1 / self._settings.metadata["render_fps"]
        lib.pong_draw_game(self._frame.cdata, game)
        print(self._paint() if sys.stdout.isatty() else bytes(self._frame).decode(), end="", flush=True)

    def _paint(self) -> str:
        columns, rows = os.get_terminal_size(sys.stdout.fileno())
        if self._size != (columns, rows):
            self._size = columns, rows
            self._painter.resize(columns, rows)
        return f"{self._painter.paint(self._frame).decode()}\033[{rows}H"  # The cursor waits below the field.

    def __reduce__(self) -> tuple[type[Viewer], tuple[Settings]]:
        return Viewer, (self._settings,)
