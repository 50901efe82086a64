"""An 80x25 frame to draw on, and the painter that shows it in a terminal."""

import os

from pypong.engine import CData, ffi, lib


class Frame:
    """The engine's frame. `lib.pong_draw_*` draw on its `cdata`."""

    def __init__(self) -> None:
        self.cdata = ffi.new("pong_frame *")

    def write(self, row: int, column: int, text: str, ink: int = lib.PONG_INK_PLAIN) -> None:
        lib.pong_draw_text(self.cdata, row, column, ink, text.encode())

    def centre(self, row: int, text: str, ink: int = lib.PONG_INK_PLAIN) -> None:
        lib.pong_draw_centred(self.cdata, row, ink, text.encode())

    def __bytes__(self) -> bytes:
        text = ffi.new("char[]", lib.PONG_PLAIN_BYTES)
        lib.pong_frame_text(self.cdata, text)
        return bytes(ffi.buffer(text))


def game_text(game: CData) -> str:
    """Return a game's frame as lines of text, with no line end after the last."""
    frame = Frame()
    lib.pong_draw_game(frame.cdata, game)
    return bytes(frame)[:-1].decode()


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
