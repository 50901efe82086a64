"""Frames to escape sequences, through the engine's painter."""

import os

from pypong.engine import CData, ffi, lib
from pypong.frame import Frame


class Painter:
    """Turns each frame into the bytes that change the window from the frame before."""

    def __init__(self) -> None:
        self._screen: CData = ffi.new("pong_screen *")
        term, no_color = (os.environb.get(name, ffi.NULL) for name in (b"TERM", b"NO_COLOR"))
        lib.pong_screen_start(self._screen, term, no_color)

    @property
    def fits(self) -> bool:
        """Whether the window is large enough to play in."""
        return bool(lib.pong_screen_fits(self._screen))

    def resize(self, columns: int, rows: int) -> None:
        lib.pong_screen_resize(self._screen, columns, rows)

    def paint(self, frame: Frame) -> bytes:
        return bytes(ffi.unpack(self._screen.bytes, lib.pong_paint(self._screen, frame.cdata)))
