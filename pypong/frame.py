"""An 80x25 frame to draw on."""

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
    lib.pong_draw_game(frame.cdata, game, lib.PONG_STEP_BY_STEP)
    return bytes(frame)[:-1].decode()
